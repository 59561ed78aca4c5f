import assert from 'node:assert/strict';
import { fillAnswer, gives, inEachEngine, shows } from './player.js';

inEachEngine('solves on a weak signal, then plays a round with none', async (browser, host) => {
  // The first download of the words, the worker and the wasm breaks off.
  const asked = new Set();
  host.send = (response, body, path) => {
    const breaks = /\/en-|worker-|\.wasm/.test(path) && !asked.has(path);
    if (breaks) response.write(body.subarray(0, 100), () => response.destroy());
    else response.end(body);
    asked.add(path);
  };
  await browser.goto(`${host.url}?n=1158`);
  await shows(browser, '[role=status]', /Yes, 1 way/);
  await browser.click('#solve');
  await shows(browser, '.answer', /^8 ÷ \(1 − 1 ÷ 5\)$/);

  await gives(browser, () => !!navigator.serviceWorker.controller, true);
  host.reachable = false;
  await browser.goto(host.url);
  await browser.type('#numbers', '0000');
  await shows(browser, '[role=status]', /10 is impossible/);

  await browser.goto(`${host.url}?n=1234&view=play`);
  await fillAnswer(browser, '1+2+3+4');
  await browser.press('Check');
  await shows(browser, '.result', /^Solved/);
  await browser.goto(`${host.url}?view=record`);
  await shows(browser, '.scores', /1 of 1 solved/);
});

inEachEngine('downloads the preloaded wasm once', async (browser, host) => {
  // Not even the browser's cache can hide a second download.
  host.headers = { 'Cache-Control': 'no-store' };
  host.send = (response, body, path) => path === 'sw.js' || response.end(body);
  await browser.goto(`${host.url}?n=1158`);
  await browser.text('[data-verdict=solved]');
  assert.equal(host.log.filter(({ path }) => path.endsWith('.wasm')).length, 1);
});
