// A puzzle means one thing, whether it is typed, pasted, sent or left behind another view.

import { expect, test } from '@playwright/test';
import {
  catchShares,
  choose,
  closeRules,
  field,
  items,
  link,
  notice,
  openRules,
  problem,
  tab,
  tap,
  targetField,
  verdict,
} from './support/player.js';
import { answerField, giveUp, tiles } from './support/rounds.js';

test.use({ serviceWorkers: 'block' });

test('text that cannot be read empties the tiles, and says why after a pause', async ({ page }) => {
  await page.goto('./');
  await field(page).pressSequentially('6,12');
  await expect(items(page, 'Your numbers')).toHaveText(['6', '12']);
  await field(page).pressSequentially('7');
  await expect(items(page, 'Your numbers')).toHaveCount(0);
  await expect(problem(page)).toContainText('6,127');

  await field(page).fill('Anyone got 10? 1158');
  await expect(problem(page)).toContainText('Anyone');
  await expect(verdict(page)).toBeEmpty();
});

test('seven Countdown tiles reach a friend as seven tiles', async ({ page, context }) => {
  await catchShares(page);
  await page.goto('./?game=countdown');
  await field(page).fill('1 2 3 4 5 6 200 = 500');
  await tap(page, 'Solve', 'Challenge a friend');
  const friend = await context.newPage();
  await friend.goto((await page.evaluate(() => shared)).url);
  await tap(friend, 'Start');
  await expect(tiles(friend)).toHaveText(['1', '2', '3', '4', '5', '6', '200']);
  await expect(friend.locator('.goal')).toHaveText('Make 500');

  await targetField(page).fill('600');
  await expect(targetField(page)).toHaveValue('600');
  await expect(items(page, 'Your numbers')).toHaveCount(7);
});

test('a pasted challenge opens with its rules, and Back returns', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await page.goto('./?n=1125&t=24&ops=add+subtract+multiply+divide+power');
  await tap(page, 'Challenge a friend');
  await expect(page.getByLabel('Message')).toBeVisible();

  await page.goto('./?n=6127');
  await expect(verdict(page)).toContainText('Yes');
  await field(page).press('ControlOrMeta+V');
  await expect(notice(page)).toContainText('powers allowed');
  await tap(page, 'Start');
  await expect(tiles(page)).toHaveText([...'1125']);
  await expect(page.locator('.goal')).toHaveText('Make 24');
  await page.goBack();
  await expect(field(page)).toHaveValue('6127');
});

test('Daily’s address leaves a friend’s carriages alone', async ({ page, context }) => {
  await page.goto('./');
  await targetField(page).fill('24');
  await field(page).fill('6127');
  await tab(page, 'Daily').tap();
  await expect(page).toHaveURL('./?game=make10&view=daily');
  const friend = await context.newPage();
  await friend.goto(page.url());
  await tab(friend, 'Solve').tap();
  await expect(targetField(friend)).toHaveValue('10');
});

test('a friend’s puzzle is the same after a look at Daily and a reload', async ({ page }) => {
  await page.goto('./?n=1125&t=24&ops=add+subtract+multiply+divide+power');
  await tab(page, 'Daily').tap();
  await page.reload();
  await tab(page, 'Solve').tap();
  await expect(verdict(page)).toHaveText(/^Yes.*Making 24 for this puzzle only.*powers allowed/);
});

test('a typed target lasts for the visit, or until the rules are reset', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await choose(page, '24');
  await targetField(page).fill('36');
  await choose(page, 'Make 10');
  const later = await context.newPage();
  await later.goto('./');
  await choose(later, '24');
  await expect(targetField(later)).toHaveValue('24');

  await choose(page, '24');
  await page.reload();
  await expect(targetField(page)).toHaveValue('36');
  await openRules(page);
  await tap(page, 'Back to the standard rules');
  await closeRules(page);
  await expect(targetField(page)).toHaveValue('24');
});

test('after another game’s challenge, the record is that game’s', async ({ page }) => {
  await page.goto('./?n=3+3+8+8&game=24&view=play');
  await giveUp(page);
  await tab(page, 'Record').tap();
  await expect(page.getByRole('table', { name: '24' })).toContainText('0 of 1 solved');
});

test('a claim to have made 10 from 2257 can be checked', async ({ page }) => {
  await page.goto('./?n=2257');
  await expect(verdict(page)).toContainText('The closest whole number is 9.');
  await link(page, 'Check an answer').tap();
  await answerField(page).fill('(5 + 2) ÷ 2 + 7');
  await tap(page, 'Check');
  await expect(page.getByRole('status')).toContainText('21/2');

  await page.goto('./?n=2257&steps=whole');
  await expect(verdict(page)).toContainText('The closest is 11.');
});

test('the target of an unusual count of numbers can be emptied and typed again', async ({
  page,
}) => {
  await page.goto('./');
  await field(page).fill('1 2 3 4 5 = 24');
  await expect(targetField(page)).toHaveValue('24');
  await targetField(page).press('End');
  for (const [key, value] of [
    ['Backspace', '2'],
    ['Backspace', ''],
    ['-', '-'],
    ['4', '-4'],
  ]) {
    await page.keyboard.press(key);
    await expect(targetField(page)).toHaveValue(value);
  }
  await expect(field(page)).toHaveValue('1, 2, 3, 4, 5 = -4');
  await expect(verdict(page)).toContainText('Yes');
});

test('a damaged link that is pasted is refused each time, and the numbers stay', async ({
  page,
}) => {
  await page.goto('./?n=6127');
  await expect(verdict(page)).toContainText('Yes');
  await field(page).focus();
  for (const _ of [1, 2]) {
    await page.keyboard.insertText('https://example.org/?n=1158&t=10&order=kee');
    await expect(problem(page)).toContainText('That link is damaged');
    await expect(field(page)).toHaveValue('6127');
  }
});

test('after Back to another game’s Practice, the next puzzle is the player’s', async ({ page }) => {
  await page.goto('./?view=practice');
  await tab(page, 'Record').tap();
  await choose(page, '24');
  await page.goBack();
  await expect(notice(page)).toHaveText('Playing Make 10 for this puzzle only.');
  await giveUp(page);
  await tap(page, 'Next puzzle');
  await expect(page.locator('.goal')).toHaveText('Make 24');
});
