import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'make10';

const solver = await load();

const LEVELS = ['easy', 'medium', 'hard'];
const dateOf = (day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);
const keyOf = ({ numbers, target }) => `${numbers.toSorted()} = ${target}`;

const dailies = (game, level, days) =>
  Array.from({ length: days }, (_, day) => solver.daily(game, dateOf(day), { level }));

test('a date has a puzzle at each level, and medium is the default', () => {
  for (const { id, rules } of solver.games()) {
    for (const level of LEVELS) {
      const puzzle = solver.daily(id, '2028-02-29', { level });
      assert.deepEqual([puzzle.game, puzzle.rules, puzzle.level], [id, rules, level]);
      assert.equal(solver.rate(puzzle).level, level);
    }
    assert.equal(solver.daily(id, '2028-02-29').level, 'medium');
  }
  for (const date of ['0001-01-01', '1999-12-31', '9999-12-31']) {
    assert.equal(solver.solve(solver.daily('make10', date)).verdict, 'solved');
  }
});

test('the day’s puzzle takes no other option, and is null when the effort runs out', () => {
  for (const options of [{ level: 'expert' }, { seed: 1 }, { large: 0 }, { rules: {} }]) {
    assert.throws(() => solver.daily('24', '2027-02-13', options), { code: 'bad-option' });
  }
  const stops = [];
  const options = { effort: 1e-5, onStop: (stop) => stops.push(stop) };
  assert.equal(solver.daily('24', '2027-02-13', options), null);
  assert.deepEqual(stops, ['budget']);
});

test('the 39 hard carriages each have a day, and then return in a new order', () => {
  const puzzles = dailies('make10', 'hard', 2 * 39);
  assert.equal(new Set(puzzles.slice(0, 39).map(keyOf)).size, 39);
  for (const [day, again] of puzzles.slice(39).entries()) {
    assert.equal(keyOf(again), keyOf(puzzles[day]));
    if (new Set(again.numbers).size > 1) assert.notDeepEqual(again.numbers, puzzles[day].numbers);
  }
});

test('Countdown has a new puzzle every day, whose target is never a tile', () => {
  const puzzles = dailies('countdown', 'easy', 1000);
  assert.equal(new Set(puzzles.map(keyOf)).size, 1000);
  for (const { numbers, target } of puzzles) assert.ok(!numbers.includes(target));
});

// Players share a day's puzzles, so a change to the model or the search must not move them unseen.
test('a date keeps its puzzles from one release to the next', () => {
  for (const [game, ...expected] of [
    ['make10', '5 2 4 4 = 10', '3 1 9 8 = 10', '8 7 3 4 = 10'],
    ['24', '10 12 3 1 = 24', '11 2 11 13 = 24', '9 5 2 7 = 24'],
    ['countdown', '9 4 100 5 3 7 = 213', '3 75 2 10 2 9 = 857', '4 7 1 2 7 25 = 313'],
    ['krypto', '5 18 22 2 14 = 5', '19 12 16 15 2 = 21', '17 15 12 22 1 = 24'],
    ['ticket100', '5 1 3 2 9 5 = 100', '7 2 8 8 0 4 = 100', '8 5 1 0 6 2 = 100'],
    ['fourfours', '4 4 4 4 = 1', '4 4 4 4 = 47', '4 4 4 4 = 33'],
  ]) {
    const puzzles = LEVELS.map((level) => solver.daily(game, '2027-01-04', { level }));
    assert.deepEqual(
      puzzles.map(({ numbers, target }) => `${numbers.join(' ')} = ${target}`),
      expected,
    );
  }
});
