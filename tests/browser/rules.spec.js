import { expect, test } from '@playwright/test';
import {
  choice,
  choose,
  closeRules,
  field,
  items,
  link,
  notice,
  openMore,
  openRules,
  pick,
  savedSetup,
  solve,
  tab,
  tap,
  targetField,
  verdict,
} from './support/player.js';
import { tiles } from './support/rounds.js';

const POWERS = './?n=1158&t=10&ops=add+subtract+multiply+divide+power';
const BASIC = ['add', 'subtract', 'multiply', 'divide'];
const savedRules = async (page) => (await savedSetup(page)).rules.make10;

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await choose(page, 'Keep the order');
});

test('the game, and the rules of each game, are remembered', async ({ page }) => {
  await choose(page, '24');
  await page.goto('./');
  await expect(targetField(page)).toHaveValue('24');
  await choose(page, 'Make 10');
  await solve(page, '1158');
  await expect(verdict(page)).toContainText('10 is impossible');
});

test('a link’s rules hold for its puzzle alone, and the verdict says so', { tag: '@main' }, async ({
  page,
}) => {
  await page.goto(POWERS);
  await expect(verdict(page)).toContainText('Yes');
  await page.reload();
  await expect(notice(page)).toHaveText('Rules for this puzzle only: powers allowed, any order.');
  await tap(page, 'Clear');
  await field(page).pressSequentially('3478');
  await expect(verdict(page)).toContainText('10 is impossible');
  await expect(notice(page)).toBeHidden();
  await page.goBack();
  await expect(verdict(page)).toHaveText(/^Yes.*Rules for this puzzle only/);
});

test('so do its game and its target, which do not follow to Practice', async ({ page }) => {
  await page.goto('./?n=3+3+8+8&t=22&game=24');
  await expect(notice(page)).toHaveText(
    'Playing 24 for this puzzle only. Making 22 for this puzzle only.',
  );
  await link(page, 'Practice').tap();
  await expect(page).toHaveURL('./?game=make10&order=keep&view=practice');
  await page.goBack();
  await tap(page, 'Clear');
  await expect(field(page)).toHaveAccessibleName('Carriage number');
  await expect(targetField(page)).toHaveValue('10');
});

test('a link with no numbers opens its game for as many rounds as are played', async ({ page }) => {
  await page.goto('./?game=24');
  await pick(page, 3, 3, 8, 8);
  await tap(page, 'Solve', 'Next round');
  await pick(page, 1, 1, 1, 1);
  await expect(verdict(page)).toContainText('24 is impossible');
  await expect(notice(page)).toHaveText('Playing 24 for this visit only.');
  expect((await savedSetup(page)).game).toBeUndefined();
});

test('on a link, a switch changes that puzzle, until the rules are kept', async ({ page }) => {
  const own = await savedSetup(page);
  await page.goto(POWERS);
  await openRules(page);
  await expect(page.getByText('Changes here won’t be saved')).toBeInViewport();
  await choice(page, 'Factorials').tap();
  await expect(page).toHaveURL(/power\+factorial/);
  expect(await savedSetup(page)).toEqual(own);
  await tap(page, 'Keep these');
  expect((await savedRules(page)).operators).toEqual([...BASIC, 'power', 'factorial']);
});

test('"Use mine" judges the link’s numbers by the saved rules', async ({ page }) => {
  await page.goto('./?n=1158&t=10');
  await openRules(page);
  await tap(page, 'Use mine');
  await closeRules(page);
  await expect(verdict(page)).toContainText('10 is impossible');
});

test('in an older tab, a switch changes that one rule', async ({ page, context }) => {
  const newer = await context.newPage();
  await newer.goto('./');
  await choose(newer, 'Powers');
  await expect.poll(async () => (await savedRules(page)).operators).toContain('power');
  await choose(page, 'Use every number');
  expect(await savedRules(page)).toMatchObject({
    operators: [...BASIC, 'power'],
    inOrder: true,
    useAll: false,
  });
});

