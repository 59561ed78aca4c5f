// Every view from tap to paint: takes each trip on drawn inputs, and prints its rows.
import { chromium } from '@playwright/test';
import { startHost } from '../../browser/support/host.js';
import { systemChromium } from '../../runner/chromium.js';
import { draws } from '../solver/draws.js';
import { printTable } from '../solver/markdown.js';
import { median, slowest } from '../solver/meters.js';
import { RESULTS, resultsOf } from './inputs.js';
import { slowPageThread } from './slow-phone.js';
import { stopwatch } from './stopwatch.js';

const USUAL_SIZES = ['small', 'large'];
/** A quick player's time between two taps, and to take in a page that has just opened. */
const PAUSE_MS = 150;
const LOOK_MS = 1000;
/** A wait that lasts this long ends its trip, and is shown as its row's worst. */
const CUT_OFF_MS = 15_000;

class CutOff extends Error {}

/** Runs in the page. Forgets all but the results whose ids start with "~", and adds these. */
async function resetStorage(results = '[]') {
  localStorage.clear();
  sessionStorage.clear();
  const opening = indexedDB.open('make10');
  await new Promise((done) => opening.addEventListener('success', done));
  const store = opening.result.transaction('entries', 'readwrite').objectStore('entries');
  store.delete(IDBKeyRange.upperBound(['results', '~']));
  store.delete(IDBKeyRange.lowerBound(['results', []]));
  for (const result of JSON.parse(results)) store.put(result, ['results', result.id]);
  await new Promise((done) => store.transaction.addEventListener('complete', done));
}

/** What a trip can do. `note` is given each row's times. */
function player(page, url, note) {
  async function record(rows, times) {
    for (const [index, row] of rows.entries()) note(row, times[index]);
    if (times.some(({ ms }) => ms >= CUT_OFF_MS)) throw new CutOff();
    await page.waitForTimeout(PAUSE_MS);
  }
  async function act(action, rows = {}) {
    await page.waitForFunction((control) => has(control), action[0]);
    const times = await page.evaluate((args) => time(...args), [action, Object.values(rows)]);
    await record(Object.keys(rows), times);
  }
  return {
    async open(query, row) {
      // From another page of the site, since the last trip's page saves as it closes.
      await page.goto(`${url}notices.txt`);
      await page.evaluate(resetStorage);
      await page.goto(url + query);
      if (row) await record([row], await page.evaluate(() => opened));
      await page.waitForTimeout(LOOK_MS);
    },
    tap: (control, rows) => act([control], rows),
    type: (field, text, rows) => act([field, text], rows),
    has: (control) => page.evaluate((control) => has(control), control),
    shared: () => page.evaluate(() => shared),
  };
}

function cellsOf(timings) {
  const both = (part) => {
    const values = timings.map((it) => Math.round(it[part]));
    return `${median(values)} / ${Math.max(...values)}`;
  };
  const { ms, solver, label } = slowest(timings);
  return {
    Runs: timings.length,
    'First paint': both('first'),
    Result: both('ms'),
    'Solver, in the worst': Math.round(solver),
    'Worst input': ms < CUT_OFF_MS ? label : `**cut off**: ${label}`,
  };
}

export async function printViews(trips, runs, seed) {
  const host = await startHost();
  const browser = await chromium.launch({ executablePath: systemChromium() });
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true });
  await page.addInitScript(stopwatch, CUT_OFF_MS);
  await page.goto(host.url);
  await page.getByText('Ready offline').waitFor();
  await slowPageThread(page);

  const timings = {};
  for (const size of Object.keys(RESULTS)) {
    await page.evaluate(resetStorage, JSON.stringify(resultsOf(size)));
    for (const [name, [source, travel, sizes = USUAL_SIZES]] of trips) {
      if (!sizes.includes(size)) continue;
      const draw = draws({ seed: `${seed} ${name} ${size}`, share: 1 });
      for (const { label, ...input } of draw.several(runs, () => source(draw, size))) {
        const note = (row, times) => {
          timings[row] ??= {};
          timings[row][size] = [...(timings[row][size] ?? []), { ...times, label }];
        };
        await travel(player(page, host.url, note), input).catch((cause) => {
          if (!(cause instanceof CutOff)) throw new Error(`${name}: ${label}`, { cause });
        });
      }
    }
  }
  await browser.close();
  host.close();

  const rows = Object.entries(timings).flatMap(([row, sizes]) =>
    Object.entries(sizes).map(([size, timings]) => ({ name: `${row}, ${size}`, timings })),
  );
  await printTable('Views: median / worst ms', rows, (row) => cellsOf(row.timings));
}
