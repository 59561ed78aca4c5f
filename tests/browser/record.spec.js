import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { button, field, hintButton, items, solve, tap, verdict } from './support/player.js';
import {
  answerField,
  dealt,
  giveUp,
  openRecord,
  result,
  setTime,
  solveIn,
  solver,
  startDaily,
  tiles,
  timer,
} from './support/rounds.js';

const fixture = async (name) =>
  JSON.parse(await readFile(new URL(`../page/support/${name}.json`, import.meta.url), 'utf8'));
const firstStore = await fixture('version-1-store');
const second = await fixture('release-2.0');

const rows = (page) => page.getByRole('row');
const fileOf = (record) => JSON.stringify({ format: 'make10 record', version: 2, record });

/** Opens the page for the first time since an older release wrote `store`. */
async function openAfter(page, store, time, address) {
  await setTime(page, time);
  await page.addInitScript((text) => {
    localStorage.make10 ??= text;
  }, JSON.stringify(store));
  await page.goto(address);
}

const openFirstRecord = (page) => openAfter(page, firstStore, '2027-01-01T12:00', './?view=record');

async function loadFile(page, content) {
  const choosing = page.waitForEvent('filechooser');
  await tap(page, 'Load a file');
  const buffer = Buffer.from(content);
  await (await choosing).setFiles({ name: 'record.json', mimeType: 'application/json', buffer });
}

async function savedFile(page) {
  const saving = page.waitForEvent('download');
  await tap(page, 'Save to a file');
  return readFile(await (await saving).path());
}

test('a store of release 1.0 opens whole', async ({ page }) => {
  await openFirstRecord(page);
  await expect(rows(page)).toHaveText([
    'Daily3 of 3 solvedbest 0:30',
    'Easy2 of 2 solvedbest 0:12',
    'Hard0 of 1 solved',
  ]);
  await expect(page.getByText('3 days in a row')).toBeVisible();
  await page.goto('./');
  await solve(page, '1158');
  await expect(verdict(page)).toContainText('10 is impossible');
  await page.goto('./?game=countdown&view=record');
  await expect(rows(page)).toHaveText(['Easy1 of 1 solvedbest 0:48']);
});

test('a store of release 2.0 opens whole, with its rounds and links', { tag: '@main' }, async ({
  page,
}) => {
  const store = { ...second.store, game: 'make10', language: 'en' };
  await openAfter(page, store, '2027-03-01T12:00', './?view=daily');
  await tap(page, 'Go on with Medium');
  await expect(tiles(page)).toHaveText(['5', '0', '2']);
  await expect(timer(page)).toHaveText('0:20');
  await expect(hintButton(page)).toHaveText('Hint 2 left');
  await tap(page, 'Undo');
  await expect(items(page, 'Hints')).toHaveCount(1);
  await page.goto('./?view=practice');
  await expect(answerField(page)).toHaveValue('(1 +');
  await openRecord(page);
  await expect(rows(page)).toHaveText([/2 of 2/, /1 of 1/, /1 of 1/, /0 of 1/, /2 of 2/]);
  await expect(page.getByText('1 puzzle that got away can be tried again now.')).toBeVisible();
  await page.goto(`./${second.links.reply}`);
  await expect(result(page)).toHaveText('You win!');
});

test('release 2.0’s game and language are in force on the first screen', async ({ page }) => {
  await openAfter(page, second.store, '2027-03-01T12:00', './');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  await expect(page.getByRole('banner')).toContainText('24');
  await expect(field(page)).toHaveValue('');
});

test('a record is carried to another phone, and merges with its own', async ({ page, browser }) => {
  await openFirstRecord(page);
  const file = await savedFile(page);

  const other = await browser.newPage();
  await startDaily(other);
  await solveIn(other, 9);
  await openRecord(other);
  await loadFile(other, file.subarray(0, 200));
  await expect(verdict(other)).toHaveText(/damaged.*Nothing was changed/);
  await expect(rows(other)).toHaveText([/^Daily · Medium1 of 1/]);
  await loadFile(other, file);
  await expect(verdict(other)).toHaveText('Added 6 results to Make 10 and 1 result to Countdown.');
  await loadFile(other, file);
  await expect(verdict(other)).toContainText('already have');
  await expect(rows(other)).toHaveText([
    /^Daily · Medium1 of 1/,
    /^Daily3 of 3/,
    /^Easy2 of 2/,
    /^Hard0 of 1/,
  ]);
});

