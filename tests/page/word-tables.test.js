import { expect, test } from 'vitest';
import { packTables, tableMaker } from '../../web/plugins/word-tables.ts';

const SOURCE = `
  const short = 'short', more = { a: 1, b: 2 };
  const words = {
    plain: 'a: b', /* a comment: */ 24: (1, 2), 'hint/need': (what) => ({ what, twice: what + what }),
    short,
    found(count) { return count + 1; },
    inner: { yes: 'はい', no: 'いいえ', },
    spread: { ...more, c: 3 },
    spaced: { 'two words': 1, other: 2 },
    computed: { [short]: 1, other: 2 },
    lazy: { get now() { return short; }, other: 2 },
  };`;

const run = (code) => new Function(`${code}; return words;`)();
const shown = (words) => JSON.stringify(words, (_, it) => (it instanceof Function ? it(2) : it));

test.each([[[]], [['a b', 'yes no']]])('packed words are the same objects, given %j', (known) => {
  const packed = packTables(SOURCE, known);
  expect(packed).not.toContain('yes:');
  expect(packed.includes('yes no')).toBe(known.length === 0);
  expect(shown(run(tableMaker(known) + packed))).toBe(shown(run(SOURCE)));
});
