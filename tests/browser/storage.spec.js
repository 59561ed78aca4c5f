import { expect, test } from '@playwright/test';
import { answers, choose, link, solve, tap, verdict } from './support/player.js';
import { giveUp, result, startDaily } from './support/rounds.js';

const stored = (page) => page.evaluate(() => localStorage.getItem('make10'));

async function openWith(page, text) {
  await page.goto('./');
  await page.evaluate((text) => localStorage.setItem('make10', text), text);
  await page.reload();
}

/** 1158 needs rearranging, so a "no" shows that the chosen rule is in force. */
async function expectRulesWork(page) {
  await solve(page, '1158');
  await expect(answers(page)).toHaveText(['8 ÷ (1 − 1 ÷ 5)']);
  await choose(page, 'Keep the order');
  await expect(verdict(page)).toContainText('No, it can’t');
}

for (const damage of [
  '{"version":1,"ru',
  'null',
  '{"version":1,"game":[],"rules":{"make10":{"operators":["fly"]}},"results":[null,7]}',
]) {
  test(`damaged storage is replaced: ${damage}`, async ({ page }) => {
    await openWith(page, damage);
    await expectRulesWork(page);
    expect(JSON.parse(await stored(page)).rules.make10.inOrder).toBe(true);
  });
}

test('what a newer version stored is neither misread nor overwritten', async ({ page }) => {
  const newer = '{"version":2,"game":"24"}';
  await openWith(page, newer);
  await expectRulesWork(page);
  expect(await stored(page)).toBe(newer);
});

test('a change keeps what another tab stored meanwhile', async ({ page, context }) => {
  await page.goto('./');
  const other = await context.newPage();
  await other.goto('./');
  await choose(other, 'Ticket 100', 'Powers');
  await expect.poll(() => stored(page)).toContain('ticket100');
  await choose(page, 'Use every number');
  expect(JSON.parse(await stored(page)).rules).toMatchObject({
    ticket100: { inOrder: true },
    make10: { useAll: false },
  });
});

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {}
    }
  });

const blockStorage = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );

const warning = (page) => page.getByText('new results last only until this page closes');

test('with storage full, the page still solves', async ({ page }) => {
  await page.goto('./');
  await fillStorage(page);
  await expectRulesWork(page);
  expect(await stored(page)).toBeNull();
});

test('with storage blocked, the page still solves', async ({ page }) => {
  await blockStorage(page);
  await page.goto('./');
  await expectRulesWork(page);
});

test('with storage blocked, a result and the record say that they will not last', async ({
  page,
}) => {
  await blockStorage(page);
  await startDaily(page);
  await expect(warning(page)).toBeHidden();
  await giveUp(page);
  await expect(warning(page)).toBeVisible();
  await link(page, 'Your record').tap();
  await expect(page.getByRole('row')).toHaveText([/0 of 1/]);
  await expect(warning(page)).toBeVisible();
});

test('with storage full, a result says that it will not last, until there is room', async ({
  page,
}) => {
  await startDaily(page);
  await fillStorage(page);
  await giveUp(page);
  await expect(warning(page)).toBeVisible();
  await page.evaluate(() => localStorage.removeItem('filler'));
  await tap(page, 'Next puzzle');
  await giveUp(page);
  await expect(result(page)).toBeVisible();
  await expect(warning(page)).toBeHidden();
  expect(JSON.parse(await stored(page)).record).toHaveLength(2);
});
