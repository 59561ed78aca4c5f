// All that the earlier releases wrote still opens. Each fixture was made by playing that release.

import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { ask, firstReleaseStore, fixture, gameOf, puzzleOf, solver } from './support/device.js';
import { openLink, Phone, play, playPuzzle, settle, usePhones } from './support/phone.js';

usePhones();

const { store, file, links } = fixture('release-2.0');
const [daily, easy] = store.rounds.filter((it) => !it.outcome);
const game = gameOf('make10');
const dailyId = 'make10 2027-03-01';

function phoneWith(parts) {
  const phone = new Phone();
  phone.storeVersion1(parts);
  return phone;
}

const upgraded = (parts) => phoneWith(parts).openTab();

const inVersion2 = ({ round, ...result }) => ({ ...result, kind: round });
const byId = (list) => Object.fromEntries(list.map((it) => [it.id, it]));
const entriesIn = (tab) =>
  ['results', 'rounds', 'drafts', 'help', 'finds'].map((it) => tab.tableInMemory(it).entries);

test('release 1.0: results and rules open whole', async () => {
  const old = firstReleaseStore();
  const tab = await upgraded(old);
  expect(tab.allResults()).toHaveLength(old.results.length);
  for (const result of old.results) {
    expect(tab.allResults()).toContainEqual(expect.objectContaining(inVersion2(result)));
  }
  expect(tab.streaks('make10', '2027-01-01')).toEqual({ current: 3, longest: 3 });
  expect(tab.savedRules(game)).toEqual(old.rules.make10);
});

test('release 1.0: rules that were only the standard ones follow today’s standard', async () => {
  const rules = { ...game.rules, steps: 'any' };
  const krypto = gameOf('krypto');
  expect((await upgraded({ version: 1, rules: { krypto: rules } })).savedRules(krypto)).toEqual(
    krypto.rules,
  );
  const chosen = { version: 1, rules: { krypto: { ...rules, chosen: true } } };
  expect((await upgraded(chosen)).savedRules(krypto)).toEqual(rules);
});

test('release 2.0: settings open whole', async () => {
  const tab = await upgraded(store);
  const { chosen: _chosen, ...rules } = store.rules.ticket100;
  expect([tab.savedGame().id, tab.readSetting('language')]).toEqual(['24', 'ja']);
  expect(tab.savedRules(gameOf('ticket100'))).toEqual(rules);
  expect(tab.entryOf(game)).toMatchObject(store.entries.make10);
  expect(tab.savedPractice(game)).toEqual({ tab: 'easy' });
});

test('release 2.0: results open whole, with their puzzles, answers and times', async () => {
  const tab = await upgraded(store);
  expect(tab.allResults()).toMatchObject(store.record.map(inVersion2));
  for (const { id, puzzle, outcome, counted } of store.rounds.filter((it) => it.outcome)) {
    expect(byId(tab.allResults())[id]).toMatchObject({ ...outcome, puzzle, ended: counted });
  }
  expect(tab.resultsOf('countdown')).toMatchObject([{ value: 500, distance: 5, points: 7 }]);
  expect(tab.gotAway(tab.resultsOf('make10'), tab.today())).toMatchObject([
    { due: true, puzzle: { numbers: [7, 5, 5, 9] } },
  ]);
});

test('release 2.0: rounds under way, help and finds open whole', async () => {
  const tab = await upgraded(store);
  const request = { game, rules: game.rules, target: 10, tab: 'easy' };
  expect(await tab.nextRound(ask, request, tab.today())).toBe(easy.id);
  for (const [id, { puzzle, ms, hints, began, draft }] of [
    [dailyId, daily],
    [easy.id, easy],
  ]) {
    expect(tab.openRound(id)).toMatchObject({ puzzle, ms, hints, began });
    expect(tab.draftOf(id)).toEqual(draft);
  }
  expect(tab.allHelp()).toContainEqual({ hand: '1,1,5,8=10', help: 2 });
  expect(tab.allHelp()).toContainEqual({ hand: '9,9,9,9=10', help: 'answer' });
  // It has no date, so it is from long ago.
  expect(tab.hintsSeen(puzzleOf([1, 1, 5, 8]))).toBe(0);
  const searched = puzzleOf([6, 1, 2, 7]);
  expect(tab.textsFound(searched)).toEqual(store.finds[0].ideas.map((it) => it.text));
  expect(tab.draftOf(tab.findsKey(searched)).text).toBe('7 + 6');
});

test('a day’s puzzle that was begun stays the same, though the solver now gives another', async () => {
  const tab = await upgraded(store);
  const another = solver.daily('make10', '2027-03-07');
  const changed = (method, ...args) => (method === 'daily' ? another : ask(method, ...args));
  const id = await tab.openDaily(changed, 'make10', tab.today(), 'medium');
  expect(await tab.openPuzzle(changed, another)).not.toBe(id);
  expect(await play(tab, id, 5)).toMatchObject({ puzzle: daily.puzzle, seconds: 25, hints: 1 });
});

