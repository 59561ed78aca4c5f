import { expect, test } from 'vitest';
import { shortNames } from '../../web/plugins/word-names.ts';

test('a key is shortened only if nothing but the words declares or quotes it', () => {
  const words = `{ giveUp: 1, playAgain: 2, inOrder: 3, tooLong: 4, showModal: 5, nextRound: 6,
    onLoan: 7, newWay: pick('newWay'), plain: 8 }`;
  const rest = `words.giveUp; said?.playAgain; save({ inOrder: true }); refusal = 'tooLong';
    interface Dialog { showModal(): void } const { nextRound } = words; ({ ...onLoan })`;
  expect(shortNames(words, rest)).toEqual({ giveUp: 'a', playAgain: 'b' });
});

test('no two keys share a short name', () => {
  const keys = Array.from({ length: 200 }, (_, index) => `keyNo${index}: 0`);
  expect(new Set(Object.values(shortNames(keys.join(), ''))).size).toBe(200);
});
