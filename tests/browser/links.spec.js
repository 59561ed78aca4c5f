import { expect, test } from '@playwright/test';
import {
  answers,
  button,
  catchShares,
  choice,
  choose,
  field,
  items,
  link,
  notice,
  openMore,
  openRules,
  problem,
  solve,
  tab,
  tap,
  verdict,
} from './support/player.js';
import { giveUp, openRecord, result, tiles } from './support/rounds.js';

test('a reload keeps the answer, and the same address spoils nothing', { tag: '@main' }, async ({
  page,
  context,
}) => {
  await page.goto('./');
  await solve(page, '1158');
  await expect(page).toHaveURL('./?n=1158&t=10');
  await page.reload();
  await expect(answers(page)).toHaveCount(1);

  const friend = await context.newPage();
  await friend.goto(page.url());
  await expect(verdict(friend)).toContainText('Yes, 1 way');
  await expect(answers(friend)).toHaveCount(0);
});

test('Back returns to each view and solved puzzle, not each keystroke', async ({ page }) => {
  await page.goto('./');
  await solve(page, '1158');
  await tap(page, 'Clear');
  await field(page).pressSequentially('1234');
  await link(page, 'Check an answer').tap();
  await page.goBack();
  await expect(verdict(page)).toContainText('Yes, 7 ways');
  await page.goBack();
  await expect(field(page)).toHaveValue('1158');
  await expect(answers(page)).toHaveText(['8 ÷ (1 − 1 ÷ 5)']);
});

test('Back returns to a carriage that was judged but never solved', async ({ page }) => {
  await page.goto('./');
  await field(page).pressSequentially('6127');
  await tap(page, 'Hint', 'Clear');
  await field(page).pressSequentially('1158');
  await page.goBack();
  await expect(field(page)).toHaveValue('6127');
  await expect(items(page, 'Hints')).toHaveCount(1);
});

test('Back closes the settings, and keeps what was chosen in them', async ({ page }) => {
  await page.goto('./?n=1158');
  await openRules(page);
  await choice(page, 'Keep the order').tap();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(verdict(page)).toContainText('10 is impossible');
  await expect(page).toHaveURL('./?n=1158&t=10&order=keep');
});

test('neither the header’s arrow nor Done adds to the history', async ({ page }) => {
  await page.goto('./?n=1158');
  await openMore(page, 'See what else they make');
  await choose(page);
  await link(page, 'Back').tap();
  await expect(verdict(page)).toContainText('Yes, 1 way');
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('the address catches up after the browser refuses to change it', async ({ page }) => {
  await page.goto('./');
  await solve(page, '1158');
  await expect(answers(page)).toHaveCount(1);
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException('Too many calls', 'SecurityError');
    };
  });
  await field(page).fill('1234');
  await expect(verdict(page)).toContainText('Yes, 7 ways');
  await page.evaluate(() => delete history.pushState && delete history.replaceState);
  await expect(page).toHaveURL('./?n=1234&t=10');
  await page.goBack();
  await expect(field(page)).toHaveValue('1158');
});

test('a Countdown link with no target means 952, as it always has', async ({ page }) => {
  await page.goto('./?n=25+50+75+100+3+6&game=countdown');
  await expect(verdict(page)).toContainText('Yes, 2 ways');
});

test('a link carries the newest operators', async ({ page }) => {
  await page.goto('./?n=44&t=10&ops=divide,decimal,doubleFactorial');
  await tap(page, 'Solve');
  await expect(answers(page).first()).toHaveText('4 ÷ .4');
});

test('the header’s arrow leaves a shared round in the history', async ({ page }) => {
  await catchShares(page);
  await page.goto('./?n=1158');
  await tap(page, 'Challenge a friend');
  const { url } = await page.evaluate(() => shared);
  await solve(page, '6127');
  await page.goto(url);
  await link(page, 'Back').tap();
  await expect(field(page)).toHaveValue('6127');
  await page.goBack();
  await expect(button(page, 'Start')).toBeVisible();
  await expect(tiles(page)).toHaveCount(0);
  await tap(page, 'Start');
  await expect(tiles(page)).toHaveText([...'1158']);
});

test('the Solve tab keeps a game that was chosen, and Back finds the round behind it', async ({
  page,
}) => {
  await page.goto('./?n=1158&view=play');
  await giveUp(page);
  await openRecord(page);
  await choose(page, '24');
  await tab(page, 'Solve').tap();
  await expect(field(page)).toHaveAccessibleName('Your four cards');
  await page.goBack();
  await page.goBack();
  await expect(result(page)).toContainText('This one got away');
});

for (const [query, numbers, said] of [
  ['n=3+3+8+8&t=24&game=24&order=keep', '3388', /^24 is impossible/],
  ['n=12+34', '1234', /^Yes, 7 ways/],
  ['n=12,+34&t=46', ['12', '34'], /^Yes, 1 way/],
  ['n=2579&use=some&steps=positive', '2579', /numbers can be left out, only whole numbers above/],
  ['game=fourfours', '4444', /^Yes/],
  ['n=1158&vs=0', '1158', /^Yes, 1 way/],
]) {
  test(`?${query} shows the verdict and not the answer`, async ({ page }) => {
    await page.goto(`./?${query}`);
    await expect(items(page, 'Your numbers')).toHaveText([...numbers]);
    await expect(verdict(page)).toHaveText(said);
    await expect(answers(page)).toHaveCount(0);
    await openMore(page, 'See what else they make');
    await expect(verdict(page)).toContainText('These make');
  });
}

