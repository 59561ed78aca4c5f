import { beforeEach, expect, test } from 'vitest';
import { ask, gameOf, puzzleOf, solver } from './support/device.js';
import { DAY, Phone, pass, play, playPuzzle, settle, usePhones } from './support/phone.js';

usePhones();

let phone;
let tab;
beforeEach(async () => {
  phone = new Phone();
  tab = await phone.openTab();
});

const game = gameOf('make10');
const puzzle = puzzleOf([1, 1, 5, 8]);
const open = (it = puzzle) => tab.openPuzzle(ask, it, tab.today());

const practise = (choice, rules = {}, where = tab) =>
  where.nextRound(
    ask,
    { game, rules: { ...game.rules, ...rules }, target: 10, ...choice },
    tab.today(),
  );

async function begun() {
  const round = tab.openRound(await open());
  tab.begin(round);
  return round;
}

test('the clock counts a stretch once, whichever tabs show it, and not a sleep', async () => {
  const round = await begun();
  const since = Date.now();
  for (const seconds of [5, 1, 7500, -9000]) {
    pass(seconds);
    tab.countTime(round, since);
  }
  expect(tab.secondsOf(tab.openRound(round.id))).toBe(6);
});

test('a round ends once, with what was saved and not what a stale view holds', async () => {
  const stale = await begun();
  tab.takeHint(stale);
  tab.takeHint(stale);
  await play(tab, stale.id);
  tab.finish(stale);
  expect(tab.allResults()).toMatchObject([{ solved: true, hints: 2, ended: Date.now() }]);
});

test('help seen elsewhere counts, in any order, under any rules, however long ago', async () => {
  tab.noteHints(puzzleOf([8, 5, 1, 1]), 2);
  tab.noteAnswers(puzzleOf([4, 3, 2, 1], 10, { useAll: false }));
  pass(400 * DAY);
  tab = await phone.restart();
  expect(await playPuzzle(tab, puzzle)).toMatchObject({ hints: 2, peeked: undefined });
  expect(await playPuzzle(tab, puzzleOf([1, 2, 3, 4]))).toMatchObject({ hints: 0, peeked: true });
});

test('playing again replaces nothing, even with the clock set back', async () => {
  const first = await playPuzzle(tab, puzzle, 50);
  pass(-DAY);
  expect(await playPuzzle(tab, puzzleOf([8, 5, 1, 1]), 3)).toMatchObject({ replay: true });
  expect(tab.resultFor(puzzle)).toEqual(first);
  expect(tab.totals(tab.allResults())).toMatchObject([{ played: 1, best: 50 }]);
});

test('each level, and each set of rules, keeps its own round', async () => {
  const deal = async () => [
    await practise({ tab: 'easy' }),
    await practise({ tab: 'hard' }),
    await practise({ tab: 'easy' }, { inOrder: true }),
  ];
  const ids = await deal();
  expect(await deal()).toEqual(ids);
  expect(new Set(ids).size).toBe(3);
});

test('two deals at once give one round', async () => {
  const [one, other] = await Promise.all([practise({ tab: 'easy' }), practise({ tab: 'easy' })]);
  expect(one).toBe(other);
});

test.each([
  ['a link', () => open()],
  ['Practice', () => practise({ tab: 'easy' })],
])('%s gives a round to show on the day after one was left unstarted', async (_, deal) => {
  await deal();
  pass(DAY);
  expect(tab.stillShown(await deal(), tab.today())).toMatchObject({ round: { day: '2027-03-02' } });
});

test('a begun day’s puzzle outlives midnight and counts for its own day', async () => {
  const id = await tab.openDaily(ask, game.id, tab.today());
  tab.begin(tab.openRound(id));
  pass(13 * 3600);
  expect(tab.dailyUnderWay(game.id, tab.today()).id).toBe(id);
  expect(await play(tab, id)).toMatchObject({ day: '2027-03-01', kind: 'daily' });
  expect(tab.stillShown(id, '2027-03-02')).toHaveProperty('result');
  expect(tab.stillShown(id, '2027-03-03')).toBeUndefined();
});

