import { expect, test } from '@playwright/test';
import { readyOffline } from './support/hosted.js';
import { answers, button, catchShares, link, notice, tap } from './support/player.js';
import { dealt, giveUp, merge, result, setTime, solveIn, tiles } from './support/rounds.js';

const sides = (page) => page.locator('.scoreboard li');

async function share(page, name) {
  await tap(page, name);
  return page.evaluate(() => shared);
}

test.afterEach(({ browser }) => Promise.all(browser.contexts().map((it) => it.close())));

/** Another phone, at the same moment. */
async function otherPhone(browser) {
  const page = await browser.newPage();
  await catchShares(page);
  await setTime(page, '2027-03-01T12:00');
  return page;
}

async function challengeTo1234(page, seconds = 42) {
  await catchShares(page);
  await setTime(page, '2027-03-01T12:00');
  await page.goto('./?n=1234');
  await link(page, 'Play it').tap();
  await solveIn(page, seconds, '1+2+3+4');
  return (await share(page, 'Challenge a friend')).url;
}

/** A friend's phone, once it has solved a challenge, and its reply. */
async function replyTo(challenge, browser, seconds, answer) {
  const friend = await otherPhone(browser);
  await friend.goto(challenge);
  await tap(friend, 'Start');
  await solveIn(friend, seconds, answer);
  return { friend, reply: (await share(friend, 'Send yours back')).url };
}

test('a challenge goes to a friend in a tunnel, and comes back', { tag: '@main' }, async ({
  page,
  browser,
}) => {
  const challenge = await challengeTo1234(page);
  const friend = await otherPhone(browser);
  await friend.goto('./');
  await readyOffline(friend);
  await friend.context().setOffline(true);
  await friend.goto(`${challenge}&fbclid=x`);
  await expect(friend.getByText('Solved in 0:42.')).toBeVisible();
  await expect(tiles(friend)).toHaveCount(0);
  await tap(friend, 'Start');
  await expect(friend.getByText('To beat: 0:42')).toBeVisible();
  await expect(button(friend, 'Solve')).toBeHidden();
  await expect(answers(friend)).toHaveCount(0);
  await solveIn(friend, 30, '3*4-2*1');
  await expect(result(friend)).toHaveText('You win!');
  await expect(sides(friend)).toHaveText([/^You 0:30/, /^Your friend 0:42/]);
  const [left, right] = await Promise.all(
    (await sides(friend).all()).map((it) => it.boundingBox()),
  );
  expect(right.y).toBe(left.y);
  await expect(answers(friend).nth(1)).toHaveText('1 + 2 + 3 + 4');
  const reply = (await share(friend, 'Send yours back')).url;

  await page.goto(`${reply}).`);
  await expect(result(page)).toHaveText('Your friend wins.');
  await expect(sides(page)).toHaveText([/^You 0:42/, /^Your friend 0:30/]);
  await expect(answers(page)).toHaveCount(2);
});

test('playing it again does not change who wins', async ({ page, browser }) => {
  const { friend, reply } = await replyTo(await challengeTo1234(page, 2), browser, 53);
  await expect(result(friend)).toHaveText('Your friend wins.');
  await tap(page, 'Play again');
  await dealt(page);
  await page.goto(reply);
  await expect(result(page)).toHaveText('You win!');

  await tap(page, 'Play again');
  await solveIn(page, 99);
  await expect(page.getByText('Your replay was practice: Solved in 1:39.')).toBeVisible();
  await expect(sides(page)).toHaveText([/^You 0:02/, /^Your friend 0:53/]);
  await friend.goto((await share(page, 'Send yours back')).url);
  await expect(sides(friend)).toHaveText([/^You 0:53/, /^Your friend 0:02/]);
});

test('a reply shows both results in another browser, and its answers count as seen', async ({
  page,
  browser,
}) => {
  const { reply } = await replyTo(await challengeTo1234(page), browser, 30);
  const other = await otherPhone(browser);
  await other.goto(reply);
  await tap(other, 'I’ve played it: show both results');
  await expect(sides(other)).toHaveText([/^Challenger 0:42/, /^Opponent 0:30/]);
  await expect(answers(other).first()).toBeVisible();
  await other.reload();
  await tap(other, 'Start');
  await solveIn(other, 2);
  await expect(result(other)).toHaveText('Your friend wins.');
  await expect(sides(other).first()).toHaveText('You 0:02 after seeing an answer');
});

