// The day's train, played beside a plain account of what each screen and message must say.

import { expect, test } from '@playwright/test';
import { button, catchShares, group, hintButton, items, link, tab, tap } from './support/player.js';
import {
  carriage,
  dealt,
  giveUp,
  merge,
  mergeAnswer,
  pass,
  practise,
  result,
  setTime,
  solveIn,
  solver,
  tiles,
} from './support/rounds.js';

const LEVELS = ['Easy', 'Medium', 'Hard'];
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

/** Days are named by their number in March 2027, which begins on a Monday. */
const iso = (day) => `2027-03-${`${day}`.padStart(2, '0')}`;
const named = (day) => `${WEEKDAYS[(day - 1) % 7]} ${day} Mar`;
const puzzleOf = (day, level) => solver.daily('make10', iso(day), { level: level.toLowerCase() });
/** Browsers differ over the comma after a weekday. */
const plain = (text) => text.replace(/(?<=^|\W)(\w{3}), (?=\d+ (Feb|Mar))/g, '$1 ');

const week = (page) => group(page, 'The last seven days').getByRole('button');
const labels = async (buttons) =>
  (await buttons.evaluateAll((all) => all.map((it) => it.ariaLabel))).map(plain);

class Player {
  /** For each day, each level's mark and line. */
  played = new Map();

  constructor(page) {
    this.page = page;
  }

  async visit(today, time, address = './?view=daily') {
    this.today = today;
    await setTime(this.page, time);
    await this.page.goto(address);
  }

  lines(day) {
    return LEVELS.map((it) => this.played.get(day)?.[it] ?? ['⬜', `${it}: not played`]);
  }

  get streak() {
    const solved = (day) => this.lines(day).some(([mark]) => mark === '🟩' || mark === '🟨');
    let run = 0;
    for (let day = this.today - (solved(this.today) ? 0 : 1); solved(day); day--) run++;
    return run;
  }

  /** `how`: `hint`, `give up`, or `seen` for a hand that was met lately. */
  async play(day, level, seconds, how) {
    const { page } = this;
    await carriage(page, level).tap();
    expect((await dealt(page)).numbers).toEqual(puzzleOf(day, level).numbers);
    if (how === 'hint') {
      await hintButton(page).tap();
      await expect(items(page, 'Hints')).toHaveCount(1);
    }
    if (how === 'give up') {
      await pass(page, seconds);
      await giveUp(page);
    } else {
      await solveIn(page, seconds);
    }
    const time = `0:${`${seconds}`.padStart(2, '0')}`;
    const [mark, note, recap] = {
      undefined: ['🟩', '', `Solved in ${time}.`],
      hint: ['🟨', ', 1 hint', `Solved in ${time} with 1 hint.`],
      seen: ['🟨', ', seen before', `Solved in ${time} after seeing an answer.`],
      'give up': ['🟥', ', gave up', 'This one got away.'],
    }[how];
    this.played.set(day, { ...this.played.get(day), [level]: [mark, `${level}: ${time}${note}`] });
    await expect(result(page)).toHaveText(recap);
    await this.expectTrain(day);
  }

  async expectTrain(day) {
    const carriages = group(this.page, 'The day’s train').getByRole('button');
    await expect.poll(() => labels(carriages)).toEqual(this.lines(day).map(([, line]) => line));
    const streak = this.page.locator('#view > :is(.caption, .arrival)').getByText(/-day streak/);
    const shown = (await streak.allTextContents()).map((it) => it.match(/\d+(?=-day)/)[0]);
    expect(shown).toEqual(this.streak ? [`${this.streak}`] : []);
  }

  async expectWeek() {
    const days = Array.from({ length: 7 }, (_, index) => this.today - 6 + index);
    const line = (day) => [named(day), ...this.lines(day).map(([, it]) => it)].join('. ');
    const inMarch = days.filter((day) => day > 0);
    await expect(week(this.page)).toHaveCount(7);
    expect((await labels(week(this.page))).slice(-inMarch.length)).toEqual(inMarch.map(line));
  }

  async share(day) {
    await tap(this.page, 'Share');
    const { text, url } = await this.page.evaluate(() => shared);
    expect(plain(text).split('\n')).toEqual([
      `Make 10 · ${named(day)}`,
      ...this.lines(day).map((it) => it.join(' ')),
      ...(this.streak ? [`${this.streak}-day streak`] : []),
    ]);
    expect(new URL(url).search).toBe(`?game=make10&view=daily&day=${iso(day)}`);
    return url;
  }
}

test.use({ viewport: { width: 320, height: 568 }, serviceWorkers: 'block' });

