// The median and the worst time of every call, on inputs and rules drawn at random.
import { load } from 'make10';
import { CALLS } from './call-inputs.js';
import { draws } from './draws.js';
import { cpuMs, median, slowest, timed } from './meters.js';

const MOST_CALLS = 300;
/** A row draws no more inputs after this long. */
const ROW_MS = 1500;

function timeCalls(call, nextInput, { share }) {
  const timings = [];
  const end = cpuMs() + ROW_MS * share;
  const time = ({ args }) => timed(() => call(...args)).ms;
  while (timings.length === 0 || (timings.length < MOST_CALLS && cpuMs() < end)) {
    const input = nextInput();
    if (input) timings.push({ ...input, ms: time(input) });
  }
  // Short calls get a second pass, since the first ones ran before their code was optimised.
  for (const timing of timings) {
    if (timing.ms < 100) timing.ms = Math.min(timing.ms, time(timing));
  }
  return timings;
}

const counted = ([low, high]) => `, ${low === high ? low : `${low} to ${high}`} numbers`;

const row = ([call, ...variant], source, size) => ({
  name: [`\`${call}\``, ...variant].join(', ') + (size ? counted(size) : ''),
  async measure(settings) {
    const solver = await load();
    // Each call gets inputs of its own, so that the table as a whole tries more of them.
    const draw = draws({ ...settings, seed: `${settings.seed} ${call}` });
    const timings = timeCalls(solver[call], () => source(solver, draw, size ?? [2, 10]), settings);
    const worst = slowest(timings);
    return {
      Calls: timings.length,
      'Median ms': median(timings.map(({ ms }) => ms)),
      'Worst ms': worst.ms,
      'Worst input': worst.label,
    };
  },
});

export const CALL_ROWS = Object.entries(CALLS).flatMap(([key, [source, sizes = [undefined]]]) =>
  sizes.map((size) => row(key.split(', '), source, size)),
);
