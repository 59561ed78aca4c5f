// The median and the worst time of every call, on inputs and rules drawn at random.
import { runInNewContext } from 'node:vm';
import { load } from 'make10';
import { draws } from './draws.js';
import { times } from './markdown.js';
import { cpuMs, median, slowest, timed } from './meters.js';
import { SEVEN_TILES } from './puzzles.js';
import { yardstick } from './rivals.js';
import { CALLS, LARGEST } from './width-calls.js';

const MOST_CALLS = 300;
/** A row draws no more inputs after this long. */
const ROW_MS = 1500;
/** A row that is still running after this long by the clock is cut off in mid-call. */
const CUT_OFF_MS = 15_000;

function timeCalls(solver, call, nextInput, { share }) {
  const timings = [];
  const end = cpuMs() + ROW_MS * share;
  let running;
  function once({ args, label }) {
    running = { label, start: cpuMs() };
    const { ms } = timed(() => solver[call](...args));
    running = undefined;
    return ms;
  }
  function loop() {
    while (timings.length === 0 || (timings.length < MOST_CALLS && cpuMs() < end)) {
      const input = nextInput();
      if (input) timings.push({ ...input, ms: once(input) });
    }
    // Short calls get a second pass, since the first ones ran before their code was optimised.
    for (const timing of timings) {
      if (timing.ms < 100) timing.ms = Math.min(timing.ms, once(timing));
    }
  }
  try {
    runInNewContext('loop()', { loop }, { timeout: CUT_OFF_MS });
  } catch (error) {
    // Either ending is shown as the row's worst, and a failure also fails the run.
    const cutOff = error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    if (!cutOff) process.exitCode = 1;
    const { label = 'between calls', start = cpuMs() } = running ?? {};
    const ending = cutOff ? 'cut off' : error.message;
    timings.push({ label: `**${ending}**: ${label}`, ms: cpuMs() - start, unfinished: true });
  }
  return timings;
}

const counted = ([low, high]) => `, ${low === high ? low : `${low} to ${high}`} numbers`;

const row = (call, source, size, asked) => ({
  name: `\`${call}\`${size ? counted(size) : ''}${asked ? `, ${asked}` : ''}`,
  async measure(settings) {
    const solver = await load();
    // Each call gets inputs of its own, so that the table as a whole tries more of them.
    const draw = draws({ ...settings, seed: `${settings.seed} ${call}` });
    const timings = timeCalls(solver, call, () => source(solver, draw, size ?? [2, 10]), settings);
    const worst = timings.find(({ unfinished }) => unfinished) ?? slowest(timings);
    const theirs = size?.[1] === 4 ? yardstick(SEVEN_TILES).run([], settings.peers) : undefined;
    return {
      Calls: timings.length,
      'Median ms': median(timings.map(({ ms }) => ms)),
      'Worst ms': worst.ms,
      'Against 7 tiles': theirs && times(worst.ms / theirs.ms),
      'Worst input': worst.label,
    };
  },
});

export const WIDTH_ROWS = [
  ...Object.entries(CALLS).flatMap(([call, [source, sizes = [undefined]]]) =>
    sizes.map((size) => row(call, source, size)),
  ),
  ...LARGEST.map((it) => row(...it)),
];
