import { beforeEach, expect, test, vi } from 'vitest';
import { ask, puzzleOf, solver } from './support/device.js';
import { openLink, Phone, play, playPuzzle, settle, usePhones } from './support/phone.js';

usePhones();

let tab;
beforeEach(async () => {
  tab = await new Phone().openTab();
});

const claim = { seconds: 42, hints: 1, peeked: false, answer: '8÷(1−1÷5)', id: 'k3f9x' };
const gaveUp = { seconds: 90, hints: 0, peeked: false, answer: '' };
const puzzle = puzzleOf([1, 1, 5, 8]);
const countdown = (target) => puzzleOf([100, 7, 3, 4, 9, 2], target, {}, 'countdown');

async function friendsTab() {
  await settle();
  return new Phone().openTab();
}

test('results travel as letters and digits, whatever is stuck on or shouted', () => {
  const code = tab.writeClaims([claim, gaveUp]);
  expect(code).toMatch(/^[a-z\d]+$/);
  for (const text of [code, `${code}).`, `${code}。`, `${code} see?`, code.toUpperCase()]) {
    expect(tab.readClaims(text)).toEqual([claim, gaveUp]);
  }
});

test('a code that is cut short anywhere is damaged', () => {
  const code = tab.writeClaims([claim]);
  for (let length = 0; length < code.length; length++) {
    expect(tab.readClaims(code.slice(0, length))).toBeUndefined();
  }
});

test.each([
  '[[-1,0,0,""]]',
  '[["<b>",0,0,""]]',
  '[[1e99,0,0,""]]',
  '[[1,0.5,0,""]]',
  '[[1,0,0,{}]]',
  '[[1,0,0,"",7]]',
  '[[1,0,0,""],null]',
  '{}',
])('a code that holds %s is damaged', (json) => {
  const code = (text) => BigInt(`0x${Buffer.from(text).toString('hex')}`).toString(36);
  expect(tab.readClaims(code('[[1,0,0,""]]'))).toHaveLength(1);
  expect(tab.readClaims(code(json))).toBeUndefined();
});

const scoreOf = async (puzzle, answer, seconds = 42) =>
  (await tab.readScores(ask, puzzle, tab.writeClaims([{ ...claim, answer, seconds }])))?.[0];

test('an answer counts only when the solver bears it out', async () => {
  expect(await scoreOf(puzzle, claim.answer)).toMatchObject({ solved: true, seconds: 42 });
  expect(await scoreOf(puzzle, '')).toMatchObject({ solved: false });
  for (const answer of ['5+5', '8+1+1', '8+5-1-1', '<img src=x>', '9'.repeat(1200)]) {
    expect(await scoreOf(puzzle, answer)).toBeUndefined();
  }
});

test('a near miss in Countdown scores as on the show', async () => {
  const points = async (answer) => (await scoreOf(countdown(703), answer))?.points;
  expect(await points('100*7+3')).toBe(10);
  expect(await points('100*7-2')).toBe(7);
  expect(await points('100*7-4')).toBe(5);
  expect(await points('100*7-9')).toBeUndefined();
  expect(await points('100*7+5')).toBeUndefined();
});

test('in Countdown to 711, 712 in 0:23 beats 716 in 0:03', async () => {
  const closer = await scoreOf(countdown(711), '100*7+9+3', 23);
  const quicker = await scoreOf(countdown(711), '100*7+9+3+4', 3);
  expect([tab.compare(closer, quicker), tab.compare(quicker, closer)]).toEqual([1, -1]);
});

test('the better answer wins, then the fewer hints, then the time', () => {
  const exact = { solved: true, points: 10, distance: 0, hints: 0 };
  const ranked = [
    { ...exact, seconds: 50 },
    { ...exact, seconds: 60 },
    { ...exact, hints: 1, seconds: 5 },
    { solved: false, points: 7, distance: 2, hints: 0, seconds: 4 },
    { solved: false, points: 5, distance: 6, hints: 0, seconds: 3 },
    { ...exact, seconds: 1, peeked: true },
    { solved: false, hints: 0, seconds: 1 },
  ];
  expect([...ranked].reverse().sort((one, other) => tab.compare(other, one))).toEqual(ranked);
  const decided = ranked.slice(1, 4).map((it) => tab.helpDecided(ranked[0], it));
  expect(decided).toEqual([false, true, false]);
  expect(tab.compare(ranked.at(-1), { solved: false, hints: 3, seconds: 99 })).toBe(0);
});

test('both sides name the same winner, after a replay and from either link', async () => {
  const challenge = tab.challengeLink(await playPuzzle(tab, puzzle, 2));
  await playPuzzle(tab, puzzle, 99, '');
  const friend = await friendsTab();
  await playPuzzle(friend, puzzle, 53);
  const seen = await openLink(friend, puzzle, challenge);
  const reply = friend.challengeLink(seen.you, seen.friend);
  expect(seen.lead).toBe(-1);
  expect(await openLink(friend, puzzle, reply)).toMatchObject({ lead: -1, friend: { seconds: 2 } });
  expect(await openLink(tab, puzzle, reply)).toMatchObject({ lead: 1, you: { seconds: 2 } });
  expect((await openLink(tab, puzzle, challenge)).friend).toBeUndefined();
});

test('against the clock, declaring at once does not beat a real 0:16', async () => {
  const puzzle = countdown(703);
  const playTimed = async (who, seconds) =>
    play(who, await who.openPuzzle(ask, puzzle, true), seconds, '100*7+3');
  const challenge = tab.challengeLink(await playTimed(tab, 16));
  const friend = await friendsTab();
  await playTimed(friend, 0);
  const seen = await openLink(friend, puzzle, challenge);
  expect(seen.lead).toBe(0);
  expect((await openLink(tab, puzzle, friend.challengeLink(seen.you, seen.friend))).lead).toBe(0);
  expect(friend.compare(seen.you, { ...seen.friend, hints: 1 })).toBe(1);
  expect(friend.helpDecided(seen.friend, { ...seen.you, hints: 1 })).toBe(false);
});

test('a friend with the very same result draws, and is not taken for oneself', async () => {
  const challenge = tab.challengeLink(await playPuzzle(tab, puzzle, 7));
  const friend = await friendsTab();
  await playPuzzle(friend, puzzle, 7);
  expect((await openLink(friend, puzzle, challenge)).lead).toBe(0);
});

test('last night’s puzzle of the day meets a challenge the next morning', async () => {
  vi.setSystemTime('2027-03-01T21:00');
  const playDaily = async (who, seconds) =>
    play(who, await who.openDaily(ask, 'make10', '2027-03-01', 'medium'), seconds);
  const challenge = tab.challengeLink(await playDaily(tab, 40));
  const friend = await friendsTab();
  await playDaily(friend, 20);
  vi.setSystemTime('2027-03-02T07:30');
  const seen = await openLink(friend, solver.daily('make10', '2027-03-01'), challenge);
  expect(seen).toMatchObject({ lead: 1, you: { seconds: 20 }, friend: { seconds: 40 } });
});
