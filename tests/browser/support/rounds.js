// Playing a round as a player does.

import { expect } from '@playwright/test';
import { load } from 'make10';
import { button, group, tab, tap } from './player.js';

export const solver = await load();

export const tiles = (page) => group(page, 'Tiles').getByRole('button');
export const timer = (page) => page.getByRole('timer');
export const result = (page) => page.locator('.result');
export const trick = (page) => page.getByText('The trick:');
export const answerField = (page) => page.getByRole('textbox', { name: 'Your answer' });
export const simplest = (puzzle) => solver.solve(puzzle).ideas[0].text;

const keyNames = { '+': 'Add', '−': 'Subtract', '×': 'Multiply', '÷': 'Divide' };

/** The puzzle on the table, before any move. */
export async function dealt(page, id = 'make10') {
  const { count, rules } = solver.games().find((game) => game.id === id);
  await expect(tiles(page)).toHaveCount(count);
  const [target] = (await page.locator('.goal').textContent()).match(/\d+/);
  const numbers = (await tiles(page).allTextContents()).map(Number);
  return { game: id, numbers, target: +target, rules };
}

/** Taps tiles, given by their place from 0, and operators, given by their symbol or name. */
export async function merge(page, ...taps) {
  // Until the solver has laid the tiles, their places are blanks.
  await tiles(page).first().waitFor();
  for (const it of taps) {
    if (typeof it === 'number') await group(page, 'Tiles').locator('> *').nth(it).tap();
    else await button(group(page, 'Signs'), keyNames[it] ?? it).tap();
  }
}

/** What to tap, for `merge`, to play an answer that uses + − × ÷ alone. */
export function tapsFor(puzzle, answer = simplest(puzzle)) {
  const unused = [...puzzle.numbers];
  const places = [];
  const taps = [];
  for (const { token } of solver.steps(puzzle, answer).postfix) {
    if (token in keyNames) {
      const [left, right] = places.splice(-2);
      taps.push(left, token, right);
      places.push(right);
    } else {
      places.push(unused.indexOf(Number(token)));
      unused[places.at(-1)] = undefined;
    }
  }
  return taps;
}

export const mergeAnswer = (page, puzzle, answer) => merge(page, ...tapsFor(puzzle, answer));

/** Taps a button of the pad that a round keeps under "More". */
export async function tapRare(page, name) {
  if (!(await button(page, name).isVisible())) await tap(page, 'More');
  await tap(page, name);
}

export async function typeAnswer(page, answer) {
  await expect(group(page, 'Tiles').or(answerField(page))).toBeVisible();
  if (!(await answerField(page).isVisible())) await tapRare(page, 'Type it');
  await answerField(page).fill(answer);
  await tap(page, 'Check');
}

export const giveUp = (page) => tap(page, 'More', 'Give up', 'Show the answer');

/** Stops the page's clock at a time, and moves it on only when told to. */
export const setTime = (page, time) => page.clock.setFixedTime(time);

export const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

export const carriage = (page, level) =>
  group(page, 'The day’s train').getByRole('button', { name: level });

/** Taps one of Practice's choices, and goes on to the round. */
export async function practise(page, name) {
  await page.locator('.crumb').tap();
  const choice = page
    .locator('.choices')
    .getByRole('button', { name: new RegExp(`^${name}(?!\\d)`) });
  await choice.tap();
  await tap(page, 'Done');
}

/** Starts a day's medium puzzle, at noon unless told otherwise. */
export async function startDaily(page, day = '2027-03-01', time = '12:00') {
  await setTime(page, `${day}T${time}`);
  await page.goto('./?view=daily');
  await carriage(page, 'Medium').tap();
  return dealt(page);
}

/** The entries of one table of the database. Writes take a moment, so poll it before a reload. */
export const stored = (page, table) =>
  page.evaluate(async (table) => {
    const outcome = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    if (!(await indexedDB.databases()).length) return [];
    const database = await outcome(indexedDB.open('make10'));
    const store = database.transaction('entries').objectStore('entries');
    const entries = await outcome(store.getAll(IDBKeyRange.bound([table], [table, []])));
    database.close();
    return entries;
  }, table);

/** Moves the page's stopped clock on. */
export const pass = async (page, seconds) =>
  setTime(page, (await page.evaluate(() => Date.now())) + seconds * 1000);

/** Solves the Make 10 puzzle on the table in so many seconds of the page's stopped clock. */
export async function solveIn(page, seconds, answer) {
  const puzzle = await dealt(page);
  await pass(page, seconds);
  await typeAnswer(page, answer ?? simplest(puzzle));
  await expect(result(page)).toBeVisible();
  return puzzle;
}

export const resultsSaved = (page, count) =>
  expect.poll(() => stored(page, 'results')).toHaveLength(count);

export const openRecord = (page) => tab(page, 'Record').tap();
