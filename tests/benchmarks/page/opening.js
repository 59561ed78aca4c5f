// How long a person on a slow phone and a slow link waits for the page, and for its first answers.
import { chromium } from '@playwright/test';
import { startHost } from '../../browser/support/host.js';
import { systemChromium } from '../../runner/chromium.js';
import { printTable } from '../solver/markdown.js';
import { median } from '../solver/meters.js';
import { SLOWDOWN, slowLink, slowPageThread, slowProcessor } from './slow-phone.js';

const RUNS = 5;
const LINK = { bitsPerSecond: 1_600_000, roundTripMs: 150 };

/** Runs in the page, so that driving the browser is no part of the times. */
function impatientPassenger() {
  const $ = (selector) => document.querySelector(selector);
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const until = (condition) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!condition()) return;
        observer.disconnect();
        done();
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true });
    });

  const type = (carriage) => {
    $('#numbers').value = carriage;
    $('#numbers').dispatchEvent(new InputEvent('input', { bubbles: true }));
  };

  /** The time from `action` until `text` is painted in `selector`. */
  async function time(action, selector, text) {
    const start = performance.now();
    const shown = until(() => $(selector)?.textContent.startsWith(text));
    action();
    await shown;
    await painted();
    return performance.now() - start;
  }

  window.opened = (async () => {
    await until(() => $('#solve'));
    await painted();
    const field = performance.now();
    type('1158');
    await time(() => $('#solve').click(), '.answer', '8 ÷ (1 − 1 ÷ 5)');
    return { field, answer: performance.now() };
  })();

  window.nextCarriage = async () => {
    const pause = () => new Promise((done) => setTimeout(done, 1000));
    type('612');
    await pause();
    const verdict = await time(() => type('6127'), '[role=status]', 'Yes');
    await pause();
    const answer = await time(() => $('#solve').click(), '.answer', '6 − 1 − 2 + 7');
    return { verdict, answer };
  };
}

/** Each may give a function that ends it. */
const slowdowns = {
  'Page thread slowed': slowPageThread,
  'Whole browser slowed': (_page, pid) => slowProcessor(pid, SLOWDOWN),
};

async function measure(host, slowDown) {
  const server = await chromium.launchServer({
    executablePath: systemChromium(),
    host: '127.0.0.1',
  });
  const browser = await chromium.connect(server.wsEndpoint());
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true });
  await page.addInitScript(impatientPassenger);
  // A phone's browser has finished starting before anyone opens a link.
  await page.waitForTimeout(3000);
  Object.assign(host, { reachable: true, log: [] });

  const restoreProcessor = await slowDown(page, server.process().pid);
  try {
    await page.goto(host.url, { waitUntil: 'commit' });
    const cold = await page.evaluate(() => window.opened);
    await page.getByText('Ready offline').waitFor();
    const warm = await page.evaluate(() => window.nextCarriage());
    host.reachable = false;
    await page.goto(host.url, { waitUntil: 'commit' });
    const offline = await page.evaluate(() => window.opened);
    return {
      'Cold open to the field (ms)': cold.field,
      'Cold open to the first answer (ms)': cold.answer,
      'Last digit to the verdict (ms)': warm.verdict,
      'Solve to the answer (ms)': warm.answer,
      'Offline open to the first answer (ms)': offline.answer,
      'Downloaded (bytes)': host.log.reduce((sum, { bytes }) => sum + bytes, 0),
    };
  } finally {
    await restoreProcessor?.();
    await server.close();
  }
}

export async function printOpening() {
  const host = await startHost();
  host.headers = { 'Cache-Control': 'max-age=600' };
  host.send = slowLink(LINK);

  const table = {};
  for (const [column, slowDown] of Object.entries(slowdowns)) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await measure(host, slowDown));
    for (const row of Object.keys(runs[0])) {
      const values = runs.map((run) => Math.round(run[row]));
      const range = `${Math.min(...values)}–${Math.max(...values)}`;
      table[row] = { ...table[row], [column]: `${median(values)} (${range})` };
    }
  }
  host.close();

  const rows = Object.keys(table).map((name) => ({ name }));
  await printTable(`Opening: median (range) of ${RUNS} runs`, rows, ({ name }) => table[name]);
}
