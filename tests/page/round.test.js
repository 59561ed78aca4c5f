import { beforeEach, expect, test } from 'vitest';
import { ask, gameOf, puzzleOf, solver } from './support/device.js';
import { DAY, hint, Phone, pass, play, playPuzzle, settle, usePhones } from './support/phone.js';

usePhones();

let phone;
let tab;
beforeEach(async () => {
  phone = new Phone();
  tab = await phone.openTab();
});

const game = gameOf('make10');
const puzzle = puzzleOf([1, 1, 5, 8]);
const open = (it = puzzle) => tab.openPuzzle(ask, it);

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
  hint(tab, stale);
  hint(tab, stale);
  await play(tab, stale.id);
  tab.finish(stale);
  expect(tab.allResults()).toMatchObject([{ solved: true, hints: 2, ended: Date.now() }]);
});

test.each([
  [13, { hints: 2 }, { peeked: true }, { peeked: true, replay: true }],
  [14, { hints: 0 }, { peeked: undefined }, { peeked: undefined, replay: undefined }],
])(
  'a hint, an answer and a result %i days old, in any order and under any rules',
  async (days, ...marks) => {
    tab.noteHints(puzzleOf([8, 5, 1, 1]), 2);
    tab.noteAnswers(puzzleOf([4, 3, 2, 1], 10, { useAll: false }));
    await playPuzzle(tab, puzzleOf([7, 2, 1, 6]));
    pass(days * DAY);
    tab = await phone.restart();
    const results = [];
    for (const it of [puzzle, puzzleOf([1, 2, 3, 4]), puzzleOf([6, 1, 2, 7])]) {
      results.push(await playPuzzle(tab, it));
    }
    expect(results).toMatchObject(marks);
    expect(tab.totals(tab.allResults())).toMatchObject([{ played: days < 14 ? 3 : 4 }]);
    expect(tab.resultFor(results[2].puzzle)).toEqual(days < 14 ? tab.allResults()[0] : results[2]);
  },
);

test('help that is seen again is recent again', async () => {
  tab.noteAnswers(puzzle);
  pass(10 * DAY);
  tab.noteAnswers(puzzle);
  pass(10 * DAY);
  expect(tab.knowsAnswer(puzzle)).toBe(true);
});

test('a hint is shown only on the path that it was taken for, and while it is true', async () => {
  const { id } = await begun();
  const [aim, undo] = ['hint/aim', 'hint/undo'].map((code) => ({ code, values: ['1'] }));
  const move = (left, right) => ({ operator: 'add', left, right });
  const shown = (moves, offered) => tab.hintsShown(tab.openRound(id), moves, offered);
  tab.takeHint(tab.openRound(id), [], [aim]);
  expect([shown([], [aim]), shown([move(0, 1)], [aim])]).toEqual([[aim], [aim]]);
  expect(tab.takeHint(tab.openRound(id), [], [aim])).toBe(false);
  expect(tab.hintsLeft(tab.openRound(id))).toBe(2);
  expect(shown([move(0, 1)], [undo])).toEqual([]);

  tab.takeHint(tab.openRound(id), [move(0, 1)], [undo]);
  expect([shown([move(0, 1)], [undo]), shown([move(0, 2)], [undo])]).toEqual([[undo], []]);
  for (const right of [2, 3]) tab.takeHint(tab.openRound(id), [move(0, right)], [undo]);
  expect(await play(tab, id)).toMatchObject({ hints: 3 });
});

test('a hint from before the round is still there after one for other tiles', async () => {
  tab.noteHints(puzzle, 1);
  const round = await begun();
  const [first, second, undo] = ['need', 'aim', 'undo'].map((code) => ({ code, values: [] }));
  tab.takeHint(round, [{ operator: 'add', left: 0, right: 1 }], [undo]);
  expect(tab.hintsShown(tab.openRound(round.id), [], [first, second])).toEqual([first]);
});