test('a friend’s link to today’s puzzle is the day’s round', async () => {
  expect(await open(solver.daily(game.id, tab.today()))).toBe(
    tab.dailyRoundId(game.id, tab.today()),
  );
});

test('a day’s puzzle that was played before keeps its result, and still extends the streak', async () => {
  const daily = solver.daily(game.id, '2027-03-02');
  const first = await playPuzzle(tab, daily, 50);
  pass(DAY);
  await play(tab, await tab.openDaily(ask, game.id, tab.today()), 3);
  expect(tab.resultFor(daily)).toEqual(first);
  expect(tab.streaks(tab.allResults(), tab.today()).current).toBe(1);
  expect(tab.totals(tab.allResults()).map((it) => it.best)).toEqual([undefined, 50]);
});

test('a puzzle that got away comes back fresh on a later day, and sets no best time', async () => {
  const lost = await play(tab, await practise({ tab: 'medium' }), 90, '');
  expect(await practise({ tab: 'again' })).toBeUndefined();
  expect(tab.openRound(await practise({ tab: 'medium' })).reason).toBeUndefined();

  pass(DAY);
  const otherRules = tab.openRound(await practise({ tab: 'medium' }, { inOrder: true }));
  expect(otherRules.reason).toBeUndefined();
  const again = tab.openRound(await practise({ tab: 'medium' }));
  expect(again).toMatchObject({ reason: 'gotAway', puzzle: lost.puzzle });
  await play(tab, again.id, 2);
  expect(tab.totals(tab.allResults())).toMatchObject([{ played: 1, solved: 0, best: undefined }]);
  pass(DAY);
  expect(await practise({ tab: 'again' })).toBeUndefined();
});

test('a puzzle that gets away again waits another day', async () => {
  await playPuzzle(tab, puzzle, 10, '');
  pass(DAY);
  await play(tab, await practise({ tab: 'again' }), 10, '');
  await playPuzzle(tab, puzzle);
  expect(await practise({ tab: 'again' })).toBeUndefined();
  pass(DAY);
  expect(tab.openRound(await practise({ tab: 'again' })).puzzle).toEqual(puzzle);
});

test('practising a trick deals each puzzle that needs it, and then says that they have run out', async () => {
  const trick = solver.ladder(puzzle).trick.code;
  const all = solver.deals(game.id, { trick, count: 100, seed: 1 });
  const rounds = [];
  for (const _ of [...all, 'one more']) {
    rounds.push(tab.openRound(await practise({ tab: 'trick', trick })));
    await play(tab, rounds.at(-1).id);
  }
  const hands = rounds.map((it) => tab.handOf(it.puzzle));
  expect(hands.slice(0, -1).sort()).toEqual(all.map(tab.handOf).sort());
  expect(rounds.map((it) => it.reason)).toEqual([...all.map(() => undefined), 'runOut']);
  expect(hands.at(-1)).toBe(hands[0]);
});

test('where a level has no puzzles, the nearest has not run out while one is unseen', async () => {
  const rules = { operators: ['add'] };
  expect(solver.deals(game.id, { rules, level: 'hard', count: 1, seed: 1 })).toEqual([]);
  const { level } = solver.deal(game.id, { rules, level: 'hard', seed: 1 });
  const [unseen, ...seen] = solver.deals(game.id, { rules, level, count: 100, seed: 1 });
  tab.noteAnswers(...seen);
  const round = tab.openRound(await practise({ tab: 'hard' }, rules));
  expect([tab.handOf(round.puzzle), round.reason]).toEqual([tab.handOf(unseen), undefined]);
});

test('a finished round leaves only its result', async () => {
  const { roundId } = await playPuzzle(tab, puzzle);
  tab.saveDraft(roundId, { text: '8/' });
  await settle();
  tab = await phone.restart();
  const sizes = ['rounds', 'drafts', 'results'].map((it) => tab.tableInMemory(it).entries.size);
  expect(sizes).toEqual([0, 0, 1]);
});
