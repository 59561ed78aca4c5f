// Ordinary work: puzzles drawn at random, or every puzzle of a game.
import assert from 'node:assert/strict';
import { hands } from '../../package/support.js';
import { allCardIdeas } from './chosen-rows.js';
import { allOperators, gameOf } from './draws.js';
import { slowest, timed } from './meters.js';
import { assertCorrect, assertIdeas, COUNTDOWN, EIGHT_TILES, written } from './puzzles.js';
import { peer, yardstick } from './rivals.js';

const LARGE_TILES = [25, 50, 75, 100];

/** As on the show: none to four large tiles, the rest small, and a target from 101 to 999. */
const rounds = (answer) => (solver, draw) => {
  const small = gameOf(solver, 'countdown').pool.filter((tile) => tile <= 10);
  return {
    puzzles: draw.several(3000, () => {
      const large = draw.take(LARGE_TILES, draw.between(0, 4));
      const numbers = [...large, ...draw.take(small, 6 - large.length)];
      return { numbers, target: draw.between(101, 999), rules: COUNTDOWN };
    }),
    call: (puzzle) => answer(solver, puzzle),
    check({ value, text, proven }, puzzle, theirs = value) {
      const away = (made) => Math.abs(made - puzzle.target);
      assert(proven && away(value) === away(theirs), `${written(puzzle)}: ${value}, ${theirs}`);
      assertCorrect(solver, { ...puzzle, target: value }, text);
    },
  };
};

function firstElseClosest(solver, puzzle) {
  const [first] = solver.solve(puzzle, { limit: 1 }).ideas;
  return first ? { value: puzzle.target, text: first.text, proven: true } : solver.closest(puzzle);
}

/** Neighbours share most of their tiles, which is what a peer's cache lives on. */
function everySelection() {
  const sets = LARGE_TILES.reduce(
    (made, tile) => made.flatMap((set) => [set, [tile, ...set]]),
    [[]],
  );
  return sets.flatMap((large) =>
    hands(1, 10, 6 - large.length)
      .filter((small) => small.every((tile, index) => tile !== small[index + 2]))
      .map((small) => ({ numbers: [...large, ...small.toReversed()], rules: COUNTDOWN })),
  );
}

function everyGame(solver, draw) {
  const all = everySelection();
  // A sample is whole runs of neighbours, so that the peer's cache still helps it.
  const runs = Array.from({ length: Math.ceil(all.length / 50) }, (_, index) => index * 50);
  const starts = draw.take(runs, draw.portion(runs.length)).sort((a, b) => a - b);
  const solved = new Map();
  return {
    puzzles: starts.flatMap((start) => all.slice(start, start + 50)),
    call: (setting) => solver.targets(setting, { from: 100, to: 999 }),
    check(verdicts, setting, theirs) {
      const marks = verdicts.map((verdict) => ({ solved: 1, impossible: 0 })[verdict]).join('');
      assert.equal(marks.length, 900, written(setting));
      if (theirs) assert.equal(marks, theirs, written(setting));
      solved.set(setting, marks.replaceAll('0', '').length);
      if (solved.size < all.length || setting !== all.at(-1)) return;
      assert.equal(
        [...solved.values()].reduce((a, b) => a + b),
        10_871_986,
      );
    },
  };
}

const SEARCHES = {
  solve: (solver, puzzle, found) => assertIdeas(solver, puzzle, found),
  closest(solver, puzzle, found) {
    // A value past the range of targets cannot be put to `check`.
    if (!found || Math.abs(Number(found.value)) > 1e12) return;
    assertCorrect(solver, { ...puzzle, target: found.value }, found.text);
  },
  rescue: (solver, puzzle, found) =>
    found && assertCorrect(solver, { ...puzzle, rules: found.rules }, found.text),
};

/** Tries each search on ten numbers of each costly kind, and keeps the slowest. */
function slowestCall(solver, draw) {
  const sixDigits = () => draw.numbers(10, 100_000, 999_999);
  const kinds = [
    () => ({ numbers: sixDigits() }),
    () => ({ numbers: draw.numbers(10, 1, 100), rules: { operators: allOperators(solver) } }),
    () => ({ numbers: sixDigits(), rules: draw.rules(solver) }),
    // Where values are dense, the search waits on memory more than it computes.
    () => ({ numbers: draw.numbers(10, 1, 100), target: draw.between(1e7, 1e9) }),
    () => ({
      numbers: draw.numbers(10, 1, 10_000),
      target: draw.between(1e8, 1e9),
      rules: { useAll: false },
    }),
  ];
  const trials = kinds.flatMap((kind) => Object.keys(SEARCHES).map((search) => ({ kind, search })));
  const { search, puzzle } = slowest(
    draw.several(trials.length, (index) => {
      const { kind, search } = trials[index];
      const puzzle = { target: draw.between(1e11, 1e12), ...kind() };
      const { ms, result } = timed(() => solver[search](puzzle));
      SEARCHES[search](solver, puzzle, result);
      return { search, puzzle, ms };
    }),
  );
  return {
    name: `The slowest call: \`${search}\` of ${written(puzzle)}`,
    warm: true,
    puzzles: [puzzle],
    call: solver[search],
    check: (found) => SEARCHES[search](solver, puzzle, found),
  };
}

export const RANDOM_ROWS = [
  {
    name: 'Countdown rounds, `closest` with its text',
    work: rounds((solver, puzzle) => solver.closest(puzzle)),
    rival: peer('closest'),
  },
  {
    name: 'Countdown rounds, the first answer or else the closest',
    work: rounds(firstElseClosest),
    rival: peer('closest'),
  },
  { name: 'Every Countdown game, `targets` 100 to 999', work: everyGame, rival: peer('targets') },
  { name: 'All ideas of every card hand to 24', work: allCardIdeas, rival: peer('fractions') },
  { name: 'The slowest call', work: slowestCall, rival: yardstick(EIGHT_TILES) },
];
