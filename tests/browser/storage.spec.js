// Real tabs and real storage lose nothing.

import { expect, test } from '@playwright/test';
import { blockOpening, reloadOnResult } from './support/database-faults.js';
import { answers, choose, savedSetup, solve, verdict } from './support/player.js';
import {
  dealt,
  giveUp,
  openRecord,
  result,
  resultsSaved,
  simplest,
  typeAnswer,
} from './support/rounds.js';

const warning = (page) => page.locator('.trouble');
const rows = (page) => page.getByRole('row');

const openRound = (page, numbers) => page.goto(`./?n=${numbers}&view=play`);

test('two tabs that finish at the same moment keep both results', { tag: '@main' }, async ({
  page,
}) => {
  const tabs = [page, await page.context().newPage()];
  for (const [index, tab] of tabs.entries()) await openRound(tab, [1234, 1158][index]);
  await Promise.all(tabs.map(async (tab) => typeAnswer(tab, simplest(await dealt(tab)))));
  await resultsSaved(page, 2);
  await page.goto('./?view=record');
  await expect(rows(page)).toHaveText([/2 of 2 solved/]);
});

test('a result survives a reload at the moment that it appears', async ({ page }) => {
  await openRound(page, 1234);
  await dealt(page);
  await page.evaluate(reloadOnResult);
  await Promise.all([page.waitForEvent('load'), typeAnswer(page, '1 + 2 + 3 + 4')]);
  await expect(result(page)).toContainText('Solved');
  await resultsSaved(page, 1);
});

test('a database that opens late holds up no view, and then takes the result', async ({
  page,
  context,
}) => {
  const blocker = await context.newPage();
  await blocker.goto('./notices.txt');
  await blocker.evaluate(blockOpening);
  await openRound(page, 1234);
  await typeAnswer(page, '1 + 2 + 3 + 4');
  await expect(warning(page)).toBeVisible();
  await blocker.close();
  await expect(warning(page)).toBeHidden();
  await resultsSaved(page, 1);
});

/** 1158 needs rearranging, so a "no" shows that the chosen rule is in force. */
async function expectRulesWork(page) {
  await solve(page, '1158');
  await expect(answers(page)).toHaveText(['8 ÷ (1 − 1 ÷ 5)']);
  await choose(page, 'Keep the order');
  await expect(verdict(page)).toContainText('10 is impossible');
}

test('a choice keeps what another tab chose meanwhile', async ({ page, context }) => {
  await page.goto('./');
  const other = await context.newPage();
  await other.goto('./');
  await choose(other, 'Ticket 100', 'Powers', 'Make 10');
  await choose(page, 'Use every number');
  await expect
    .poll(async () => (await savedSetup(page)).rules)
    .toMatchObject({ ticket100: { inOrder: true }, make10: { useAll: false } });
});

test('with no room for settings, the page still solves', async ({ page }) => {
  await page.goto('./');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {}
    }
  });
  await expectRulesWork(page);
  expect(await savedSetup(page)).toEqual({ rules: {} });
});

test('with storage blocked, the page works, and says that results will not last', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  await page.goto('./');
  await expectRulesWork(page);
  await openRound(page, 1234);
  await dealt(page);
  await expect(warning(page)).toBeHidden();
  await giveUp(page);
  await expect(warning(page)).toBeVisible();
  await openRecord(page);
  await expect(rows(page)).toHaveText([/0 of 1/]);
  await expect(warning(page)).toBeVisible();
});