test.describe('in Sydney', () => {
  test.use({ timezoneId: 'Australia/Sydney' });

  test('two weeks, with a missed day, a repeated hand and a friend in Los Angeles', async ({
    page,
    browser,
  }) => {
    test.slow();
    const abroad = await browser.newPage({ timezoneId: 'America/Los_Angeles' });
    const [player, friend] = [new Player(page), new Player(abroad)];
    for (const it of [page, abroad]) await catchShares(it);
    const morning = (day) => `${iso(day)}T08:00+11:00`;
    const arrive = async (day) => {
      await player.visit(day, morning(day));
      await player.expectWeek();
      await player.expectTrain(day);
    };
    const meet = async (day, level, end) => {
      await page.goto(`./?n=${puzzleOf(day, level).numbers.toReversed().join('')}&view=play`);
      await end();
      await expect(result(page)).toBeVisible();
    };

    await arrive(1);
    await player.play(1, 'Hard', 40);
    await player.play(1, 'Easy', 4);
    await player.play(1, 'Medium', 20, 'hint');
    await expect(page.getByRole('heading', { name: 'All three solved!' })).toBeInViewport();
    await expect(page.getByText(/The next train comes in 15\sh\s59\smin/)).toBeInViewport();
    await expect(link(page, 'Go on to Practice')).toBeInViewport();
    await player.share(1);
    await meet(2, 'Hard', () => giveUp(page));
    await meet(3, 'Hard', () => solveIn(page, 2));
    await meet(15, 'Hard', () => solveIn(page, 2));

    await arrive(2);
    await player.play(2, 'Hard', 5, 'seen');
    await expect(page.getByText('best time')).toBeHidden();
    const tuesday = await player.share(2);

    // It is still Monday there, and the same link opens Tuesday's train once that has come.
    await friend.visit(1, morning(2), tuesday);
    await expect(abroad.getByText(/2 Mar hasn’t come here yet/)).toBeVisible();
    await friend.play(1, 'Easy', 9);
    await friend.share(1);
    await friend.visit(3, morning(4), tuesday);
    await friend.play(2, 'Hard', 30);
    await friend.share(2);
    await abroad.close();

    await arrive(3);
    await player.play(3, 'Hard', 7, 'give up');
    await player.share(3);
    await player.play(3, 'Easy', 3);
    await expect(page.getByText('That’s your best time for Easy in Daily!')).toBeVisible();

    // The 4th is missed, and made up from the strip on the 5th.
    await arrive(5);
    await player.play(5, 'Easy', 6);
    expect(player.streak).toBe(1);
    await tab(page, 'Daily').tap();
    await week(page).nth(5).tap();
    await player.play(4, 'Medium', 11);
    expect(player.streak).toBe(5);
    await player.share(4);

    // The 8th is never played.
    for (const day of [6, 7, 9, 10, 11, 12, 13, 14]) {
      await arrive(day);
      await player.play(day, 'Easy', day);
    }
    await arrive(15);
    await player.play(15, 'Hard', 50);
    await player.share(15);
    await tab(page, 'Record').tap();
    await expect(page.getByText('7 days in a row. Your longest streak is 7 days.')).toBeVisible();
    await expect(page.getByRole('row')).toHaveText([
      'Daily · Easy11 of 11 solvedbest 0:03',
      'Daily · Medium2 of 2 solvedbest 0:11',
      'Daily · Hard3 of 4 solvedbest 0:40',
      'Others2 of 3 solvedbest 0:02',
    ]);
    await expect(page.getByText('4 of 39 hard carriages')).toBeVisible();

    await player.visit(15, morning(15), tuesday);
    await expect(page.getByText(/2 Mar has gone/)).toBeVisible();
    await player.expectTrain(15);
  });
});

test('a train is finished by touch, through a reload and Back', { tag: '@main' }, async ({
  page,
}) => {
  await setTime(page, '2027-03-01T12:00');
  await page.goto('./');
  await tab(page, 'Daily').tap();
  await tap(page, 'Play Easy');
  const easy = await dealt(page);
  await page.reload();
  expect(await dealt(page)).toEqual(easy);
  await page.goBack();
  await tap(page, 'Go on with Easy');
  for (const next of ['Play Medium', 'Play Hard', 'Share']) {
    await mergeAnswer(page, await dealt(page));
    await expect(button(page, next)).toBeInViewport({ ratio: 1 });
    await tap(page, next);
  }
  await expect(page.getByLabel('Message')).toHaveValue(/🟩 Easy.*\n🟩 Medium.*\n🟩 Hard.*\n1-day/);
});

