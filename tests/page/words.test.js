import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setLocale, signed } from '../../web/src/words/format.ts';
import { languageFor, languages } from '../../web/src/words/languages.ts';
import { speak } from '../../web/src/words/speech.ts';
import { solver } from './support/device.js';

const folder = new URL('../../web/src/words/', import.meta.url);
const spoken = Object.keys(languages);

async function wordsIn(language) {
  const { default: words } = await import(`../../web/src/words/${language}.ts`);
  setLocale(words.locale);
  return words;
}

test('the first language that the page speaks is taken, and else English', () => {
  expect(languageFor([undefined, 'tlh', 'en-AU'])).toBe('en');
  expect(languageFor(['constructor', { damaged: true }])).toBe('en');
  for (const language of spoken) {
    expect(languageFor(['tlh', `${language}-XX`, 'en'])).toBe(language);
  }
});

test('each file of words has its row, and each row its file', () => {
  const files = readdirSync(folder).filter((name) => /^..\.ts$/.test(name));
  expect(files.sort()).toEqual(spoken.map((it) => `${it}.ts`).sort());
});

test('every translation is held to the type of the English words', () => {
  const held = (language) =>
    readFileSync(new URL(`${language}.ts`, folder), 'utf8').includes('} satisfies Words;');
  expect(spoken.filter((language) => !held(language))).toEqual(['en']);
});

test('a number has a real minus sign, and is grouped from five digits', () => {
  setLocale('en-GB');
  const numbers = [-9999, 2027, 10_000, -(10n ** 12n)];
  expect(numbers.map(signed)).toEqual(['−9999', '2027', '10,000', '−1,000,000,000,000']);
});

test.each([
  ['en', 'minus 4 over 5 minus 3 to the power of 2'],
  ['ja', 'マイナス 5分の4 ひく 3 の2乗'],
  ['zh', '负 5分之4 减 3 的2次方'],
])('%s reads a negative, a fraction and a power in its own order', async (language, said) => {
  const { speech } = await wordsIn(language);
  expect(speak('−4/5 − 3^2', speech)).toBe(said);
});

test.each(spoken)(
  'in %s, the name of the field may be typed before a carriage',
  async (language) => {
    const { games } = await wordsIn(language);
    expect(solver.read(`${games.make10.label} 6127`)).toEqual({ numbers: [6, 1, 2, 7] });
  },
);
