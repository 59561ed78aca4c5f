import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'make10';
import { catalogues } from 'make10/words/languages';

const puzzle = { numbers: [1, 1, 5, 8], target: 10 };
const { en, ...others } = catalogues;

test('a solver speaks the language that it was loaded with, and else English', async () => {
  for (const [language, message] of [
    [undefined, 'You haven’t used the 5.'],
    ['ja-JP', '5をまだ使っていません。'],
    ['zh', '5还没有用上。'],
    ['zh-Hant-TW', '5还没有用上。'],
  ]) {
    assert.equal((await load({ language })).check(puzzle, '1+1+8').message, message);
  }
});

test('errors and hints are in that language too', async () => {
  const solver = await load({ language: 'ja' });
  assert.throws(() => solver.read('61O7'), { message: /^「O」は数ではありません。/ });
  assert.equal(solver.hints(puzzle)[0], '途中で分数が必要です。');
});

test('a long value has its digits grouped, and a fraction does not', async () => {
  const solver = await load();
  const large = { numbers: [1000, 1234], target: 1 };
  assert.equal(solver.check(large, '1000×1234').message, 'That makes 1,234,000.');
  assert.equal(solver.check(large, '1000+1234').message, 'That makes 2234.');
  assert.equal(en['wrong-value']('−123456'), 'That makes −123,456.');
  assert.equal(en['wrong-value']('1/123456'), 'That makes 1/123456.');
});

test('a refusal names what is at fault, and its example works', async () => {
  for (const language of Object.keys(catalogues)) {
    const solver = await load({ language });
    for (const [text, fault] of [
      ['6127 to London 45', 'London'],
      ['6127 so 45', '45'],
    ]) {
      const message = new RegExp(`[“「]${fault}[”」].*1 1 5 8 = 10`);
      assert.throws(() => solver.read(text), { message });
    }
    assert.deepEqual(solver.read('1 1 5 8 = 10'), puzzle);
    const example = '1 + 4 = 5, 5 × 2 = 10';
    const check = (answer) => solver.check({ numbers: [1, 4, 2], target: 10 }, answer);
    for (const fault of ['cbrt', '%', '77']) {
      const { message } = check(`${fault}, (1+4)×2`);
      assert.ok(message.includes(fault) && message.includes(example), message);
    }
    assert.equal(check(example).outcome, 'correct');
  }
});

for (const [language, catalogue] of Object.entries(others)) {
  const { operators } = await import(`make10/words/${language}`);

  test(`${language}: every fact is a sentence of its own, with the values that English shows`, () => {
    assert.deepEqual(Object.keys(catalogue), Object.keys(en));
    for (const [code, sentence] of Object.entries(catalogue)) {
      if (code === 'hint/answer') continue;
      const takesOperator = /^\(operator\)/.test(en[code]);
      const values = takesOperator ? ['root'] : ['7', '613', '829'];
      const [said, english] = [sentence(...values), en[code](...values)];
      const shown = takesOperator ? [operators.root] : values.filter((it) => english.includes(it));
      for (const value of shown) assert.ok(said.includes(value), `${code} lacks ${value}`);
      assert.notEqual(said, english);
      assert.doesNotMatch(said, /undefined|\$\{/);
    }
  });
}
