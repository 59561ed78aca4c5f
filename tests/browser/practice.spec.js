import { expect, test } from '@playwright/test';
import { load } from 'make10';
import { button, catchShares, checkAnswer, choose, items, link, tap } from './support/player.js';

const solver = await load();

async function dealt(page, count = 4) {
  await expect(items(page, 'Your numbers')).toHaveCount(count);
  return {
    numbers: (await items(page, 'Your numbers').allTextContents()).map(Number),
    target: Number(await page.locator('.coach .blind b').textContent()),
  };
}

async function openOn(page, day) {
  await page.clock.setFixedTime(`${day}T12:00`);
  await page.goto('./');
  await link(page, 'Practice').tap();
  return dealt(page);
}

const simplest = (puzzle) => solver.solve(puzzle).ideas[0].text;

test('the puzzle of the day depends on the date, and not on house rules', async ({ page }) => {
  const today = await openOn(page, '2027-03-01');
  expect(today.numbers).toEqual(solver.deal('make10', { level: 'medium', seed: 20270301 }).numbers);
  await choose(page, 'Keep the order', 'Powers');
  expect(await openOn(page, '2027-03-01')).toEqual(today);
  expect(await openOn(page, '2027-03-02')).not.toEqual(today);
});

test('a result is kept, and shared without the answer', async ({ page }) => {
  await catchShares(page);
  const puzzle = await openOn(page, '2027-03-01');
  await tap(page, 'Hint');
  await expect(items(page, 'Hints')).toHaveCount(1);
  await page.clock.setFixedTime('2027-03-01T12:01:05');
  await checkAnswer(page, simplest(puzzle));
  await expect(page.getByText('Solved in 1:05 with 1 hint.')).toBeFocused();

  await page.reload();
  await tap(page, 'Share');
  expect((await page.evaluate(() => shared)).split('\n')).toEqual([
    'Make 10, puzzle of the day 2027-03-01',
    `Make 10 from ${puzzle.numbers.join(' ')}. Solved in 1:05 with 1 hint.`,
    new URL(`?n=${puzzle.numbers.join('')}&t=10`, page.url()).href,
  ]);
  await expect(page.getByRole('row')).toHaveText(['Daily1 of 1 solvedbest 1:05']);
});

test('days in a row are counted, and a missed day ends them', async ({ page }) => {
  for (const day of ['2027-02-26', '2027-02-28', '2027-03-01']) {
    await checkAnswer(page, simplest(await openOn(page, day)));
    await expect(page.getByText('Solved in')).toBeVisible();
  }
  await expect(page.getByRole('caption')).toHaveText('Your results: 2 days in a row');
});

for (const level of ['Easy', 'Medium', 'Hard']) {
  test(`${level} deals a puzzle of that level`, async ({ page }) => {
    await page.goto('./?view=practice');
    await tap(page, level);
    expect(solver.rate(await dealt(page)).level).toBe(level.toLowerCase());
  });
}

async function lookAway(page) {
  await link(page, 'Carriage').tap();
  await link(page, 'Practice').tap();
}

test('a round keeps its puzzle, draft, hints and clock over a look away', async ({ page }) => {
  await openOn(page, '2027-03-01');
  await tap(page, 'Hard');
  const puzzle = await dealt(page);
  await tap(page, 'Hint', 'open bracket');
  await expect(items(page, 'Hints')).toHaveCount(1);
  await page.clock.setFixedTime('2027-03-01T12:00:30');
  await lookAway(page);
  expect(await dealt(page)).toEqual(puzzle);
  await expect(page.getByLabel('Your answer')).toHaveValue('(');
  await expect(items(page, 'Hints')).toHaveCount(1);
  await checkAnswer(page, simplest(puzzle));
  await expect(page.getByText('Solved in 0:30 with 1 hint.')).toBeVisible();

  await page.clock.setFixedTime('2027-03-02T08:00');
  await lookAway(page);
  await expect(button(page, 'Today')).toHaveAttribute('aria-pressed', 'true');
});

test('taking the answer ends the round unsolved, once', async ({ page }) => {
  await openOn(page, '2027-03-01');
  await tap(page, 'Easy');
  for (let rung = 1; rung === 1 || (await button(page, 'Hint').isVisible()); rung++) {
    await tap(page, 'Hint');
    await expect(items(page, 'Hints')).toHaveCount(rung);
  }
  await tap(page, 'Answer');
  await expect(page.getByRole('row')).toHaveText(['Easy0 of 1 solved']);
  await lookAway(page);
  await expect(items(page, 'Hints').first()).toBeVisible();
  await expect(page.getByRole('row')).toHaveText(['Easy0 of 1 solved']);
  await tap(page, 'Next puzzle');
  await expect(page.getByLabel('Your answer')).toHaveValue('');
});

test('practice deals the current game', async ({ page }) => {
  await page.goto('./?game=countdown&view=practice');
  const puzzle = await dealt(page, 6);
  await checkAnswer(page, simplest({ ...puzzle, rules: { useAll: false, steps: 'positive' } }));
  await expect(page.getByText('Solved in')).toBeVisible();
});

test('a changed target is practised, unless the game deals its own', async ({ page }) => {
  await page.goto('./?t=12&view=practice');
  await tap(page, 'Easy');
  expect((await dealt(page)).target).toBe(12);

  await page.goto('./?n=1+3+7+1+8&t=26&game=krypto&view=practice');
  await tap(page, 'Easy');
  expect((await dealt(page, 5)).target).toBeLessThanOrEqual(25);
});
