import { beforeEach, expect, test } from 'vitest';
import { ask, puzzleOf, solver } from './support/device.js';
import { Phone, pass, play, resultWith, settle, usePhones } from './support/phone.js';

usePhones();

let phone;
let tab;
beforeEach(async () => {
  phone = new Phone();
  tab = await phone.openTab();
});

const fileOf = (record, version = 2) =>
  JSON.stringify({ format: 'make10 record', version, record });
const load = (text) => tab.loadRecord(new Blob([text]));

/** Results a minute apart, with these times. */
const timesOf = (times, fields = () => {}) =>
  times.map((seconds, index) =>
    resultWith({ seconds, ended: Date.now() + index * 60_000, ...fields(index) }),
  );

test('a run of days crosses a month, and a day of misses ends it without shortening the longest', () => {
  const daily = (day, level, solved = true) => resultWith({ kind: 'daily', day, level, solved });
  tab.addResults([
    daily('2027-02-25', 'easy'),
    daily('2027-02-27'),
    daily('2027-02-28', 'easy', false),
    daily('2027-02-28', 'hard'),
    daily('2027-03-01', 'medium'),
    daily('2027-03-02', 'easy', false),
    daily('2027-03-02', 'medium', false),
  ]);
  expect(tab.streaks('make10', '2027-03-02')).toEqual({ current: 3, longest: 3 });
  expect(tab.streaks('make10', '2027-03-03')).toEqual({ current: 0, longest: 3 });
  expect(tab.streaks('24', '2027-03-02')).toEqual({ current: 0, longest: 0 });
  tab.addResults([daily('2027-03-02', 'hard', false)]);
  expect(tab.streaks('make10', '2027-03-02')).toEqual({ current: 0, longest: 3 });
});

test('a best time beats every earlier unaided time of its own level', () => {
  const fields = [{}, { hints: 1 }, { kind: 'hard' }, {}, {}, {}, { peeked: true }];
  const results = timesOf([30, 5, 6, 20, 20, 25, 1], (index) => fields[index]);
  expect(results.filter((it) => tab.isBestTime(it, results))).toEqual([results[3]]);
});

test('rounds against the clock are summed up by their points', () => {
  const timed = [10, 7, undefined].map((points) => resultWith({ timed: true, points }));
  const untimed = resultWith({ points: 10 });
  expect(tab.timedPoints([...timed, untimed])).toEqual({ points: 17, rounds: 3, mean: 5.7 });
  expect(tab.timedPoints([untimed])).toBeUndefined();
});

test('a level counts each solved puzzle once, and is completed by one result', async () => {
  const levels = await tab.levelsOf(ask, 'make10');
  const hard = solver.deals('make10', { level: 'hard', count: 100, seed: 1 });
  const reversed = { ...hard[0], numbers: hard[0].numbers.toReversed() };
  const puzzles = [reversed, ...hard.slice(0, -1), hard.at(-1), hard.at(-1), hard[1]];
  const missed = hard.length;
  const results = puzzles.map((puzzle, index) => resultWith({ puzzle, solved: index !== missed }));
  expect(tab.levelDone(levels, 'hard', results.slice(0, 3))).toEqual({ done: 2, all: 39 });
  expect(tab.levelDone(levels, 'easy', results).done).toBe(0);
  const completing = results.filter((it) => tab.levelCompleted(levels, it, results) === 'hard');
  expect(completing).toEqual([results[missed + 1]]);
});

test('ways found for 1234 count for 4321, unless the order is kept', () => {
  for (const inOrder of [false, true])
    tab.addFind(puzzleOf([1, 2, 3, 4], 10, { inOrder }), '1+2+3+4');
  expect(tab.textsFound(puzzleOf([4, 3, 2, 1]))).toEqual(['1+2+3+4']);
  expect(tab.textsFound(puzzleOf([4, 3, 2, 1], 10, { inOrder: true }))).toEqual([]);
  expect(tab.textsFound(puzzleOf([4, 3, 2, 1], 11))).toEqual([]);
});

const falling = [103, 95, 90, 81, 74, 66, 60, 52, 45, 38, 31, 25];

test('the trend takes twelve rounds of four kinds together', () => {
  const results = timesOf(falling, (index) => ({
    kind: tab.kinds[index % 4],
    day: `2027-02-${10 + index}`,
    difficulty: 5,
  }));
  expect(tab.trend(results)).toMatchObject({
    change: 'faster',
    times: falling,
    before: 86,
    now: 42,
  });
});

