import { expect, test } from '@playwright/test';
import { readyOffline } from './support/hosted.js';
import { answers, button, catchShares, link, tap } from './support/player.js';
import {
  dealt,
  giveUp,
  merge,
  mergeAnswer,
  result,
  setTime,
  startDaily,
  tiles,
} from './support/rounds.js';

const rival = (page) => page.locator('.rival');

async function share(page, name) {
  await tap(page, name);
  return (await page.evaluate(() => shared)).split('\n');
}

/** Another phone, at the same moment. */
async function otherPhone(browser) {
  const page = await browser.newPage();
  await catchShares(page);
  await setTime(page, '2027-03-01T12:00');
  return page;
}

async function solveIn(page, seconds, answer) {
  const puzzle = await dealt(page);
  await setTime(page, `2027-03-01T12:00:${seconds}`);
  await mergeAnswer(page, puzzle, answer);
}

async function challengeTo1234(page) {
  await catchShares(page);
  await setTime(page, '2027-03-01T12:00');
  await page.goto('./?n=1234');
  await link(page, 'Play').tap();
  await solveIn(page, 42, '1+2+3+4');
  return (await share(page, 'Challenge a friend')).at(-1);
}

test('a challenge goes to a friend in a tunnel, and comes back', async ({ page, browser }) => {
  const challenge = await challengeTo1234(page);
  const friend = await otherPhone(browser);
  await friend.goto('./');
  await readyOffline(friend);
  await friend.context().setOffline(true);
  await friend.goto(`${challenge}&fbclid=x`);
  await expect(friend.getByText('Solved in 0:42 with no hints')).toBeVisible();
  await expect(tiles(friend)).toHaveCount(0);
  await tap(friend, 'Start');
  await expect(friend.getByText('To beat: 0:42')).toBeVisible();
  await expect(button(friend, 'Solve')).toBeHidden();
  await expect(answers(friend)).toHaveCount(0);
  await solveIn(friend, 30, '3*4-2*1');
  await expect(result(friend)).toContainText('0:30');
  await expect(rival(friend)).toContainText(/You win.*0:42/);
  await expect(answers(friend).nth(1)).toHaveText('1 + 2 + 3 + 4');
  const reply = (await share(friend, 'Send yours back')).at(-1);

  await page.goto(`${reply}).`);
  await expect(result(page)).toContainText('0:42');
  await expect(rival(page)).toContainText(/Your friend wins.*0:30/);
  await expect(answers(page)).toHaveCount(2);

  const otherBrowser = await otherPhone(browser);
  await otherBrowser.goto(reply);
  await tap(otherBrowser, 'I’ve played it: show both results');
  await expect(result(otherBrowser)).toContainText('0:42');
  await expect(rival(otherBrowser)).toContainText('0:30');
});

test('the same idea is shown once, and one’s own link is no rival', async ({ page, browser }) => {
  const challenge = await challengeTo1234(page);
  const friend = await otherPhone(browser);
  await friend.goto(challenge);
  await tap(friend, 'Start');
  await solveIn(friend, 50, '4+3+2+1');
  await expect(friend.getByText('You both found')).toBeVisible();
  await expect(answers(friend)).toHaveCount(1);

  await page.goto(challenge);
  await expect(result(page)).toBeVisible();
  await expect(rival(page)).toBeHidden();
});

test('the day’s puzzle is shared unspoiled, and is the friend’s own', async ({ page, browser }) => {
  await catchShares(page);
  const puzzle = await startDaily(page);
  await giveUp(page);
  const [title, recap, challenge] = await share(page, 'Challenge a friend');
  expect(title).toMatch(/^Make 10, puzzle of Mon,? 1 Mar$/);
  expect(recap).toBe('This one got away. Can you do better?');

  const friend = await otherPhone(browser);
  await friend.goto(challenge);
  await tap(friend, 'Start');
  expect(await dealt(friend)).toEqual(puzzle);
  await solveIn(friend, 20);
  await expect(rival(friend)).toContainText('You win');
  await link(friend, 'Play more').tap();
  await expect(result(friend)).toHaveText('Solved in 0:20 with no hints.');
});

test('a result that is cut short or does not fit the puzzle is not shown', async ({ page }) => {
  const challenge = await challengeTo1234(page);
  for (const damaged of [
    challenge.replace('n=1234', 'n=1158'),
    challenge.replace('n=1234', 'n=3478').slice(0, -5),
    './?n=6127&view=play&vs=<img src=x>',
  ]) {
    await page.goto(damaged);
    await expect(page.getByText('didn’t survive the link')).toBeVisible();
    await tap(page, 'Start');
    await expect(tiles(page)).toHaveCount(4);
    await expect(page.getByText('To beat')).toBeHidden();
  }
});

test('a link cannot start a round that has no answer', async ({ page }) => {
  await page.goto('./?n=1111&view=play');
  await expect(page.getByText('can’t be played as a round')).toBeVisible();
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
    const stored = { ...JSON.parse(localStorage.make10), rules: { make10: rules } };
    localStorage.make10 = JSON.stringify(stored);
    dispatchEvent(new Event('storage'));
  });
  await friend.reload();
  await expect(tiles(friend)).toHaveText(['3', '3', '4']);
  await expect(button(friend, 'Powers')).toHaveCount(0);
});

test('leaving a challenge shows nothing of its puzzle', async ({ page, browser }) => {
  const challenge = await challengeTo1234(page);
  const friend = await otherPhone(browser);
  for (const exit of ['Back', 'Carriage']) {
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
  await expect(friend.getByText('The trick:')).toBeVisible();
  await expect(answers(friend)).toHaveText(['1 + 2 + 3 + 4']);
});

test('a carriage shared from its verdict waits for Start', async ({ page, browser }) => {
  await catchShares(page);
  await page.goto('./?n=6127');
  const friend = await otherPhone(browser);
  await friend.goto((await share(page, 'Share')).at(-1));
  await expect(button(friend, 'Start')).toBeVisible();
  await expect(tiles(friend)).toHaveCount(0);
});