test('a round shows its tiles, its signs, Undo, Hint and little else, low on the screen', async ({
  page,
}) => {
  await page.goto('./?game=countdown&view=practice');
  await dealt(page, 'countdown');
  const others = page.locator('#view').locator('a, button:not(.hand *, .keys *)');
  await expect(others).toHaveText(['Medium', 'Undo', 'More', 'Hint 3 left']);
  const [tile, sign] = [
    await tiles(page).first().boundingBox(),
    await button(page, 'Add').boundingBox(),
  ];
  expect(tile.y).toBeGreaterThan(568 / 2);
  expect(sign.y - tile.y - tile.height).toBeLessThan(44);
  await expect(button(page, 'More')).toBeInViewport({ ratio: 1 });
});

test('a result says that it completes a level', async ({ page }) => {
  const [last, ...others] = solver.deals('make10', { level: 'hard', count: 100, seed: 1 });
  const record = others.map((puzzle, index) => ({
    ...{
      id: `${index}`,
      game: 'make10',
      kind: 'hard',
      day: '2027-01-01',
      ended: 1_798_800_000_000,
    },
    ...{ puzzle, solved: true, seconds: 60, hints: 0, answer: 'an answer' },
  }));
  await setTime(page, '2027-03-01T12:00');
  await page.goto('./?view=record');
  const buffer = Buffer.from(JSON.stringify({ format: 'make10 record', version: 2, record }));
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'record.json', mimeType: 'application/json', buffer });
  await expect(page.getByText('38 of 39 hard carriages')).toBeVisible();
  await tab(page, 'Practice').tap();
  await practise(page, 'Hard');
  await expect(button(page, '38 of 39 hard carriages solved')).toBeVisible();
  await expect(tiles(page)).toHaveText(Array(4).fill(new RegExp(`^[${last.numbers.join('')}]$`)));
  await solveIn(page, 30);
  await expect(page.locator('.achievement')).toHaveText(/best time for Hard! That completes Hard/);
  await expect(button(page, '39 of 39 hard carriages solved')).toBeVisible();
});

test('a timed player is shown their points, and is not asked for six more puzzles', async ({
  page,
}) => {
  await page.goto('./?game=countdown&n=100+5+3+7+9+2&t=505&view=play&clock=on');
  await tap(group(page, 'Tiles'), 100);
  await tap(page, 'Multiply', 5, 'Declare now', 'Declare 500', 'That’s my working');
  await expect(result(page)).toHaveText('7 points: a near miss.');
  await tab(page, 'Record').tap();
  await expect(page.getByText('Against the clock: 7 points in 1 round')).toBeVisible();
  await expect(page.getByText('more puzzles')).toBeHidden();
});

test('young players of 24 can have numbers up to 10, and take them to a sheet', async ({
  page,
}) => {
  await page.goto('./?game=24&view=practice');
  await practise(page, 'Numbers up to 10');
  for (let round = 0; round < 4; round++) {
    expect(Math.max(...(await dealt(page, '24')).numbers)).toBeLessThanOrEqual(10);
    await giveUp(page);
    await tap(page, 'Next puzzle');
  }
  await page.locator('.crumb').tap();
  await link(page, 'Print a worksheet').tap();
  await expect(page).toHaveURL(/&large=0&/);
});

test('a hint is true of the tiles on screen', async ({ page }) => {
  await page.goto('./?game=24&n=8+10+4+2&view=play');
  await hintButton(page).tap();
  await expect(items(page, 'Hints')).toContainText(['Try just adding']);
  await merge(page, 0, '×', 1);
  await expect(items(page, 'Hints')).toHaveCount(0);
  await hintButton(page).tap();
  await expect(items(page, 'Hints')).toContainText(['Undo one move']);
  await hintButton(page).tap();
  await expect(page.getByText('That’s every hint for these tiles.')).toBeInViewport();
  await expect(hintButton(page)).toHaveText('Hint 1 left');
  await tap(page, 'Undo');
  await expect(items(page, 'Hints')).toContainText(['Try just adding']);
  await merge(page, 1, '+', 2, 0, '+', 2, '+', 3);
  await expect(result(page)).toContainText('with 2 hints');
  await expect(page.locator('.answer').first()).toHaveText('8 + 10 + 4 + 2');
});

test('where the target is impossible, a hint names the best number and counts', async ({
  page,
}) => {
  await page.goto('./?game=countdown&n=25+3+7+2+2+9&t=915&view=play');
  await expect(hintButton(page)).toHaveText('Hint 3 left');
  await hintButton(page).tap();
  await expect(items(page, 'Hints')).toContainText(['914']);
  await expect(hintButton(page)).toHaveText('Hint 2 left');
});