test('release 2.0: its record file loads, and adds nothing to the store that wrote it', async () => {
  const blob = new Blob([JSON.stringify(file)]);
  const same = await upgraded(store);
  const before = same.allResults();
  expect((await same.loadRecord(blob)).added.size).toBe(0);
  expect(same.allResults()).toEqual(before);

  const other = await new Phone().openTab();
  expect(Object.fromEntries((await other.loadRecord(blob)).added)).toEqual({
    make10: 7,
    countdown: 1,
  });
  expect(byId(other.allResults())).toMatchObject(byId(file.record.map(inVersion2)));
});

test('release 2.0: its links open, for their sender and for a friend', async () => {
  const puzzle = puzzleOf([1, 2, 3, 4]);
  const sender = await upgraded(store);
  expect(await openLink(sender, puzzle, links.challenge)).toMatchObject({ friend: undefined });
  expect(await openLink(sender, puzzle, links.reply)).toMatchObject({
    lead: 1,
    you: { seconds: 42 },
    friend: { seconds: 53, solved: true },
  });

  const friend = await new Phone().openTab();
  await playPuzzle(friend, puzzle, 53, '3*4-2*1');
  for (const link of [links.challenge, links.reply]) {
    expect(await openLink(friend, puzzle, link)).toMatchObject({
      lead: -1,
      friend: { seconds: 42 },
    });
  }
  const countdown = puzzleOf([100, 5, 3, 7, 9, 2], 505, {}, 'countdown');
  expect((await openLink(friend, countdown, links.nearMiss)).friend).toMatchObject({
    value: 500,
    points: 7,
  });
});

const third = fixture('release-3.0');

/** Opens the page on the day that release 3.0 was last used. */
async function afterThirdRelease() {
  vi.setSystemTime(new Date('2027-03-03T13:00'));
  const phone = new Phone().pickUp();
  phone.items = new Map(Object.entries(third.localStorage));
  const database = await openDB('make10', 2, { upgrade: (it) => it.createObjectStore('entries') });
  for (const [key, entry] of third.entries) await database.put('entries', entry, key);
  database.close();
  return phone.openTab();
}

/** The figures that release 3.0 showed on its Record. */
function expectThirdRecord(tab) {
  expect(tab.allResults()).toMatchObject(third.file.record);
  const results = tab.resultsOf('make10');
  expect(tab.totals(results)).toMatchObject([
    { kind: 'daily', played: 7, solved: 7, best: 30 },
    { kind: 'easy', played: 3, solved: 3, best: 12 },
    { kind: 'medium', played: 3, solved: 2, best: 19 },
    { kind: 'hard', played: 2, solved: 0 },
    { kind: 'single', played: 2, solved: 2, best: 42 },
  ]);
  expect(tab.streaks('make10', '2027-03-03')).toMatchObject({ current: 4, longest: 4 });
  expect(tab.trend(results)).toMatchObject({ before: 50, now: 24, from: '2026-12-30' });
  expect(tab.gotAway(results, '2027-03-03')).toHaveLength(2);
  expect(tab.allHelp()).toEqual(expect.arrayContaining(third.file.help));
}

test('release 3.0: its record opens whole, with what it copied from version 1', async () => {
  expectThirdRecord(await afterThirdRelease());
});

test('release 3.0: its record file loads whole', async () => {
  const tab = await new Phone().openTab();
  await tab.loadRecord(new Blob([JSON.stringify(third.file)]));
  expectThirdRecord(tab);
});

test('release 3.0: rounds under way and finds open whole', async () => {
  const tab = await afterThirdRelease();
  const rounds = third.entries.filter(([[table]]) => table === 'rounds').map(([, it]) => it);
  expect(rounds.map(({ id }) => tab.openRound(id))).toMatchObject(rounds);
  expect(tab.draftOf(rounds[0].id).text).toBe('(1 +');
  expect(tab.draftOf('make10 2027-03-03').moves).toEqual([{ operator: 'add', left: 0, right: 1 }]);
  expect(tab.textsFound(puzzleOf([6, 1, 2, 7]))).toEqual(['6 − 1 − 2 + 7']);
});

test('a result without its puzzle or its answer is counted, but never shown', async () => {
  const tab = await new Phone().openTab();
  await tab.loadRecord(new Blob([JSON.stringify(file)]));
  const nearMiss = puzzleOf([100, 5, 3, 7, 9, 2], 505, {}, 'countdown');
  expect(tab.totals(tab.resultsOf('countdown'))).toMatchObject([{ played: 1, points: 7 }]);
  expect([tab.resultsWithHand(nearMiss), tab.resultOfRound('make10 2027-02-28')]).toEqual([
    [],
    undefined,
  ]);

  await tab.loadRecord(new Blob([(await upgraded(store)).recordFile()]));
  expect(tab.resultsWithHand(nearMiss)).toMatchObject([{ answer: '100 × 5' }]);
});