test('where no download comes, the file is shared, or else copied, or else the page says so', async ({
  page,
}) => {
  await openFirstRecord(page);
  await savedFile(page);
  await page.evaluate(() => {
    navigator.share = async ({ files }) => {
      window.sent = await files[0].text();
    };
  });
  await tap(page, 'Send the file');
  await page.waitForFunction(() => window.sent);
  const sent = await page.evaluate(() => window.sent);
  expect(JSON.parse(sent).record).toHaveLength(7);

  await page.evaluate(() => {
    navigator.share = undefined;
    navigator.clipboard.writeText = async (text) => {
      window.copied = text;
    };
  });
  await tap(page, 'Send the file');
  await expect(verdict(page)).toContainText('your record is copied');
  expect(await page.evaluate(() => window.copied)).toBe(sent);

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  await tap(page, 'Save to a file', 'Send the file');
  await expect(verdict(page)).toContainText('can’t send files or copy');
});

test('the trend says what it needs, and then has a chart with labelled axes', async ({ page }) => {
  await startDaily(page);
  await solveIn(page, 9);
  await openRecord(page);
  await expect(page.getByText('Solve 5 more puzzles with no hints')).toBeVisible();

  const { difficulty } = solver.rate(solver.daily('make10', '2027-03-01'));
  const earlier = [103, 95, 90, 81, 74, 66, 60, 52, 45, 38, 25].map((seconds, index) => {
    const day = `2027-02-${10 + index}`;
    const kind = ['daily', 'easy', 'medium', 'hard'][index % 4];
    const played = { id: day, day, ended: Date.parse(`${day}T12:00`), game: 'make10', kind };
    return { ...played, solved: true, hints: 0, seconds, difficulty };
  });
  await loadFile(page, fileOf(earlier.reverse()));
  const chart = page.getByRole('figure');
  await expect(chart).toContainText('faster: from about 1:26 to 0:42');
  for (const label of [/^Time to solve/, /^1:43$/, /^0:00$/, /10 Feb/, /^12 puzzles$/, /1 Mar/]) {
    await expect(chart.getByText(label)).toBeVisible();
  }
});

test('a puzzle that got away comes back fresh the next day, and sets no best', async ({ page }) => {
  await setTime(page, '2027-03-01T12:00');
  await page.goto('./?view=practice');
  const lost = await dealt(page);
  await giveUp(page);
  await openRecord(page);
  await expect(page.getByText('1 puzzle that got away will come back tomorrow.')).toBeVisible();
  await expect(button(page, 'Try again')).toBeHidden();

  await setTime(page, '2027-03-02T12:00');
  await page.goBack();
  await expect(page.getByText('This one got away before.')).toBeVisible();
  expect(await solveIn(page, 3)).toEqual(lost);
  await expect(page.getByText('That was practice.')).toBeVisible();
  await openRecord(page);
  await expect(rows(page)).toHaveText(['Medium0 of 1 solved']);
  await expect(page.getByText('got away')).toBeHidden();
});

test('“Try again” deals what got away once, and then goes on with new puzzles', async ({
  page,
}) => {
  const lost = await startDaily(page);
  await giveUp(page);
  await openRecord(page);
  await setTime(page, '2027-03-02T12:00');
  await tap(page, 'Try again');
  expect(await solveIn(page, 3)).toEqual(lost);
  await tap(page, 'Next puzzle');
  await expect(page.getByText('no more to try again today')).toBeVisible();
  expect(await dealt(page)).not.toEqual(lost);
});

test('the costliest trick is practised until its puzzles run out', async ({ page }) => {
  const trick = 'trick/fraction';
  const all = solver.deals('make10', { trick, count: 100, seed: 1 });
  const played = { day: '2027-03-01', game: 'make10', kind: 'hard', solved: true, hints: 0 };
  await setTime(page, '2027-03-01T12:00');
  await page.goto('./?view=record');
  await loadFile(
    page,
    fileOf([
      { ...played, id: 'slow', seconds: 99, trick },
      { ...played, id: 'quick', seconds: 9, trick: 'trick/zero' },
    ]),
  );
  await tap(page, 'Practise it');
  const digitsOf = ({ numbers }) => numbers.toSorted().join('');
  const runOut = page.getByText('You’ve seen every puzzle like this');
  const seen = [];
  for (const _ of all) {
    await dealt(page);
    await expect(runOut).toBeHidden();
    seen.push(await solveIn(page, 5));
    await tap(page, 'Next puzzle');
  }
  expect(seen.map(digitsOf).sort()).toEqual(all.map(digitsOf).sort());
  await expect(runOut).toBeVisible();
});
