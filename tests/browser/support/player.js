// The page as a player meets it.

import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const field = (page) => page.locator('#numbers');
export const targetField = (page) => page.getByRole('textbox', { name: 'target' });
export const tab = (page, name) => link(page.getByRole('navigation'), name);
export const verdict = (page) => page.getByRole('status');
export const notice = (page) => page.getByRole('main').locator('.notice:not(dialog *)');
export const problem = (page) => page.getByRole('alert').first();
export const answers = (page) => page.locator('.answer');
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const hintButton = (page) => page.getByRole('button', { name: /^Hint/ });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const group = (page, name) => page.getByRole('group', { name, exact: true });
export const items = (page, name) =>
  page.getByRole('list', { name, exact: true }).locator('> li:not([aria-hidden])');

export async function tap(scope, ...names) {
  for (const name of names) await button(scope, `${name}`).tap();
}

export async function solve(page, text) {
  await field(page).fill(text);
  await tap(page, 'Solve');
}

export const pick = (page, ...numbers) => tap(group(page, 'Pick a number'), ...numbers);

/**
 * Taps one spot again and again, a tenth of a second apart by the page's clock, so that a busy
 * machine cannot part the taps. The page's timers run on afterwards, but its date stays fixed.
 */
export async function quickTaps(page, control, count) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const now = await page.evaluate(() => Date.now());
  // A running date would be past `now` already, and the clock cannot pause in the past.
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  for (let tapped = 0; tapped < count; tapped++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.clock.runFor(100);
  }
  await page.clock.resume();
}

export const doubleTap = (page, control) => quickTaps(page, control, 2);

/** The saved game, and the saved rules of each game that has any but its standard ones. */
export const savedSetup = (page) =>
  page.evaluate(() => {
    const read = (key) => JSON.parse(localStorage.getItem(key)) ?? undefined;
    const rules = Object.keys(localStorage)
      .filter((key) => key.startsWith('make10.rules.') && read(key))
      .map((key) => [key.split('.')[2], read(key)]);
    return { game: read('make10.game'), rules: Object.fromEntries(rules) };
  });

/** Opens one of the views that wait behind the verdict's "More". */
export async function openMore(page, name) {
  await tap(page, 'More');
  await link(page, name).tap();
}

export const openRules = (page) => page.getByRole('banner').getByRole('button').tap();

export const choice = (page, name) =>
  page.getByRole('dialog').getByLabel(new RegExp(`^\\s*${name} `));

export async function closeRules(page) {
  await tap(page, 'Done');
  await page.waitForFunction(() => !history.state.memo.settingsOpen);
}

/** Taps each named game or rule in the settings, and closes them. */
export async function choose(page, ...names) {
  await openRules(page);
  for (const name of names) await choice(page, name).tap();
  await closeRules(page);
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

/** Stands in for a phone's share sheet. `window.shared` is the latest `{ text, url }`. */
export const catchShares = (page) =>
  page.addInitScript(() => {
    navigator.share = async (data) => {
      window.shared = data;
    };
  });
