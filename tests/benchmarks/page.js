// Times the built page in Chromium. docs/performance.md gives the method and the options.
import assert from 'node:assert/strict';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { installChromium } from '../runner/chromium.js';
import { printOpening } from './page/opening.js';
import { TRIPS } from './page/trips.js';
import { printViews } from './page/views.js';

const { values: options } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    seed: { type: 'string', default: '1' },
  },
});
const seed = Number(options.seed);
assert(Number.isInteger(seed), '--seed takes a whole number.');
const wanted = new RegExp(options.only, 'i');

installChromium();
console.log(`${cpus().length} × ${cpus()[0].model}, seed ${seed}`);
if (wanted.test('opening')) await printOpening();
const trips = Object.entries(TRIPS).filter(([name]) => wanted.test(`views: ${name}`));
await printViews(trips, seed);
