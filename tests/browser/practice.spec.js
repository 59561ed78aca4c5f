import { expect, test } from '@playwright/test';
import { button, choose, group, tab, tap } from './support/player.js';
import {
  dealt,
  merge,
  mergeAnswer,
  openRecord,
  practise,
  result,
  setTime,
  simplest,
  solveIn,
  solver,
  startDaily,
  typeAnswer,
} from './support/rounds.js';

/** The last thing that a result works out. */
const ways = (page) => page.getByText(/ways? to make/);

test('the puzzle of the day depends on the date, and not on house rules', async ({ page }) => {
  await page.goto('./');
  await choose(page, 'Keep the order', 'Powers');
  for (const day of ['2027-03-01', '2027-03-02']) {
    const puzzle = await startDaily(page, day);
    expect(solver.daily('make10', day)).toMatchObject(puzzle);
    await expect(group(page, 'Signs').getByRole('button')).toHaveCount(4);
    await mergeAnswer(page, puzzle);
    await expect(result(page)).toContainText('Solved');
  }
  await expect(page.getByText('2-day streak')).toBeVisible();
});

test('the day’s puzzle and the streak are one tap from the first screen', { tag: '@main' }, async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await startDaily(page);
  await solveIn(page, 9);
  await expect(page.getByText('1-day streak')).toBeInViewport();
  await setTime(page, '2027-03-02T08:00');
  await page.goto('./');
  await tab(page, 'Daily').tap();
  await expect(button(page, 'Play Easy')).toBeInViewport();
  await expect(page.getByText('1-day streak')).toBeInViewport();
});

test('“Next puzzle” never opens an old result', async ({ page }) => {
  await setTime(page, '2027-03-01T12:00');
  await page.goto('./?view=practice');
  const played = [await solveIn(page, 5)];
  await tab(page, 'Daily').tap();
  await tap(page, 'Play Easy');
  played.push(await solveIn(page, 5));
  await tab(page, 'Practice').tap();
  played.push(await solveIn(page, 5));
  await page.goto(`./?n=${played[0].numbers.join('')}&view=play`);
  await tap(page, 'Next puzzle');
  expect(played).not.toContainEqual(await dealt(page));
  await expect(result(page)).toBeHidden();
});

test('each level deals its own puzzle and keeps it', async ({ page }) => {
  await setTime(page, '2027-03-01T12:00');
  await page.goto('./?view=practice');
  const puzzles = {};
  for (const level of ['Easy', 'Medium', 'Hard']) {
    await practise(page, level);
    puzzles[level] = await dealt(page);
    expect(solver.rate(puzzles[level]).level).toBe(level.toLowerCase());
  }
  await page.reload();
  for (const level of ['Hard', 'Easy', 'Easy', 'Medium']) {
    await practise(page, level);
    expect(await dealt(page)).toEqual(puzzles[level]);
  }
});

for (const game of ['make10', '24', 'countdown', 'krypto']) {
  test(`${game}: two rounds by merging`, async ({ page }) => {
    await page.goto(`./?game=${game}&view=practice`);
    await practise(page, 'Easy');
    for (let round = 0; round < 2; round++) {
      await mergeAnswer(page, await dealt(page, game));
      await expect(result(page)).toContainText(/solved/i);
      await expect(ways(page)).toBeVisible();
      await tap(page, 'Next puzzle');
    }
  });
}

test('ticket100: a round by merging, in order and with joined digits', async ({ page }) => {
  await page.goto('./?game=ticket100&n=234191&view=play');
  await merge(page, 0, 'Join digits', 1, '×', 2, '×', 3, '+', 4, '−', 5);
  await expect(result(page)).toContainText('Solved');
});

test('fourfours: a round by merging, with a decimal point', async ({ page }) => {
  await page.goto('./?game=fourfours&n=4444&t=11&view=play');
  await merge(page, 1, /^Decimal/, 0, '÷', 1, 2, '÷', 3, '+', 1);
  await expect(result(page)).toContainText('Solved');
});

test('Countdown deals the large tiles asked for', async ({ page }) => {
  await page.goto('./?game=countdown&view=practice');
  await practise(page, 'Easy');
  for (const large of [0, 4, 2]) {
    await page.locator('.crumb').tap();
    await tap(group(page, 'Large tiles'), large);
    await tap(page, 'Done');
    const { numbers } = await dealt(page, 'countdown');
    expect(numbers.filter((number) => number > 10)).toHaveLength(large);
  }
});

test('Countdown scores 10, 7 and 5, and shows the working line by line', async ({ page }) => {
  const open = (target) => page.goto(`./?game=countdown&n=100+5+3+7+9+2&t=${target}&view=play`);
  await open(503);
  await merge(page, 0, '×', 1, '+', 2);
  await expect(result(page)).toContainText(/^10 points: solved/);
  await expect(page.getByText('100 × 5 = 500').first()).toBeVisible();
  await open(505);
  await merge(page, 0, '×', 1);
  await tap(page, 'Declare 500 for 7 points');
  await expect(result(page)).toContainText(/^7 points: a near miss/);
  await open(510);
  await typeAnswer(page, '100 x 5 = 500');
  await tap(page, 'Declare 500 for 5 points');
  await expect(result(page)).toContainText(/^5 points: a near miss/);
  await openRecord(page);
  await expect(page.getByRole('row')).toHaveText([/1 of 3 solved, 22 points/]);
});

test('after a round, a simpler answer is shown only if there is one', async ({ page }) => {
  await page.goto('./?n=1234&view=play');
  const puzzle = await dealt(page);
  await mergeAnswer(page, puzzle, '3*4-2*1');
  await expect(page.locator('.answer').last()).toHaveText(simplest(puzzle));
  await tap(page, 'Play again');
  await mergeAnswer(page, puzzle, '4+3+2+1');
  await expect(ways(page)).toBeVisible();
  await expect(page.locator('.answer')).toHaveCount(1);
});

test('a changed target is practised, unless the game deals its own', async ({ page }) => {
  await page.goto('./?t=12&view=practice');
  await practise(page, 'Easy');
  expect((await dealt(page)).target).toBe(12);

  await page.goto('./?n=1+3+7+1+8&t=26&game=krypto&view=practice');
  await practise(page, 'Easy');
  expect((await dealt(page, 'krypto')).target).toBeLessThanOrEqual(25);
});
