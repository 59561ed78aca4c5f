// The page in each engine besides Chromium, as a player meets it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startHost } from '../browser/support/host.js';
import { otherEngines } from './engines.js';
import { eventually, openBrowser } from './webdriver.js';

/** Runs a test in each engine, with a browser and a host of its own. */
export function inEachEngine(title, run) {
  for (const [name, launch] of otherEngines()) {
    // CI must not pass by leaving an engine out.
    const skip = !launch && !process.env.CI && 'not installed';
    test(`${name}: ${title}`, { skip }, async (t) => {
      assert.ok(launch, `${name} or its driver is not installed.`);
      const host = await startHost('/some/sub-path/');
      t.after(host.close);
      const browser = await openBrowser(t, launch);
      t.diagnostic(`${name} ${browser.version}`);
      await run(browser, host);
    });
  }
}

export const shows = (browser, selector, pattern) =>
  eventually(async () => assert.match(await browser.text(selector), pattern));

/** Waits until `code` gives `expected` in the page. */
export const gives = (browser, code, expected) =>
  eventually(async () => assert.deepEqual(await browser.evaluate(code), expected));

export async function fillAnswer(browser, answer) {
  await browser.press('More');
  await browser.press('Type it');
  await browser.type('.answer-field', answer);
}