test('a migration that is cut off part way is finished by the next, and then writes nothing', async () => {
  const whole = phoneWith(store);
  const expected = entriesIn(await whole.openTab());
  for (let room = 0; room < whole.written.length; room += 4) {
    const phone = phoneWith(store);
    phone.room = room;
    await phone.openTab();
    phone.room = Infinity;
    await phone.restart();
    phone.written = [];
    expect(entriesIn(await phone.restart())).toEqual(expected);
    expect(phone.written).toEqual([]);
    expect(JSON.parse(phone.items.get('make10'))).toEqual(store);
  }
});

test('repeating it undoes nothing that was done since', async () => {
  const phone = phoneWith(store);
  const tab = await phone.openTab();
  tab.saveGame(game);
  await play(tab, dailyId);
  tab.saveDraft(easy.id, { text: '8' });
  tab.countTime(easy, Date.now() - 3000);
  await phone.restart();
  const later = await phone.restart();
  expect([later.savedGame().id, later.openRound(dailyId)]).toEqual(['make10', undefined]);
  expect([later.openRound(easy.id).ms, later.draftOf(easy.id).text]).toEqual([10_000, '8']);
});

test('what a tab of release 2.0 goes on writing arrives at the next page load', async () => {
  const phone = phoneWith(store);
  await phone.openTab();
  const score = { solved: true, seconds: 60, hints: 0 };
  const outcome = { ...score, answer: solver.solve(easy.puzzle).ideas[0].text };
  phone.storeVersion1({
    ...store,
    record: [{ ...score, id: easy.id, day: easy.day, game: 'make10', round: 'easy' }],
    rounds: [{ ...easy, counted: Date.now(), outcome }],
    help: [{ hand: '1,1,9,9=10', help: 'answer' }],
  });
  const tab = await phone.restart();
  expect(tab.allHelp()).toContainEqual({ hand: '1,1,9,9=10', help: 'answer' });
  expect(tab.openRound(easy.id)).toBeUndefined();
  expect(tab.allResults()).toHaveLength(store.record.length + 1);
  expect(tab.allResults().at(-1)).toMatchObject(outcome);
});

test('the first screen reads the old store only once', async () => {
  const tab = await upgraded(store);
  const reading = vi.spyOn(localStorage, 'getItem');
  tab.migrateSettings();
  expect(reading.mock.calls).toEqual([['make10.migrated']]);
});

test('nothing is lost past 2,000, though a tab of release 1.0 goes on cutting', async () => {
  const [usual] = firstReleaseStore().results.filter((it) => it.round === 'easy');
  const results = [{ ...usual, seconds: 2 }, ...Array(1999).fill(usual)];
  const phone = phoneWith({ version: 1, results });
  await phone.openTab();
  phone.storeVersion1({ version: 1, results: [...results.slice(1), { ...usual, seconds: 9 }] });
  const tab = await phone.restart();
  expect(tab.totals(tab.allResults())).toMatchObject([{ played: 2001, best: 2 }]);
});

test('a result that both releases hold is one result', async () => {
  const old = firstReleaseStore();
  const record = [{ ...old.results[0], id: '2026-12-29,make10,daily,1,65,1,1' }];
  expect((await upgraded({ ...old, record })).allResults()).toHaveLength(old.results.length);
});

test.each([
  '{"version":1,"ru',
  'null',
  '{"version":7,"game":"24"}',
  '{"version":1,"game":[],"rules":{"make10":{"operators":["fly"]}},"results":[null,7]}',
])('an old store that cannot be read is kept: %s', async (text) => {
  const phone = new Phone();
  phone.items.set('make10', text);
  await playPuzzle(await phone.openTab(), puzzleOf([1, 2, 3, 4]));
  const tab = await phone.restart();
  expect([tab.savedGame().id, tab.savedRules(game)]).toEqual(['make10', game.rules]);
  expect([tab.allResults().length, phone.items.get('make10')]).toEqual([1, text]);
});

test('damage spoils only what it is in, and nothing is overwritten', async () => {
  const odd = { toString: 1 };
  const parts = {
    version: 1,
    results: [null, 7, { day: odd, solved: odd }],
    record: [
      { ...store.record[0], round: 'duel' },
      { ...store.record[1], trick: odd },
      store.record[2],
    ],
    rounds: [null, { ...daily, day: odd }, { ...daily, puzzle: 7 }, easy],
    help: [null, { hand: odd, help: 1 }, ...store.help],
    finds: ['x', { key: odd, draft: 'x', ideas: [null, { text: odd }] }],
  };
  const phone = phoneWith(parts);
  const tab = await phone.openTab();
  await settle();
  expect(tab.allResults().map((it) => it.kind)).toEqual(['duel', 'easy']);
  expect([!!tab.openRound(dailyId), !!tab.openRound(easy.id)]).toEqual([false, true]);
  expect(tab.allHelp()).toContainEqual({ hand: '1,1,5,8=10', help: 2 });
  expect(phone.items.get('make10')).toBe(JSON.stringify(parts));
});
