// Work with no rival: how time grows with the count of numbers, and the map of all carriages.
import assert from 'node:assert/strict';
import { load } from 'make10';
import { EVERY_OPERATOR } from '../../package/support.js';
import { megabytes, typicalMs } from './meters.js';
import { assertCorrect, primes, tiles } from './puzzles.js';

function closestMs(solver, puzzle) {
  const { value, text, proven } = solver.closest(puzzle);
  assert(proven);
  assertCorrect(solver, { ...puzzle, target: value }, text);
  return typicalMs(() => solver.closest(puzzle));
}

const growth = (noun, puzzleOf, targets) =>
  targets.map((target, index) => ({
    name: `${4 + index} ${noun} to ${target}`,
    async measure() {
      const solver = await load();
      const puzzle = puzzleOf(4 + index, target);
      let verdict;
      const ms = typicalMs(() => ({ verdict } = solver.solve(puzzle, { limit: 0 })));
      return {
        Verdict: verdict,
        ms,
        MB: megabytes(solver),
        '`closest`, ms': puzzle.numbers.length <= 8 ? closestMs(solver, puzzle) : undefined,
      };
    },
  }));

/** Targets well inside the numbers' range that they do not make, or that are hard to decide. */
export const GROWTH_ROWS = [
  ...growth('tiles', tiles, [101, 997, 9973, 99989, 987659, 9876553, 98765431]),
  ...growth('primes', primes, [43, 283, 1879, 17392, 199999, 2750159, 49979687]),
];

export const MAP_ROWS = [
  ['`+ − × ÷`', {}, 8147],
  ['`+ − × ÷`, in order', { inOrder: true }, 5878],
  ['Every operator', { operators: EVERY_OPERATOR }, 9987],
  ['Every operator, in order', { operators: EVERY_OPERATOR, inOrder: true }, 9934],
  ['Every operator, in order, to 719', { operators: EVERY_OPERATOR, inOrder: true }, 9544, 719],
].map(([name, rules, solvable, target = 10]) => ({
  name,
  async measure() {
    const solver = await load();
    const map = () => solver.map({ target, rules });
    const solved = map().filter(({ verdict }) => verdict === 'solved');
    assert.equal(solved.flatMap(({ carriages }) => carriages).length, solvable);
    return { Solvable: solvable, ms: typicalMs(map) };
  },
}));
