import assert from 'node:assert/strict';
import {
  blockOpening,
  countResults,
  loseConnection,
  reloadOnResult,
} from '../browser/support/database-faults.js';
import { fillAnswer, gives, inEachEngine, shows } from './player.js';

const roundOn = (digits) => `?n=${digits}&view=play`;

/** Changes the view without loading the page again. */
function moveTo(address) {
  history.pushState(null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
}

inEachEngine('a result survives whatever the database does', async (browser, host) => {
  async function expectSaved(count) {
    await shows(browser, '.result', /^Solved/);
    await browser.goto(`${host.url}?view=record`);
    await shows(browser, '.scores', new RegExp(`${count} of ${count} solved`));
    await gives(browser, countResults, count);
  }

  await browser.goto(host.url);
  await browser.text('nav');
  await browser.evaluate(blockOpening);
  await browser.evaluate(moveTo, roundOn(1234));
  await fillAnswer(browser, '1+2+3+4');
  assert.doesNotMatch(await browser.text('main'), /signal/);
  await browser.press('Check');
  await expectSaved(1);

  await browser.goto(host.url + roundOn(2224));
  await fillAnswer(browser, '2+2+2+4');
  await browser.evaluate(loseConnection);
  await browser.press('Check');
  await expectSaved(2);

  await browser.goto(host.url + roundOn(1135));
  await fillAnswer(browser, '1+1+3+5');
  await browser.evaluate(reloadOnResult);
  await browser.press('Check');
  await gives(browser, () => performance.getEntriesByType('navigation')[0].type, 'reload');
  await expectSaved(3);
});
