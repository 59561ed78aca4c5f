// What every call shares: facts and their words, checked input, and limits.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { load } from 'make10';
import { load as loadWordless } from 'make10/wordless';
import { catalogue } from 'make10/words/en';

const solver = await load();
const good = { numbers: [1, 1, 5, 8], target: 10 };

/** The first group of each match in the source files under these folders. */
const matchesIn = (folders, pattern) =>
  folders
    .map((folder) => join(import.meta.dirname, '../..', folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /\.([ch]pp|ts)$/.test(file) && !file.includes('/words/'))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(pattern)].map((match) => match[1]));

test('the catalogue words every fact, and nothing else', () => {
  const codes = new Set([
    ...matchesIn(['core', 'wasm/bindings'], /\bfact\(\s*"([^"]+)"/g),
    ...matchesIn(['wasm/package'], /'([a-z-]+\/[a-z-]+)'/g),
  ]);
  assert.deepEqual([...codes].sort(), Object.keys(catalogue).sort());
});

test('an error has its fact, with words or without', async () => {
  const fact = { code: 'not-a-number/typed', values: ['O'] };
  const error = { code: 'not-a-number', fact };
  assert.throws(() => solver.read('61O7'), { ...error, message: /^“O” isn’t a number\./ });
  const wordless = await loadWordless();
  assert.throws(() => wordless.read('61O7'), { ...error, message: fact.code });
});

test('a misspelt key, a callback that is none and a missing setting each get a code', () => {
  assert.throws(() => solver.solve({ ...good, rule: { inOrder: true } }), {
    code: 'bad-rules',
    message: /“rule”/,
  });
  assert.throws(() => solver.targets({ numbers: [1, 2], rule: {} }), { code: 'bad-rules' });
  for (const options of [{ onProgress: 5 }, { onStop: 'log' }, { efort: 2 }, 20]) {
    assert.throws(() => solver.solve(good, options), { code: 'bad-option' });
  }
  assert.throws(() => solver.map(), { code: 'not-a-number' });
  for (const call of Object.keys(solver)) {
    try {
      solver[call]();
    } catch (error) {
      assert.ok(error.code && error.fact, `${call}: ${error}`);
    }
  }
});

test('an error names the option at fault', async () => {
  const withRules = (rules) => () => solver.solve({ ...good, rules });
  for (const [option, code, call] of [
    ['seed', 'bad-option', () => solver.deal('24', {})],
    ['level', 'bad-option', () => solver.deal('24', { seed: 1, level: 'expert' })],
    ['trick', 'bad-option', () => solver.deal('24', { seed: 1, trick: 'luck' })],
    ['large', 'bad-option', () => solver.deal('24', { seed: 1, large: 5 })],
    ['count', 'bad-option', () => solver.deals('24', { seed: 1 })],
    ['count', 'bad-option', () => solver.deals('24', { seed: 1, count: 10_001 })],
    ['chess', 'unknown-game', () => solver.deals('chess', { seed: 1, count: 1 })],
    ['value', 'not-a-number', () => solver.points('countdown', 500, '503')],
    ['rules', 'bad-rules', withRules('in order')],
    ['steps', 'bad-rules', withRules({ steps: 'natural' })],
    ['operators', 'bad-rules', withRules({ operators: ['plus'] })],
    ['operators', 'bad-rules', withRules({ operators: 'add' })],
    ['useAll', 'bad-rules', withRules({ useAll: 1 })],
    ['language', 'bad-option', () => load({ language: 'Japanese' })],
  ]) {
    await assert.rejects(async () => call(), { code, message: new RegExp(`^[^“]*“${option}”`) });
  }
});

test('a puzzle that names a game is played by its rules', () => {
  const round = { game: 'countdown', numbers: [100, 75, 2, 10, 3, 8], target: 103 };
  assert.equal(solver.solve(round).ideas[0].text, '100 + 3');
  assert.equal(
    solver.check({ ...round, rules: { useAll: true } }, '100+3').outcome,
    'unused-number',
  );
  assert.throws(() => solver.solve({ ...round, game: 'chess' }), { code: 'unknown-game' });
});

test('every searching call keeps to its effort, and says why it stopped', () => {
  const numbers = [2, 3, 5, 7, 11, 13, 17, 19, 23];
  const hard = { numbers, target: 2750159 };
  const calls = {
    solve: (options) => solver.solve(hard, options),
    solvePlainly: (options) => solver.solvePlainly(hard, options),
    spellings: (options) => solver.spellings({ numbers, target: 100 }, numbers.join('+'), options),
    closest: (options) => solver.closest(hard, options),
    rescue: (options) => solver.rescue(hard, options),
    hints: (options) => solver.hints(hard, options),
    rate: (options) => solver.rate(hard, options),
    targets: (options) => solver.targets({ numbers }, { from: 2750150, to: 2750160, ...options }),
    deal: (options) => solver.deal('countdown', { level: 'hard', seed: 1, ...options }),
    deals: (options) => solver.deals('24', { count: 20, seed: 1, ...options }),
    map: (options) => solver.map({ target: 10 }, 0, 1, options),
  };
  for (const [name, call] of Object.entries(calls)) {
    const stops = [];
    call({ effort: 1e-5, onStop: (stop) => stops.push(stop) });
    assert.deepEqual(stops, ['budget'], name);
  }
  assert.equal(solver.solve(good).stopped, 'done');
});

test('the steps of a closest value open, however far it is', () => {
  const puzzle = {
    numbers: [999999, 999999, 999999],
    target: 1,
    rules: { operators: ['multiply'] },
  };
  const { value, text } = solver.closest(puzzle);
  for (const target of [value, Number(value)]) {
    assert.match(solver.steps({ ...puzzle, target }, text).lines[1], /= 999997000002999999$/);
    assert.deepEqual(solver.spellings({ ...puzzle, target }, text).texts, [text]);
  }
  assert.throws(() => solver.steps({ ...puzzle, target: 2e18 }, text), { code: 'bad-answer' });
});

test('targets takes a range of at most 10,000', () => {
  const setting = { numbers: [2, 50] };
  assert.deepEqual(solver.targets(setting, { from: 99, to: 100 }), ['impossible', 'solved']);
  assert.equal(solver.targets(setting, { from: 1, to: 10_000 }).length, 10_000);
  for (const range of [{ to: 10_000 }, { from: 5, to: 4 }, { from: 0.5 }]) {
    assert.throws(() => solver.targets(setting, range), { code: 'bad-option' });
  }
});

test('the operators’ rows have the names that the catalogue has', async () => {
  const { operators } = await import('make10/words/en');
  assert.deepEqual(
    solver.operators().map(({ name }) => name),
    Object.keys(operators),
  );
});