test('a challenge that was left unstarted can be played the next day', async ({
  page,
  browser,
}) => {
  const friend = await otherPhone(browser);
  await friend.goto(await challengeTo1234(page));
  await expect(button(friend, 'Start')).toBeVisible();
  await setTime(friend, '2027-03-02T12:00');
  await friend.reload();
  await tap(friend, 'Start');
  await expect(tiles(friend)).toHaveCount(4);
});

test('a shared round says that its rules are not yours, and so does its message', async ({
  browser,
}) => {
  const [sender, friend] = [await otherPhone(browser), await otherPhone(browser)];
  await sender.goto('./?n=1111');
  await tap(sender, 'Try it with joined digits');
  await expect(link(sender, 'Play it')).toBeVisible();
  const { text, url } = await share(sender, 'Challenge a friend');
  expect(text).toBe('Can you make 10 from 1 1 1 1? Rules: joined digits allowed.');
  await friend.goto(url);
  await expect(notice(friend)).toHaveText('Rules for this puzzle only: joined digits allowed.');
  await tap(friend, 'Start');
  await solveIn(friend, 9, '11 - 1 * 1');
  await expect(notice(friend)).toBeVisible();
  expect((await share(friend, 'Send yours back')).text).toContain('Rules: joined digits allowed.');
});

test('the same idea is shown once, and one’s own link is no rival', async ({ page, browser }) => {
  const challenge = await challengeTo1234(page);
  const friend = await otherPhone(browser);
  await friend.goto(challenge);
  await tap(friend, 'Start');
  await solveIn(friend, 50, '4+3+2+1');
  await expect(friend.getByText('Both found')).toBeVisible();
  await expect(answers(friend)).toHaveCount(1);

  await page.goto(challenge);
  await expect(result(page)).toBeVisible();
  await expect(sides(page)).toHaveCount(0);
});

test('a result that is cut short or does not fit the puzzle is not shown', async ({ page }) => {
  const challenge = await challengeTo1234(page);
  for (const damaged of [
    challenge.replace('n=1234', 'n=1158'),
    challenge.replace('n=1234', 'n=3478').slice(0, -5),
    './?n=6127&view=play&vs=<img src=x>',
  ]) {
    await page.goto(damaged);
    await expect(page.getByText('couldn’t be read from this link')).toBeVisible();
    await tap(page, 'Start');
    await expect(tiles(page)).toHaveCount(4);
    await expect(page.getByText('To beat')).toBeHidden();
  }
});

test('a link cannot start a round that has no answer', async ({ page }) => {
  await page.goto('./?n=1111&view=play');
  await expect(page.getByText('there’s nothing to play')).toBeVisible();
});

test('a challenge keeps its rules and its round when the saved rules change', async ({
  page,
  browser,
}) => {
  const challenge = await challengeTo1234(page);
  const friend = await otherPhone(browser);
  await friend.goto(challenge);
  await tap(friend, 'Start');
  await merge(friend, 0, '+', 1);
  await expect(tiles(friend)).toHaveCount(3);
  await expect(friend.getByRole('banner').getByRole('button')).toHaveCount(0);
  await friend.evaluate(() => {
    const rules = { operators: ['add', 'power'], inOrder: false, useAll: true, steps: 'any' };
    localStorage.setItem('make10.rules.make10', JSON.stringify(rules));
    dispatchEvent(new Event('storage'));
  });
  await friend.reload();
  await expect(tiles(friend)).toHaveText(['3', '3', '4']);
  await expect(button(friend, 'Powers')).toHaveCount(0);
});

test('leaving a challenge shows nothing of its puzzle', async ({ page, browser }) => {
  const challenge = await challengeTo1234(page);
  const friend = await otherPhone(browser);
  for (const exit of ['Back', 'Solve']) {
    await friend.goto(challenge);
    await expect(button(friend, 'Start')).toBeVisible();
    await link(friend, exit).tap();
    await expect(friend.getByLabel('Carriage number')).toBeVisible();
    await expect(friend.getByLabel('Carriage number')).toHaveValue('');
  }
});

test('a friend’s answer is not shown again as the simplest', async ({ page, browser }) => {
  const challenge = await challengeTo1234(page);
  const friend = await otherPhone(browser);
  await friend.goto(challenge);
  await tap(friend, 'Start');
  await giveUp(friend);
  await expect(friend.getByText('ways to make 10')).toBeVisible();
  await expect(answers(friend)).toHaveText(['1 + 2 + 3 + 4']);
});
