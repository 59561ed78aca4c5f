import { beforeEach, expect, test, vi } from 'vitest';
import { gameOf, textOf } from '../../web/src/game/games.ts';
import { addressOf, linkIn, linkTo, parseLink } from '../../web/src/navigation/address.ts';
import { solver, useFreshDevice } from './support/device.js';

useFreshDevice();
beforeEach(() => void vi.stubGlobal('location', new URL('https://example.org/make10/')));

/** The puzzle that the page makes of a link. */
function puzzleAt(link) {
  const { game, text, target, rules } = parseLink(new URL(link).search).address;
  const read = solver.read(text, game.id);
  return {
    game: game.id,
    numbers: read.numbers,
    target: read.target ?? solver.readTarget(target),
    rules,
  };
}

const expectRoundTrip = (puzzle, view = 'solve') => {
  const link = linkTo(addressOf(puzzle, view));
  expect(puzzleAt(link), link).toEqual(puzzle);
};

test.each([
  ['countdown', [1, 2, 3, 4, 5, 6, 200], 500],
  ['krypto', [3, 8, 14, 2, 21, 9], 10],
  ['make10', [12, 34], 46],
  ['24', [1, 0, 1, 0], 2],
])('%s: %j to %i reads back from its link', (game, numbers, target) =>
  expectRoundTrip({ game, numbers, target, rules: gameOf(game).rules }),
);

test('any puzzle of any game reads back from its link, under any rules', () => {
  let state = 10;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pick = (list) => list[below(list.length)];
  for (const game of solver.games()) {
    const draws = [
      () => pick(game.pool),
      () => below(10),
      () => below(1000),
      () => below(27) - 13,
      () => below(2_000_001) - 1_000_000,
    ];
    for (let round = 0; round < 900; round++) {
      const kinds = [pick(draws), pick(draws)].slice(below(2));
      const count = below(3) ? 2 + (round % 9) : game.count;
      const rules = {
        operators: solver.operators().flatMap(({ name }) => (below(2) ? name : [])),
        inOrder: !below(2),
        useAll: !below(2),
        steps: pick(['any', 'whole', 'nonNegative', 'positive']),
      };
      const numbers = Array.from({ length: count }, () => pick(kinds)());
      const target = pick([...draws, () => game.target, () => -(10 ** 12)])();
      expectRoundTrip({ game: game.id, numbers, target, rules }, pick(['solve', 'play', 'check']));
    }
  }
});

test('a hand is written as its players would write it', () => {
  expect(textOf([6, 1, 2, 7], gameOf('make10'), 10)).toBe('6127');
  expect(textOf([3, 3, 8, 13], gameOf('24'), 24)).toBe('3 3 8 13');
});

test('every game’s entry survives its address, empty or not', () => {
  for (const { id } of solver.games()) {
    for (const text of ['', '1 2 3']) {
      const game = gameOf(id);
      const address = { game, rules: game.rules, target: '', text, view: 'solve', options: {} };
      expect(parseLink(new URL(linkTo(address)).search).address, id).toEqual(address);
    }
  }
});

const QUERY = '?n=1125&t=24&ops=add+subtract+power&view=play&vs=i1p';

test.each([
  [
    `Can you make 24 from 1 1 2 5? Rules: powers allowed.\nhttps://example.org/make10/${QUERY}`,
    QUERY,
  ],
  [`1125で24を作れる？https://another.example/${QUERY}。見て`, QUERY],
  [`(see https://example.org/make10/${QUERY}).`, QUERY],
  ['Really?yes: example.org/make10/?n=1158, I think', '?n=1158'],
  ['🟩 Easy: 0:05 https://another.example/?game=24&view=daily', '?game=24&view=daily'],
  ['6127 https://shop.example/?n=12', undefined],
  ['Can you make 10 from 1158?', undefined],
])('the link in %j is %s', (message, query) => expect(linkIn(message)).toBe(query));
