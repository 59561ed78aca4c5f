// The projector, and other views on a wide screen.

import { expect, test } from '@playwright/test';
import { answers, button, items, link } from './support/player.js';
import { solver, timer } from './support/rounds.js';

const numbersIn = (text) => text.match(/\d+/g).map(Number);
const fontSize = (element) =>
  element.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));

test.describe('on a wide screen', () => {
  test.use({ viewport: { width: 1920, height: 1080 }, isMobile: false, hasTouch: false });

  test('the puzzle and its answers stand side by side', async ({ page }) => {
    await page.goto('./?n=1234');
    await page.locator('#solve').click();
    const puzzle = await page.locator('#fields').boundingBox();
    const answer = await answers(page).first().boundingBox();
    expect(answer.x).toBeGreaterThan(puzzle.x + puzzle.width);
    expect(answer.y).toBeLessThan(puzzle.y + puzzle.height);
    expect(answer.x + answer.width - puzzle.x).toBeGreaterThan(1200);
  });

  test('a projector round fills the screen, runs by keyboard and records nothing', async ({
    page,
  }) => {
    await page.clock.install();
    await page.goto('./?game=countdown&view=practice');
    await page.locator('.crumb').click();
    await button(page, '30 s').click();
    await link(page, 'Show to a class').click();
    const numbers = items(page, 'Your numbers');
    await expect(page.getByRole('heading', { name: 'Class' })).toBeVisible();
    await expect(numbers).toHaveCount(6);
    const onScreen = async () => ({
      game: 'countdown',
      numbers: (await numbers.allTextContents()).map(Number),
      target: numbersIn(await page.locator('.goal').textContent())[0],
    });
    const puzzle = await onScreen();
    for (const it of [numbers.first(), page.locator('.goal'), timer(page)]) {
      expect(await fontSize(it)).toBeGreaterThan(120);
    }

    await page.clock.runFor(31_000);
    await expect(timer(page)).toHaveText('0:00');
    await page.keyboard.press('h');
    await expect(items(page, 'Hints')).toHaveCount(1);
    await page.keyboard.press('a');
    expect(solver.check(puzzle, await answers(page).textContent()).outcome).toBe('correct');

    await page.keyboard.press('n');
    await expect(answers(page)).toHaveCount(0);
    await expect(timer(page)).toHaveText(/0:(30|2\d)/);
    const next = await onScreen();
    expect(next).not.toEqual(puzzle);
    await page.reload();
    await expect(numbers).toHaveText(next.numbers.map(String));

    await page.goto('./?game=countdown&view=record');
    await expect(button(page, 'Save to a file')).toBeVisible();
    await expect(page.getByRole('row')).toHaveCount(0);
  });

  test('Left goes back a round, even from past the last', async ({ page }) => {
    await page.goto('./?view=projector&t=35&ops=add&seed=1');
    const numbers = items(page, 'Your numbers');
    await expect(numbers).toHaveCount(4);
    const first = await numbers.allTextContents();
    await expect(page.getByRole('button', { name: 'Previous' })).toBeDisabled();
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ArrowRight');
    await expect(page.getByText('There are no more puzzles')).toBeVisible();
    await page.keyboard.press('ArrowLeft');
    await expect(numbers).toHaveText(first);
    await expect(page.getByText('Round 1')).toBeVisible();
  });

  for (const game of ['24', 'countdown', 'ticket100', 'fourfours']) {
    test(`the projector shows the steps of ${game} in large type, unscrolled`, async ({ page }) => {
      await page.goto(`./?view=projector&game=${game}&level=hard&seed=1`);
      await expect(timer(page)).toBeVisible();
      await page.keyboard.press('a');
      const steps = page.locator('.lines');
      await expect(steps).toBeInViewport({ ratio: 1 });
      expect(await fontSize(steps)).toBeGreaterThan(1080 / 15);
      await expect(page.getByRole('button', { name: 'Next puzzle' })).toBeInViewport({ ratio: 1 });
    });
  }

  test('the many steps of a long answer fit the screen too', async ({ page }) => {
    await page.goto('./?view=projector&game=fourfours&level=hard&seed=1&round=13');
    await expect(page.locator('.goal')).toHaveText('Make 51');
    await page.keyboard.press('a');
    await expect(page.locator('.lines > *').nth(8)).toBeVisible();
    await expect(page.getByRole('button', { name: 'Next puzzle' })).toBeInViewport({ ratio: 1 });
  });

  test('the screen stays on for the 30 seconds, whose end is plain to see', async ({ page }) => {
    await page.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => {
        window.locks++;
        return { release: () => window.locks-- };
      };
    });
    await page.clock.install();
    await page.goto('./?view=projector&game=countdown&clock=on&seed=1');
    const locks = () => page.evaluate(() => window.locks);
    const colour = () =>
      page.locator('.card').evaluate((it) => getComputedStyle(it).backgroundColor);
    const before = await colour();
    await expect.poll(locks).toBe(1);
    await expect(page.getByText('Time’s up!')).toHaveCount(0);
    await page.clock.runFor(31_000);
    expect(await fontSize(page.getByText('Time’s up!'))).toBeGreaterThan(120);
    expect(await colour()).not.toBe(before);
    await expect.poll(locks).toBe(0);
  });

  test('the projector keeps to numbers up to 10, and says so', async ({ page }) => {
    await page.goto('./?view=projector&game=24&large=0&seed=1');
    for (let round = 1; round <= 6; round++) {
      await expect(page.getByText(`Round ${round}, numbers up to 10`)).toBeVisible();
      const numbers = await items(page, 'Your numbers').allTextContents();
      expect(numbers.filter((it) => Number(it) <= 10)).toHaveLength(4);
      await page.keyboard.press('ArrowRight');
    }
  });
});
