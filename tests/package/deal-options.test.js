import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'make10';

const solver = await load();

const countLarge = ({ numbers }) => numbers.filter((number) => number > 10).length;

/** Each option, with whether a puzzle honours it. */
const OPTIONS = [
  [{ level: 'hard' }, (puzzle) => solver.rate(puzzle).level === 'hard'],
  [{ target: 17 }, ({ target }) => target === 17],
  [{ rules: { inOrder: true } }, ({ rules }) => rules.inOrder],
  [{ rules: { useAll: false } }, ({ numbers, target }) => !numbers.includes(target)],
  [{ trick: 'trick/top-up' }, (puzzle) => solver.ladder(puzzle).trick.code === 'trick/top-up'],
  [{ large: 0 }, (puzzle) => countLarge(puzzle) === 0],
];

for (const { id, mostLarge } of solver.games()) {
  test(`${id} honours every option of a deal, or refuses it`, () => {
    const dealt = (options) => solver.deals(id, { count: 10, seed: 1, ...options });
    const most = [{ large: mostLarge }, (puzzle) => countLarge(puzzle) === mostLarge];
    for (const [options, honours] of [...OPTIONS, most]) {
      const puzzles = dealt(options);
      assert.ok(puzzles.length > 0 && puzzles.every(honours), JSON.stringify(options));
    }
    assert.throws(() => dealt({ large: mostLarge + 1 }), { code: 'bad-option' });
  });
}

test('270 of the 653 easy hands of 24 have no J, Q or K', () => {
  assert.equal(solver.deals('24', { count: 1000, seed: 1, level: 'easy', large: 0 }).length, 270);
});
