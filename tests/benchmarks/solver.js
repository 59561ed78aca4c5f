// Times the built package, warm and on one thread. docs/performance.md explains the options.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { load } from 'make10';
import { EVERY_OPERATOR } from '../package/support.js';
import { COUNTDOWN, PRIMES, ROWS, TILES } from './solver-rows.js';

const { values: options } = parseArgs({
  options: {
    'countdown-peer': { type: 'string' },
    'fractions-peer': { type: 'string' },
    only: { type: 'string', default: '' },
  },
});

const ROUNDS = 9;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const figure = (value) => value && Number(value.toPrecision(3));
const megabytes = (solver) => figure(solver.memory() / 2 ** 20);
const share = (ratio) => (ratio < 0.7 ? `1/${figure(1 / ratio)}` : `${figure(ratio)}×`);

function milliseconds(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/** Runs for long enough that the optimising compiler has finished with the code. */
function warm(run) {
  for (let spent = 0; spent < 500; ) spent += milliseconds(run);
}

function execute(commandLine, more, input) {
  const [program, ...args] = commandLine.split(' ');
  return execFileSync(program, [...args, ...more], { input, encoding: 'utf8' });
}

/** Each returns the milliseconds of one checked run. */
const RIVALS = {
  plain: ({ run }, solver) => milliseconds(() => run(solver)),
  countdown: ({ puzzle, solved }) =>
    milliseconds(() => {
      const printed = execute(options['countdown-peer'], [puzzle.target, ...puzzle.numbers]);
      assert.equal(printed.trim() !== '', solved);
    }),
  fractions({ puzzles, ideas }) {
    const lines = puzzles.map(({ numbers, target }) => `${[target, ...numbers].join(' ')}\n`);
    const [count, time] = execute(options['fractions-peer'], [], lines.join('')).split(' ');
    assert.equal(Number(count), ideas);
    return Number(time);
  },
};

async function compare({ name, rival, most, ...row }) {
  const solver = await load();
  const run = row.prepare?.(solver) ?? (() => row.run(solver));
  const present = rival.kind === 'plain' || options[`${rival.kind}-peer`];
  warm(run);
  // Taking turns puts both under the same passing load.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    theirs: present && RIVALS[rival.kind](rival, solver),
    ours: median([run, run, run].map(milliseconds)),
  }));
  const [ours, theirs] = ['ours', 'theirs'].map((side) => median(rounds.map((each) => each[side])));
  const ratio = median(rounds.map((each) => each.ours / each.theirs));
  return {
    work: name,
    ms: figure(ours),
    steps: run(),
    MB: megabytes(solver),
    ...(present && {
      rival: rival.kind,
      'its ms': figure(theirs),
      ratio: share(ratio),
      aim: share(most),
      met: ratio <= most,
    }),
  };
}

async function measure(name, task) {
  const solver = await load();
  const run = () => task(solver);
  warm(run);
  const ms = figure(median([run, run, run].map(milliseconds)));
  return { work: name, ms, MB: megabytes(solver), result: run() };
}

/** Targets well inside the numbers' range that they do not make, or that are hard to decide. */
const GROWTH = [
  ['Countdown', TILES, COUNTDOWN, [101, 997, 9973, 99989, 987659, 9876553, 98765431]],
  ['fractions', PRIMES, {}, [43, 283, 1879, 17392, 199999, 2750159, 49979687]],
];

function* otherWork() {
  for (const [game, numbers, rules, targets] of GROWTH) {
    for (const [index, target] of targets.entries()) {
      const puzzle = { numbers: numbers.slice(0, 4 + index), target, rules };
      const name = `${game}, ${puzzle.numbers.length} numbers to ${target}`;
      yield [`verdict: ${name}`, (solver) => solver.solve(puzzle, { limit: 0 }).verdict];
      if (index < 2 || index > 4) continue;
      yield [
        `closest: ${name}`,
        (solver) => {
          const { value, text, proven } = solver.closest(puzzle);
          assert.equal(solver.check({ ...puzzle, target: value }, text).outcome, 'correct');
          return proven ? value : `${value}, unproven`;
        },
      ];
    }
  }
  for (const [name, rules, solvable] of [
    ['any order', {}, 8147],
    ['in order', { inOrder: true }, 5878],
    ['every operator', { operators: EVERY_OPERATOR }, 9987],
    ['every operator, in order', { operators: EVERY_OPERATOR, inOrder: true }, 9934],
  ]) {
    yield [
      `map: ${name}`,
      (solver) => {
        const solved = solver
          .map({ target: 10, rules })
          .filter((each) => each.verdict === 'solved');
        assert.equal(solved.flatMap((each) => each.carriages).length, solvable);
        return solvable;
      },
    ];
  }
}

console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
const compared = [];
for (const row of ROWS) if (row.name.includes(options.only)) compared.push(await compare(row));
if (compared.length > 0) console.table(compared);

const measured = [];
for (const [name, task] of otherWork()) {
  if (name.includes(options.only)) measured.push(await measure(name, task));
}
if (measured.length > 0) console.table(measured);