test('the trend allows for difficulty', () => {
  const results = timesOf([20, 20, 20, 60, 60, 60], (index) => ({
    difficulty: index < 3 ? 4 : 12,
  }));
  expect(tab.trend(results)).toMatchObject({ change: 'steady', now: 40 });
});

test('with too little to tell, the trend says how many unaided rounds it needs', () => {
  const aided = [{ hints: 1 }, { peeked: true }, { replay: true }, { solved: false }];
  expect(tab.trend([...timesOf([9, 8]), ...aided.map(resultWith)])).toEqual({ needed: 4 });
});

test('earlier rounds from a file take their place in the trend', async () => {
  const results = timesOf(falling);
  tab.addResults(results.slice(6));
  await load(fileOf(results.slice(0, 6)));
  expect(tab.trend(tab.allResults())).toMatchObject({ change: 'faster', times: falling });
});

test('hints and misses count towards what a trick costs', () => {
  const slow = resultWith({ trick: 'slow', seconds: 50 });
  const costliest = (other) => tab.costliestTrick([slow, resultWith(other)]);
  expect(costliest({ trick: 'trick/sum', seconds: 99 })).toBeUndefined();
  expect(costliest({ trick: 'quick' })).toBe('slow');
  expect(costliest({ trick: 'hinted', hints: 1 })).toBe('hinted');
  expect(costliest({ trick: 'lost', solved: false })).toBe('lost');
});

test('the same daily, given up in one browser and solved in another, counts once', async () => {
  const playDaily = async (answer) =>
    play(tab, await tab.openDaily(ask, 'make10', tab.today(), 'hard'), 10, answer);
  await playDaily('');
  const file = tab.recordFile();
  await settle();
  pass(3600);
  tab = await new Phone().openTab();
  await playDaily();
  await load(file);
  expect(tab.totals(tab.allResults())).toMatchObject([{ kind: 'daily', played: 1, solved: 0 }]);
  expect(tab.streaks('make10', tab.today()).current).toBe(0);
});

test('a file merges once, brings the help seen, and says which games it added to', async () => {
  const shared = resultWith();
  tab.addResults([shared, resultWith(), resultWith({ game: '24' }), resultWith({ game: '24' })]);
  tab.noteAnswers(puzzleOf([1, 1, 5, 8]));
  const file = tab.recordFile();
  await settle();
  tab = await new Phone().openTab();
  tab.addResults([shared, resultWith()]);
  const { added, saved } = await load(file);
  expect([Object.fromEntries(added), saved]).toEqual([{ make10: 1, 24: 2 }, true]);
  expect((await load(file)).added.size).toBe(0);
  expect(tab.allResults()).toHaveLength(5);
  expect(tab.knowsAnswer(puzzleOf([5, 8, 1, 1]))).toBe(true);
});

test('a file that storage refuses says so, the second time too', async () => {
  Object.assign(phone, { room: 0, localStorageFull: true });
  const file = fileOf([resultWith()]);
  for (const _ of [1, 2]) expect((await load(file)).saved).toBe(false);
});

const damage = [
  { seconds: '3' },
  { seconds: -3 },
  { points: -5 },
  { day: '2027-02-31' },
  { day: '2027-13-45' },
  { trick: { toString: 1 } },
  { puzzle: { numbers: 'ab' } },
];
const inVersion1 = (fields) => fileOf([{ ...resultWith(fields), round: 'easy' }], 1);

test('the files below are sound but for their damage', async () => {
  for (const file of [fileOf([resultWith()]), inVersion1()]) {
    expect((await load(file)).added.size).toBe(1);
  }
});

test.each([
  ['notARecord', ''],
  ['notARecord', 'null'],
  ['notARecord', '{"version":1,"record":[]}'],
  ['tooLarge', ' '.repeat(50e6 + 1)],
  ['newer', fileOf([], 3)],
  ['damaged', fileOf([resultWith()]).slice(0, -9)],
  ['damaged', fileOf([resultWith(), null])],
  ['damaged', fileOf([null], 1)],
  ['damaged', fileOf([resultWith({ ended: 9e15 })])],
  ...damage.map((fields) => ['damaged', fileOf([resultWith(), resultWith(fields)])]),
  ...damage.map((fields) => ['damaged', inVersion1(fields)]),
])('bad file %# is refused as %s, and changes nothing', async (why, text) => {
  expect(await load(text)).toBe(why);
  expect([tab.allResults(), phone.written]).toEqual([[], []]);
});