test('after Back, a puzzle keeps its old rules, and a switch in them saves nothing', async ({
  page,
}) => {
  await solve(page, '1158');
  await solve(page, '1234');
  await choose(page, 'Powers');
  await page.goBack();
  await expect(field(page)).toHaveValue('1158');
  await expect(notice(page)).toHaveText('Rules for this puzzle only: no powers.');
  await choose(page, 'Factorials');
  await expect(notice(page)).toHaveText(
    'Rules for this puzzle only: factorials allowed, no powers.',
  );
  expect(await savedRules(page)).toMatchObject({ operators: [...BASIC, 'power'], inOrder: true });
});

test('a switch made in another view still holds after the header’s arrow', async ({ page }) => {
  await field(page).fill('1158');
  await openMore(page, 'See what else they make');
  await choose(page, 'Keep the order');
  await link(page, 'Back').tap();
  await expect(verdict(page)).toContainText('Yes, 1 way');
  await expect(notice(page)).toBeHidden();
});

test('a link’s rules hold round after round, until a game is chosen', async ({ page }) => {
  await page.goto('./?game=krypto&steps=any');
  await pick(page, 1, 3, 7, 1, 8, 20);
  await tap(page, 'Solve', 'Next round');
  await page.reload();
  await tab(page, 'Practice').tap();
  await expect(tiles(page)).toHaveCount(5);
  await expect(notice(page)).toHaveText(/Krypto for this visit only.*fractions allowed/);
  await choose(page, '24', 'Krypto');
  await expect(page.locator('.rules-line')).toContainText('No fractions or negatives');
  await expect(notice(page)).toBeHidden();
});

test('every view of a puzzle says that its rules are not the player’s', async ({ page }) => {
  for (const view of ['solve', 'play', 'check', 'targets']) {
    await page.goto(`./?n=1158&view=${view}`);
    await expect(notice(page), view).toHaveText('Rules for this puzzle only: any order.');
  }
  await page.goto('./?view=daily');
  await expect(notice(page)).toHaveText('Rules for this puzzle only: any order.');
});

test('a link’s target, once set back, is no longer news', async ({ page }) => {
  await page.goto('./?n=6127&t=24&order=keep');
  await expect(notice(page)).toHaveText('Making 24 for this puzzle only.');
  await targetField(page).fill('10');
  await expect(verdict(page)).toContainText('Yes');
  await expect(notice(page)).toBeHidden();
});

test('a target typed under a link’s rules stays for the next numbers', async ({ page }) => {
  await page.goto(POWERS);
  await targetField(page).fill('11');
  await field(page).fill('0000');
  await expect(verdict(page)).toContainText('11 is impossible');
  await expect(notice(page)).toBeHidden();
});

test('a target in the text stays with its puzzle, and out of Practice', async ({ page }) => {
  await field(page).fill('3 3 8 8 = 24');
  await expect(notice(page)).toHaveText('Making 24 for this puzzle only.');
  await tab(page, 'Practice').tap();
  await expect(page.locator('.goal')).toHaveText('Make 10');
});

test('after "Try it with…", a switch of game and back finds those numbers', async ({ page }) => {
  await solve(page, '6127');
  await choose(page, '24');
  await choose(page, 'Make 10');
  await field(page).fill('1111');
  await tap(page, 'Try it with joined digits');
  await choose(page, '24');
  await choose(page, 'Make 10');
  await expect(field(page)).toHaveValue('1111');
});

test('Back after a switch of game finds the last puzzle, and loses neither', async ({ page }) => {
  await solve(page, '6127');
  await solve(page, '1234');
  await choose(page, '24');
  await pick(page, 3, 8);
  await page.goBack();
  await expect(field(page)).toHaveValue('1234');
  await choose(page, '24');
  await expect(items(page, 'Your numbers')).toHaveText(['3', '8']);
});

test('a link to another game loses neither its numbers nor the player’s', async ({ page }) => {
  await solve(page, '6127');
  await page.goto('./?n=3+3+8+8&game=24');
  await choose(page, 'Make 10');
  await expect(field(page)).toHaveValue('6127');
  await page.goBack();
  await expect(field(page)).toHaveValue('3 3 8 8');
});
