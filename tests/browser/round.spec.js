// A round is never lost, and its result is true.

import { expect, test } from '@playwright/test';
import {
  answers,
  button,
  doubleTap,
  field,
  hintButton,
  items,
  link,
  solve,
  tab,
  tap,
} from './support/player.js';
import {
  answerField,
  carriage,
  dealt,
  giveUp,
  merge,
  mergeAnswer,
  openRecord,
  result,
  setHidden,
  setTime,
  simplest,
  startDaily,
  tapRare,
  tiles,
  timer,
  typeAnswer,
} from './support/rounds.js';

test('hints, draft, time and then the answer survive a reload', { tag: '@main' }, async ({
  page,
}) => {
  const puzzle = await startDaily(page);
  await hintButton(page).tap();
  await expect(items(page, 'Hints')).toHaveCount(1);
  await merge(page, 0, '+', 1);
  await expect(tiles(page)).toHaveCount(3);
  await tapRare(page, 'Type it');
  await answerField(page).fill('(1 +');
  await setTime(page, '2027-03-01T12:01:05');
  await expect(timer(page)).toHaveText('1:05');

  await page.reload();
  await expect(answerField(page)).toHaveValue('(1 +');
  await expect(items(page, 'Hints')).toHaveCount(1);
  await tapRare(page, 'Use tiles');
  await expect(tiles(page)).toHaveCount(3);
  await typeAnswer(page, simplest(puzzle));
  await expect(result(page)).toHaveText('Solved in 1:05 with 1 hint.');
  await expect(result(page)).toBeFocused();
  await page.reload();
  await expect(result(page)).toHaveText('Solved in 1:05 with 1 hint.');
  await expect(answers(page)).toHaveText([simplest(puzzle)]);
});

test('a second tab shows the same round, and it ends once', async ({ page, context }) => {
  const puzzle = await startDaily(page);
  await hintButton(page).tap();
  await expect(items(page, 'Hints')).toHaveCount(1);
  const other = await context.newPage();
  await setTime(other, '2027-03-01T12:00');
  await other.goto(page.url());
  await tap(other, 'Go on with Medium');
  await expect(items(other, 'Hints')).toHaveCount(1);
  await mergeAnswer(other, puzzle);
  await expect(result(page)).toContainText('with 1 hint');
  await openRecord(page);
  await expect(page.getByRole('row')).toHaveText([/1 of 1 solved/]);
});

test('the clock starts with the player, and counts only on screen', async ({ page }) => {
  await setTime(page, '2027-03-01T12:00');
  await page.goto('./?view=daily');
  await expect(button(page, 'Play Easy')).toBeVisible();
  await expect(tiles(page).or(items(page, 'Your numbers'))).toHaveCount(0);
  await setTime(page, '2027-03-01T12:01');
  await tap(page, 'Play Easy');
  const puzzle = await dealt(page);
  await setTime(page, '2027-03-01T12:01:04');
  await setHidden(page, true);
  await setTime(page, '2027-03-01T12:02');
  await setHidden(page, false);
  await tab(page, 'Practice').tap();
  await setTime(page, '2027-03-01T12:03');
  await tab(page, 'Solve').tap();
  await setTime(page, '2027-03-01T14:05');
  await tab(page, 'Daily').tap();
  await tap(page, 'Go on with Easy');
  await mergeAnswer(page, puzzle);
  await expect(result(page)).toHaveText('Solved in 0:04.');
});

test('a tab left open overnight moves on to the new day', async ({ page }) => {
  await setTime(page, '2027-03-01T22:00');
  await page.goto('./?view=daily');
  await expect(page.getByText(/Mon,? 1 Mar/)).toBeVisible();
  await setTime(page, '2027-03-02T08:00');
  await expect(page.getByText(/Tue,? 2 Mar/)).toBeVisible();
});

test('a round begun at 23:58 can be finished at 00:01', async ({ page }) => {
  const puzzle = await startDaily(page, '2027-03-01', '23:58');
  await setTime(page, '2027-03-02T00:01');
  await page.reload();
  await expect(page.getByText(/Mon,? 1 Mar/)).toBeVisible();
  await mergeAnswer(page, puzzle);
  await expect(result(page)).toContainText('Solved');
  await expect(carriage(page, 'Medium')).toHaveAttribute('data-state', 'solved');
  await tab(page, 'Daily').tap();
  await expect(page.getByText(/Today, Tue,? 2 Mar.*1-day streak/)).toBeVisible();
  await carriage(page, 'Medium').tap();
  expect(await dealt(page)).not.toEqual(puzzle);
});

test('a hint or an answer seen on the Solve view is owned up to', async ({ page }) => {
  await page.goto('./');
  await field(page).fill('1158');
  await hintButton(page).tap();
  await expect(items(page, 'Hints')).toHaveCount(1);
  await link(page, 'Play it').tap();
  await mergeAnswer(page, await dealt(page));
  await expect(result(page)).toContainText('with 1 hint');

  await page.goto('./');
  await solve(page, '3478');
  await expect(answers(page)).toHaveCount(1);
  await page.goto('./?n=8743&view=play');
  await mergeAnswer(page, await dealt(page));
  await expect(result(page)).toContainText('after seeing an answer');
});

test('giving up asks first, and then shows the answer', async ({ page }) => {
  const puzzle = await startDaily(page);
  await tap(page, 'More', 'Give up');
  await expect(page.getByText('You get one try')).toBeVisible();
  await tap(page, 'Keep trying');
  await expect(result(page)).toBeHidden();
  await giveUp(page);
  await expect(result(page)).toHaveText('This one got away.');
  await expect(answers(page)).toHaveText([simplest(puzzle)]);
});

test('a double tap takes two hints, and skips no result', async ({ page }) => {
  await page.goto('./?n=1158&view=play');
  await doubleTap(page, hintButton(page));
  await expect(items(page, 'Hints')).toHaveCount(2);
  await tapRare(page, 'Type it');
  await answerField(page).fill('8/(1-1/5)');
  await doubleTap(page, button(page, 'Check'));
  await expect(result(page)).toContainText('with 2 hints');
});

test('"Ready offline" moves no key of a round, and waits for its end', async ({ page }) => {
  const ready = page.getByText('Ready offline');
  await page.goto('./?n=1158&view=play');
  await expect(ready).toBeAttached();
  await dealt(page);
  const onFirstVisit = await button(page, 'Undo').boundingBox();
  await giveUp(page);
  await expect(ready).toBeVisible();

  await page.goto('./?n=3478&view=play');
  await dealt(page);
  expect(await button(page, 'Undo').boundingBox()).toEqual(onFirstVisit);
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
]) {
  test(`at ${viewport.width} px what a tap brings is in view, with the focus near`, async ({
    page,
  }) => {
    const seen = async (locator) => {
      await expect(locator).toBeInViewport({ ratio: 0.95 });
      await expect(page.locator('body')).not.toBeFocused();
    };
    await page.setViewportSize(viewport);
    await startDaily(page, '2027-03-07');
    await seen(button(page, 'More'));
    for (const taken of [0, 1]) {
      await hintButton(page).tap();
      await seen(items(page, 'Hints').nth(taken));
    }
    await merge(page, 0, '+', 1);
    await seen(tiles(page).first());
    await tap(page, 'More');
    await seen(button(page, 'Give up'));
    await tap(page, 'Give up');
    await seen(button(page, 'Keep trying'));
    await tap(page, 'Show the answer');
    await seen(result(page));
    await seen(answers(page));
    await tap(page, 'Play Easy');
    await seen(tiles(page).first());
  });
}
