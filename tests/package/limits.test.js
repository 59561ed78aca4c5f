import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'make10';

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
  assert.throws(() => solver.read('1 2 \ud83d'), { message: /^“\ufffd” isn’t a number\./ });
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

// The linker lets the memory grow to 128 MB, and an allocation past that aborts the module. So this
// holds the searches to a lower mark, which leaves room for what the arena does not count.
test('the hungriest searches stop themselves, well short of the end of the memory', async () => {
  const solver = await load();
  const numbers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const rules = { operators: solver.operators().map(({ name }) => name) };
  const endless = { limit: Infinity, effort: 10 };

  const crowded = solver.solve({ numbers: new Array(10).fill(4), target: 1, rules }, endless);
  assert.deepEqual([crowded.verdict, crowded.complete], ['solved', false]);
  solver.solve({ numbers, target: 100 }, endless);
  const { texts } = solver.spellings(
    { numbers: [2, 2, 4, 2, 9], target: 24, rules: { ...rules, useAll: false } },
    '2+4+2*9',
    endless,
  );
  assert.ok(texts.length > 1);
  const large = numbers.map((number) => 990_000 + 37 * number ** 2);
  const far = solver.solve({ numbers: large, target: 999_999_999_989 }, { effort: 0.5 });
  assert.deepEqual([far.verdict, far.stopped], ['undecided', 'budget']);

  assert.ok(solver.memory() > 32 * 2 ** 20, 'These searches no longer strain the memory.');
  assert.ok(solver.memory() <= 120 * 2 ** 20, `${solver.memory()} bytes`);
  assert.equal(solver.solve(good).verdict, 'solved');
});

test('a search that is resumed goes on from where it stopped', async () => {
  const solver = await load();
  const puzzle = { numbers: [11, 23, 37, 41, 59, 67, 71, 89], target: 99_999_989 };
  const unbroken = solver.solve(puzzle, { limit: 1 });
  const options = { limit: 1, effort: (0.6 * unbroken.work) / 300e6 };
  assert.equal(solver.solve(puzzle, options).stopped, 'budget');
  assert.equal(solver.solve(puzzle, options).stopped, 'budget', 'It starts afresh unless asked.');
  solver.solve(good);
  const verdicts = [1, 2, 3].map(() => solver.solve(puzzle, { ...options, resume: true }).verdict);
  assert.equal(verdicts.at(-1), unbroken.verdict);
});

test('closest and rescue are resumed too', async () => {
  const solver = await load();
  const numbers = [68_123, 1217, 4041, 9111, 1387, 6055, 82];
  const near = { numbers, target: 102_971_095_111 };
  const whole = {
    numbers: [2, 3, 5, 7, 11, 13, 17, 19],
    target: 9_999_991,
    rules: { steps: 'whole' },
  };
  for (const [call, puzzle, effort] of [
    [solver.closest, near, 0.01],
    [solver.rescue, whole, 0.01],
  ]) {
    const tries = (resume) =>
      Array.from({ length: 12 }, () => call(puzzle, { effort, resume })?.stopped);
    assert.ok(!tries(false).includes('done'));
    assert.equal(tries(true).at(-1), 'done');
  }
});

test('onProgress may make the same call that it hears from', async () => {
  const solver = await load();
  const puzzle = { numbers: [2, 3, 5, 7, 11, 13, 17, 19, 23], target: 2_750_159 };
  const heard = new Set();
  const onProgress = () =>
    heard.add(solver.solve({ numbers: [1, 1, 5, 8], target: 10 }).ideas[0].text);
  for (let round = 0; round < 30; round++) {
    assert.equal(solver.solve(puzzle, { limit: 0, onProgress }).verdict, 'impossible');
  }
  assert.deepEqual([...heard], ['8 ÷ (1 − 1 ÷ 5)']);
});

test('calls made from onProgress share the memory with the call that they interrupt', async () => {
  const solver = await load();
  const puzzle = { numbers: [2, 3, 5, 7, 11, 13, 17, 19, 23, 29], target: 100 };
  const solve = (onProgress) => solver.solve(puzzle, { limit: 10_000, onProgress });
  const alone = solve();
  const inner = [];
  // Late in the outer call, it holds most of the memory.
  const late = (0.8 * alone.work) / 300e6;
  const onProgress = (share) => share > late && inner.length < 2 && inner.push(solve());
  assert.equal(solve(onProgress).verdict, 'solved');
  assert.ok(inner.length > 0 && inner.every(({ verdict }) => verdict === 'solved'));
  assert.ok(solver.memory() <= 120 * 2 ** 20, `${solver.memory()} bytes`);

  const withoutEnd = () =>
    solver.solve(puzzle, { effort: 0.01, limit: 10_000, onProgress: withoutEnd });
  assert.throws(withoutEnd, { code: 'bad-option', message: /nested/ });
  assert.deepEqual(solve(), alone);
});

test('closest survives an interval of values that ends at zero', async () => {
  const solver = await load();
  const operators = solver.operators().map(({ name }) => name);
  const rules = { operators, useAll: false, steps: 'whole' };
  const setting = { numbers: [5, 4, 7, 7, 0, 1], rules };
  const { value, text } = solver.closest({ ...setting, target: 610_859 });
  assert.equal(solver.check({ ...setting, target: value }, text).outcome, 'correct');
  assert.ok(Math.abs(value - 610_859) < 100, `${value}`);
});

test('spellings that fill the memory say so, and the solver works afterwards', async () => {
  const solver = await load();
  const operators = solver.operators().map(({ name }) => name);
  const puzzle = { numbers: [2, 2, 4, 2, 9], target: 24, rules: { operators, useAll: false } };
  const found = solver.spellings(puzzle, '2+4+2*9', { effort: 100, limit: Infinity });
  assert.deepEqual([found.complete, found.stopped], [false, 'memory']);
  assert.equal(solver.solve(good).verdict, 'solved');
});
