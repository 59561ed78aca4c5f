// Every view from tap to paint: takes each trip on drawn inputs, and prints its rows.
import { chromium } from '@playwright/test';
import { startHost } from '../../browser/support/host.js';
import { systemChromium } from '../../runner/chromium.js';
import { draws } from '../solver/draws.js';
import { printTable } from '../solver/markdown.js';
import { median, slowest } from '../solver/meters.js';
import { storeOf } from './inputs.js';
import { slowPageThread } from './slow-phone.js';
import { stopwatch } from './stopwatch.js';

const INPUTS = 5;
const SIZES = ['small', 'large'];
/** A quick player's time between two taps. */
const PAUSE_MS = 150;
/** A wait that lasts this long ends its trip, and is shown as its row's worst. */
const CUT_OFF_MS = 15_000;

class CutOff extends Error {}

/** What a trip can do. `note` is given each row's times. */
function player(page, url, store, note) {
  async function record(rows, times) {
    for (const [index, row] of rows.entries()) note(row, times[index]);
    if (times.some(({ ms }) => ms >= CUT_OFF_MS)) throw new CutOff();
    await page.waitForTimeout(PAUSE_MS);
  }
  const act = async (action, rows = {}) =>
    record(
      Object.keys(rows),
      await page.evaluate((args) => time(...args), [action, Object.values(rows)]),
    );
  return {
    async open(query, row) {
      // From another page of the site, since the last trip's page saves as it closes.
      await page.goto(`${url}notices.txt`);
      await page.evaluate((store) => localStorage.setItem('make10', store), store);
      await page.goto(url + query);
      if (row) await record([row], await page.evaluate(() => opened));
      await page.getByText('Ready offline').waitFor();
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

export async function printViews(trips, seed) {
  const host = await startHost();
  const browser = await chromium.launch({ executablePath: systemChromium() });
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true });
  await page.addInitScript(stopwatch, CUT_OFF_MS);
  await page.goto(host.url);
  await page.getByText('Ready offline').waitFor();
  await slowPageThread(page);

  const timings = {};
  for (const [name, [source, travel]] of trips) {
    for (const size of SIZES) {
      const draw = draws({ seed: `${seed} ${name} ${size}`, share: 1 });
      for (const { label, ...input } of draw.several(INPUTS, () => source(draw, size))) {
        const note = (row, times) => {
          timings[row] ??= {};
          timings[row][size] = [...(timings[row][size] ?? []), { ...times, label }];
        };
        await travel(player(page, host.url, storeOf(input.game, size), note), input).catch(
          (cause) => {
            if (!(cause instanceof CutOff)) throw new Error(`${name}: ${label}`, { cause });
          },
        );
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
