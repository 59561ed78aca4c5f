// Playing along with the television.

import { expect, test } from '@playwright/test';
import { answers, button, link, pick, tap, verdict } from './support/player.js';
import {
  merge,
  mergeAnswer,
  openRecord,
  practise,
  result,
  setTime,
  solver,
  tapRare,
  tiles,
  timer,
  typeAnswer,
} from './support/rounds.js';

test.use({ viewport: { width: 320, height: 568 } });

const puzzleOf = (numbers, target) => ({ game: 'countdown', numbers, target });
const at = (page, seconds) => setTime(page, Date.parse('2027-03-01T14:10:00') + seconds * 1000);

async function startRound(page, { numbers, target }) {
  await at(page, 0);
  await page.goto('./?game=countdown');
  await pick(page, ...numbers);
  await tap(page, ...`${target}`);
  await expect(link(page, 'Play the 30-second round')).toBeVisible();
  await expect(verdict(page)).not.toContainText(/way|impossible|Easy|Medium|Hard/);
  await link(page, 'Play the 30-second round').tap();
  await expect(timer(page)).toHaveText('0:30');
}

async function declare(page, value) {
  await tap(page, value, `Declare ${value}`);
  await expect(page.getByText(`Now show how you get ${value}.`)).toBeVisible();
}

test('the clock runs out, and the target is declared and shown', { tag: '@main' }, async ({
  page,
}) => {
  const puzzle = puzzleOf([100, 75, 2, 10, 3, 8], 746);
  await startRound(page, puzzle);
  await at(page, 12);
  await expect(timer(page)).toHaveText('0:18');
  await at(page, 45);
  await declare(page, 746);
  await mergeAnswer(page, puzzle);

  await expect(result(page)).toHaveText('10 points: solved.');
  const { ideas } = solver.solve(puzzle, { limit: 200 });
  const level = new RegExp(solver.rate(puzzle).level, 'i');
  await expect(page.getByText(`${ideas.length} ways to make 746`)).toContainText(level);

  await tap(page, 'Next round');
  await expect(page.getByText('Pick six tiles.')).toBeVisible();
  await expect(page.locator('#target')).toHaveValue('');
});

test('a target that cannot be made is played like any other, through a reload', async ({
  page,
}) => {
  await startRound(page, puzzleOf([25, 3, 7, 2, 2, 9], 915));
  await at(page, 21);
  await tapRare(page, 'Stop the clock');
  await expect(button(page, 'Nothing')).toBeVisible();
  await page.reload();
  await declare(page, 918);
  await at(page, 80);
  await page.reload();

  // Only the number that was declared will do.
  await typeAnswer(page, '(9*2*25+7)*2');
  await expect(page.getByRole('status')).toContainText('914');
  await typeAnswer(page, '(25*2*2+3-7)*9');
  await expect(page.getByRole('status')).toContainText('864');
  await typeAnswer(page, '(25+2)*(9*3+7)');

  await expect(result(page)).toHaveText('7 points: a near miss.');
  await expect(
    page.getByText('915 is impossible. The best possible is 914, for 7 points.'),
  ).toBeVisible();
  await expect(page.locator('.lines').last()).toContainText('= 914');
  await expect(page.getByText(/ways? to make 914/)).toBeVisible();

  await openRecord(page);
  await expect(page.getByRole('row')).toHaveText([/0 of 1 solved, 7 points/]);
  await expect(page.getByText('got away')).toBeHidden();
});

test('a tap as the clock runs out declares nothing, and Nothing scores nothing', async ({
  page,
}) => {
  await startRound(page, puzzleOf([100, 75, 2, 10, 3, 8], 746));
  await at(page, 30);
  await expect(button(page, 'Declare')).toBeDisabled();
  await expect(button(page, 'Declare')).toBeInViewport();
  await tap(page, 740);
  await expect(tiles(page)).toHaveCount(0);
  await tap(page, 'Nothing', 'Declare');
  await expect(result(page)).toHaveText('No points this time.');
  await expect(answers(page)).toHaveCount(1);
});

test('what the player has made is ready to declare, and is their working', async ({ page }) => {
  await startRound(page, puzzleOf([100, 75, 2, 10, 3, 8], 746));
  await merge(page, 1, '×', 3);
  await expect(page.getByRole('status')).toContainText('750');
  await tap(page, 'Declare now', 'Declare 750', 'That’s my working');
  await expect(result(page)).toHaveText('7 points: a near miss.');
  await expect(page.getByText('Your answer = 750')).toBeVisible();
});

test('Practice can use the same clock, and deals the next round in one tap', async ({ page }) => {
  await at(page, 0);
  await page.goto('./?game=countdown&view=practice');
  await practise(page, '30 s');
  await expect(page.getByText('You have 30 seconds.')).toBeVisible();
  await expect(tiles(page)).toHaveCount(0);
  await tap(page, 'Start');
  await expect(timer(page)).toHaveText('0:30');
  await at(page, 31);
  await tap(page, 'Nothing', 'Declare', 'Next puzzle');
  await expect(timer(page)).toHaveText('0:30');
  await expect(tiles(page)).toHaveCount(6);
});