test('a link to a view alone opens it in the reader’s own game', async ({ page }) => {
  await page.goto('./');
  await choose(page, '24');
  for (const view of ['Practice', 'Record', 'Daily']) {
    await page.goto(`./?view=${view.toLowerCase()}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(view);
    await expect(page.getByRole('banner').getByRole('button')).toHaveText('24');
  }
});

test('a shared link carries the game and every rule, and both ends say so', async ({
  page,
  browser,
}) => {
  const rules = 'powers allowed, any order, numbers can be left out, negatives but no fractions';
  await catchShares(page);
  await page.goto('./');
  await choose(page, 'Ticket 100', 'Keep the order', 'Use every number', 'Powers', 'Whole numbers');
  await field(page).fill('541010');
  await tap(page, 'Challenge a friend');
  const { text, url } = await page.evaluate(() => shared);
  expect(text).toBe(`Can you make 100 from 5 4 1 0 1 0? Rules: ${rules}.`);
  expect(url).toContain(
    '?n=541010&t=100&game=ticket100&ops=add+subtract+multiply+divide+power+negate+join&order=any&use=some&steps=whole&view=play&vs=',
  );

  const friend = await browser.newPage();
  await friend.goto(url);
  await expect(button(friend, 'Start')).toBeVisible();
  await expect(notice(friend)).toHaveText(
    `Playing Ticket 100 for this puzzle only. Rules for this puzzle only: ${rules}.`,
  );
  await friend.close();
});

test.describe('sharing', () => {
  const MESSAGE = /^Can you make 10 from 1 1 5 8\?\nhttp.*\?n=1158&t=10&view=play&vs=\w+$/;
  const said = (page) => page.locator('.to-copy .note');
  const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  test('gives the link apart from the text, and offers Copy too', { tag: '@main' }, async ({
    page,
  }) => {
    await catchShares(page);
    await page.goto('./?n=1158');
    await tap(page, 'Challenge a friend', 'Copy');
    await expect(said(page)).toContainText('Copied');
    const { text, url } = await page.evaluate(() => shared);
    expect(`${text}\n${url}`).toMatch(MESSAGE);
    expect(await clipboard(page)).toBe(`${text}\n${url}`);
  });

  test('shows the message when the share sheet refuses it', async ({ page }) => {
    await page.addInitScript(() => {
      navigator.share = () => Promise.reject(new DOMException('No', 'NotAllowedError'));
    });
    await page.goto('./?n=1158');
    await tap(page, 'Challenge a friend');
    await expect(page.getByLabel('Message')).toHaveValue(MESSAGE);
    await expect(button(page, 'Copy')).toBeInViewport();
  });

  test('copies when there is no share sheet, or says that it cannot', async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.share);
    await page.goto('./?n=1158');
    await tap(page, 'Challenge a friend');
    await expect(said(page)).toContainText('Copied');
    expect(await clipboard(page)).toMatch(MESSAGE);

    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await tap(page, 'Copy');
    await expect(said(page)).toContainText('This browser won’t copy it');
    await expect(page.getByLabel('Message')).toHaveValue(MESSAGE);
  });
});

const mangled = {
  'an unknown game': 'n=1158&game=chess',
  'an unknown operator': 'n=1158&ops=add+mult',
  'an unknown order': 'n=1158&order=constructor',
  'an unknown view': 'n=1158&view=mapp',
  'two views': 'n=1158&view=map&view=check',
  'two numbers': 'n=1158&n=1234',
  'a second, empty target': 'n=1158&t=10&t=',
  'a huge number': `n=${'1'.repeat(5000)}`,
};
for (const [flaw, query] of Object.entries(mangled)) {
  test(`a link with ${flaw} is refused, and the page goes on working`, async ({ page }) => {
    await page.goto(`./?${query}`);
    await expect(problem(page)).toContainText('That link is damaged');
    await expect(verdict(page)).toBeEmpty();
    await solve(page, '1158');
    await expect(answers(page)).toHaveCount(1);
    await expect(problem(page)).toBeEmpty();
  });
}

test('what a messenger adds to a link is ignored', async ({ page }) => {
  await page.goto('./?n=1158&t=10&utm_source=chat');
  await expect(verdict(page)).toContainText('Yes, 1 way');
});

test('a line break in a link still separates numbers', async ({ page }) => {
  await page.goto('./?n=4%0A6');
  await expect(field(page)).toHaveValue('4 6');
});

test('markup in a link stays text', async ({ page }) => {
  const markup = '<img src=x>';
  await page.goto(`./?${new URLSearchParams({ n: markup, t: markup })}`);
  await expect(problem(page)).not.toBeEmpty();
  await expect(field(page)).toHaveValue(markup);
  await expect(page.locator('img')).toHaveCount(0);
});