test('a link takes over a recent round on its puzzle, but never a daily or an old one', async () => {
  const daily = tab.openRound(await tab.openDaily(ask, game.id, tab.today(), 'hard'));
  expect(await open(daily.puzzle)).not.toBe(daily.id);
  const { id } = await begun();
  pass(13 * DAY);
  expect(await open()).toBe(id);
  pass(DAY);
  expect(await open()).not.toBe(id);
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

const openDaily = (level, day = tab.today()) => tab.openDaily(ask, game.id, day, level);
const states = (day) => tab.trainOf(game.id, day).map((it) => it.state);

test('a begun day’s puzzle outlives midnight and counts for its own day', async () => {
  const id = await openDaily('hard');
  pass(13 * 3600);
  expect(states('2027-03-01')).toEqual(['waiting', 'waiting', 'underWay']);
  expect(await play(tab, id)).toMatchObject({ day: '2027-03-01', kind: 'daily', level: 'hard' });
  expect(states('2027-03-01')).toEqual(['waiting', 'waiting', 'solved']);
  expect(states('2027-03-02')).toEqual(['waiting', 'waiting', 'waiting']);
  const shownOn = (today) => tab.shownFor(today, id, today);
  expect(shownOn('2027-03-02')).toMatchObject({ day: '2027-03-01', result: { level: 'hard' } });
  expect(shownOn('2027-03-03')).toEqual({ day: '2027-03-03' });
});

test('a finished carriage is not dealt again', async () => {
  const { roundId } = await play(tab, await openDaily('easy'), 5, '');
  expect(tab.openRound(await openDaily('easy'))).toBeUndefined();
  expect(tab.trainOf(game.id, tab.today())[0]).toMatchObject({ roundId, state: 'missed' });
});

test('a daily that an earlier release dealt but nobody began gives way to today’s', async () => {
  const id = tab.dailyRoundId(game.id, tab.today());
  tab.addRounds([{ id, kind: 'daily', day: tab.today(), puzzle: puzzleOf([8, 1, 1, 1]) }]);
  const { numbers } = solver.daily(game.id, tab.today());
  expect(tab.openRound(await openDaily('medium')).puzzle.numbers).toEqual(numbers);
});

test.each([
  ['given up', '', undefined, 'helped', 1],
  ['solved', undefined, '', 'missed', 0],
])('a day’s puzzle that was %s before is its own round', async (_, before, now, state, streak) => {
  const daily = solver.daily(game.id, '2027-03-02');
  const first = await playPuzzle(tab, daily, 2, before);
  pass(DAY);
  await play(tab, await openDaily('medium'), 5, now);
  expect(tab.trainOf(game.id, tab.today())[1]).toMatchObject({ state, result: { seconds: 5 } });
  expect(tab.streaks(game.id, tab.today()).current).toBe(streak);
  expect(tab.totals(tab.allResults())[0]).toMatchObject({
    kind: 'daily',
    played: 1,
    best: undefined,
  });
  expect(tab.resultFor(daily)).toEqual(first);
});

test('a miss that is solved through “Try again” is not dealt again by its level', async () => {
  const lost = await play(tab, await practise({ tab: 'medium' }), 90, '');
  pass(DAY);
  const byLevel = tab.openRound(await practise({ tab: 'medium' }));
  tab.begin(byLevel);
  expect(byLevel.puzzle).toEqual(lost.puzzle);
  await play(tab, await practise({ tab: 'again' }));
  expect(tab.openRound(await practise({ tab: 'medium' })).puzzle).not.toEqual(lost.puzzle);
});

test('a level deals every unsolved puzzle before one that is merely new again', async () => {
  const [unsolved, ...solved] = solver.deals(game.id, { level: 'hard', count: 100, seed: 1 });
  for (const it of solved) await playPuzzle(tab, it);
  pass(30 * DAY);
  const round = tab.openRound(await practise({ tab: 'hard' }));
  expect([tab.handOf(round.puzzle), round.reason]).toEqual([tab.handOf(unsolved), undefined]);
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
  // The trick was named, so no round was unaided.
  expect(tab.allResults().map((it) => it.hints)).toEqual(rounds.map(() => 1));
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
