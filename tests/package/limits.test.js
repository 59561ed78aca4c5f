import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'make10';
import { EVERY_OPERATOR } from './support.js';

const good = { numbers: [1, 1, 5, 8], target: 10 };

test('a bad puzzle throws a code and a message, and the solver works afterwards', async () => {
  const solver = await load();
  const bad = [
    ['not-a-number', undefined],
    ['not-a-number', { numbers: '1158', target: 10 }],
    ['not-a-number', { numbers: [1, '2'], target: 10 }],
    ['not-a-number', { numbers: [1, 2.5], target: 10 }],
    ['not-a-number', { numbers: new Array(4), target: 10 }],
    ['not-a-number', { numbers: [1, 2] }],
    ['too-few-numbers', { numbers: [1], target: 1 }],
    ['too-many-numbers', { numbers: new Array(1e6).fill(1), target: 1 }],
    ['number-out-of-range', { numbers: [2 ** 32 + 5, 5], target: 10 }],
    ['number-out-of-range', { numbers: [Infinity, 5], target: 10 }],
    ['target-out-of-range', { ...good, target: 1e12 + 1 }],
    ['bad-rules', { ...good, rules: { operators: ['modulo'] } }],
    ['bad-rules', { ...good, rules: { operators: 'add' } }],
    ['bad-rules', { ...good, rules: { steps: 'odd' } }],
    ['bad-rules', { ...good, rules: { inOrder: 'false' } }],
    ['bad-rules', { ...good, rules: { inorder: true } }],
    ['bad-rules', { ...good, inOrder: true }],
  ];
  for (const [code, puzzle] of bad) {
    for (const call of ['solve', 'closest', 'rescue', 'hints', 'difficulty']) {
      assert.throws(() => solver[call](puzzle), { code, message: /\w/ }, `${call}: ${code}`);
    }
    assert.throws(() => solver.check(puzzle, '1'), { code });
  }
  for (const options of [{ limit: -1 }, { limit: 1.5 }, { limit: '3' }, { effort: 0 }]) {
    assert.throws(() => solver.solve(good, options), { code: 'bad-option' });
  }
  assert.throws(() => solver.read('1158', 'chess'), { code: 'unknown-game' });
  assert.throws(() => solver.deal('24'), { code: 'bad-option' });
  assert.throws(() => solver.read('1 2 \ud83d'), { message: '“\ufffd” isn’t a number.' });
  assert.throws(() => solver.map(good, 2, 2), { code: 'bad-option' });
  assert.equal(solver.solve(good).verdict, 'solved');
});

test('a huge paste is refused without reaching the memory', async () => {
  const solver = await load();
  const before = solver.memory();
  const paste = '1+'.repeat(5e6);
  assert.throws(() => solver.read(paste), { code: 'too-long' });
  assert.match(solver.check(good, paste).message, /500 characters/);
  assert.equal(solver.memory(), before);
});

test('100,000 solves and refusals do not grow the memory', async () => {
  const solver = await load();
  const before = solver.memory();
  for (let round = 0; round < 100_000; round++) {
    const { numbers } = solver.read(String(round % 10_000).padStart(4, '0'));
    solver.solve({ numbers, target: 10 });
    if (round % 2) assert.throws(() => solver.solve({ numbers, target: 0.5 }));
  }
  assert.equal(solver.memory(), before);
});

test('the hungriest searches stay within 128 MB, and say that they are not complete', async () => {
  const solver = await load();
  const numbers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const every = { operators: EVERY_OPERATOR };
  for (const puzzle of [
    { numbers, target: 100 },
    { numbers, target: 100, rules: every },
    {
      numbers: numbers.map((number) => 990_000 + 37 * number ** 2),
      target: 999_999_999_989,
      rules: every,
    },
  ]) {
    const { verdict, complete } = solver.solve(puzzle, { limit: Infinity, effort: 0.5 });
    assert.notEqual(verdict, 'impossible');
    assert.equal(complete, false);
  }
  assert.ok(solver.memory() <= 128 * 2 ** 20);
  assert.equal(solver.solve(good).verdict, 'solved');
});
