// No result is lost, whatever tabs and storage do.

import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { ask, puzzleOf } from './support/device.js';
import {
  hint,
  Phone,
  pass,
  play,
  playPuzzle,
  resultWith,
  settle,
  usePhones,
} from './support/phone.js';

usePhones();

const puzzles = [
  [1, 2, 3, 4],
  [1, 1, 5, 8],
  [3, 4, 7, 8],
].map((numbers) => puzzleOf(numbers));

async function twoTabs() {
  const phone = new Phone();
  return [phone, await phone.openTab(), await phone.openTab()];
}

const journalOf = ({ items }) => [...items.keys()].filter((key) => key.includes('.journal.'));

/** Safari, once it has lost its connection: each use of the database fails, or has no answer. */
const losses = {
  fails() {
    throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
  },
  hangs: () => new IDBOpenDBRequest(),
};

test.each(Object.keys(losses))('all is kept while a database %s, and saved later', async (how) => {
  const phone = new Phone();
  await playPuzzle(await phone.openTab(), puzzles[0]);
  await settle();
  const lost = vi.spyOn(phone.database, 'open').mockImplementation(losses[how]);
  const tab = await phone.restart();
  expect(tab.isRecordSaved()).toBe(false);
  await playPuzzle(tab, puzzles[1]);
  const round = tab.openRound(await tab.openPuzzle(ask, puzzles[2]));
  tab.begin(round);
  hint(tab, round);
  tab.saveDraft(round.id, { text: '3 −' });
  expect((await phone.restart()).allResults()).toMatchObject([{ puzzle: puzzles[1] }]);

  lost.mockRestore();
  await phone.restart();
  expect(journalOf(phone)).toEqual([]);
  const later = await phone.restart();
  expect(later.allResults()).toMatchObject([{ puzzle: puzzles[0] }, { puzzle: puzzles[1] }]);
  expect(later.openRound(round.id).hints).toBe(1);
  expect([later.hintsSeen(puzzles[2]), later.draftOf(round.id).text]).toEqual([1, '3 −']);
});

test('a result is in localStorage before any view hears of it', async () => {
  const phone = new Phone();
  const tab = await phone.openTab();
  const heard = [];
  tab.watchStorage(() => heard.push(journalOf(phone)));
  await tab.addResults([resultWith({ id: 'new' })]);
  expect(heard.slice(-2)).toEqual([['make10.journal.2.results new'], []]);
});

test('what the database refused is saved by another tab, and undoes nothing newer', async () => {
  const [phone, a, b] = await twoTabs();
  phone.room = 0;
  await playPuzzle(a, puzzles[0]);
  await a.saveDraft('round', { text: '1', typing: true });
  await settle();
  expect(a.isRecordSaved()).toBe(true);
  phone.room = Infinity;
  await b.saveDraft('round', { text: '12' });
  expect(journalOf(phone)).toEqual([]);
  await playPuzzle(a, puzzles[1]);
  const later = await phone.restart();
  expect(later.allResults()).toHaveLength(2);
  expect(later.draftOf('round')).toMatchObject({ text: '12', typing: true });
});

test('a field that is cleared stays cleared', async () => {
  const tab = await new Phone().openTab();
  await tab.saveDraft('round', { text: '1' });
  await tab.saveDraft('round', { text: undefined });
  expect((await (await openDB('make10')).get('entries', ['drafts', 'round'])).text).toBeUndefined();
});

test('a damaged item in the journal holds nothing up', async () => {
  const phone = new Phone();
  phone.items.set('make10.journal.2.cut', '["results"');
  phone.items.set('make10.journal.2.odd', '[{},null,[]]');
  await playPuzzle(await phone.openTab(), puzzles[0]);
  await settle();
  phone.items.clear();
  expect((await phone.restart()).allResults()).toHaveLength(1);
});

test('with all storage full, a tab says so, and saves once there is room', async () => {
  const phone = new Phone();
  const tab = await phone.openTab();
  Object.assign(phone, { room: 0, localStorageFull: true });
  await playPuzzle(tab, puzzles[0]);
  await settle();
  expect(tab.isRecordSaved()).toBe(false);
  phone.room = Infinity;
  await playPuzzle(tab, puzzles[1]);
  await settle();
  expect(tab.isRecordSaved()).toBe(true);
  expect((await phone.restart()).allResults()).toHaveLength(2);
});

test('a round whose result was never saved is still under way', async () => {
  const phone = new Phone();
  const tab = await phone.openTab();
  const id = await tab.openPuzzle(ask, puzzles[0]);
  await settle();
  Object.assign(phone, { room: 0, localStorageFull: true });
  await play(tab, id);
  await settle();
  await phone.openTab();
  expect((await phone.restart()).openRound(id)).toMatchObject({ puzzle: puzzles[0] });
});

test('two tabs that finish at the same moment keep all six results', async () => {
  const [phone, a, b] = await twoTabs();
  for (const _ of [1, 2, 3]) for (const tab of [a, b]) tab.addResults([resultWith()]);
  await settle();
  expect(b.allResults()).toEqual(a.allResults());
  expect((await phone.restart()).allResults()).toHaveLength(6);
});

test('a running clock erases nothing that another tab does to the same round', async () => {
  const [phone, a, b] = await twoTabs();
  const round = a.openRound(await a.openPuzzle(ask, puzzles[1]));
  a.begin(round);
  await settle();
  const since = Date.now();
  pass(5);
  hint(b, round);
  b.saveDraft(round.id, { text: '8/' });
  a.countTime(round, since);
  const later = await phone.restart();
  expect(later.openRound(round.id)).toMatchObject({ ms: 5000, hints: 1 });
  expect(later.draftOf(round.id).text).toBe('8/');
});

test('what this release does not understand is kept', async () => {
  const phone = new Phone();
  const first = await phone.openTab();
  const id = await first.openPuzzle(ask, puzzles[0]);
  const strange = [
    { table: 'results', id: 'duel', fields: resultWith({ id: 'duel', kind: 'duel', rival: 7 }) },
    { table: 'results', id: 'damaged', fields: { seconds: 'many' } },
    { table: 'badges', id: 'gold', fields: { won: true } },
    { table: 'rounds', id, fields: { mood: 'calm' } },
  ];
  await first.save(strange);
  const tab = await phone.restart();
  await play(tab, id);
  await settle();
  const database = await openDB('make10');
  for (const { table, id, fields } of strange) {
    expect(await database.get('entries', [table, id])).toMatchObject(fields);
  }
  expect(tab.totals(tab.allResults())).toMatchObject([{ kind: 'single', played: 1 }]);
  expect(JSON.parse(tab.recordFile()).record).toContainEqual(strange[0].fields);
});

/** A step to a version 3, which counts in minutes. */
async function toMinutes(transaction) {
  const store = transaction.objectStore('entries');
  for await (const cursor of store.iterate(IDBKeyRange.bound(['results'], ['results', []]))) {
    await cursor.update({ ...cursor.value, minutes: cursor.value.seconds / 60 });
  }
}

test('the next format converts what is stored, and starts a new database too', async () => {
  const nextRelease = (tab) => tab.upgrades.push([3, toMinutes]);
  const phone = new Phone();
  await playPuzzle(await phone.openTab(), puzzles[0], 60);
  expect((await phone.restart(nextRelease)).allResults()).toMatchObject([{ minutes: 1 }]);

  await playPuzzle(await new Phone().openTab(nextRelease), puzzles[0]);
  await settle();
  expect(await (await openDB('make10', 3)).count('entries')).toBe(2);
});

test('an upgrade that fails is logged, and changes nothing', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const phone = new Phone();
  await playPuzzle(await phone.openTab(), puzzles[0]);
  const fault = new Error('A fault in the step');
  async function faulty(transaction) {
    await transaction.objectStore('entries').clear();
    throw fault;
  }
  const tab = await phone.restart(({ upgrades }) => upgrades.push([3, faulty]));
  expect(tab.isRecordSaved()).toBe(false);
  expect(logged).toHaveBeenCalledWith(fault);
  expect((await phone.restart()).allResults()).toHaveLength(1);
});

test('a later release can upgrade the database, which is then left alone', async () => {
  const phone = new Phone();
  const tab = await phone.openTab();
  const later = await openDB('make10', 3);
  await playPuzzle(tab, puzzles[0]);
  await settle();
  expect(tab.allResults()).toHaveLength(1);
  expect(await later.count('entries')).toBe(0);
});

test('a database that would not open is read as soon as it does', async () => {
  const phone = new Phone();
  await playPuzzle(await phone.openTab(), puzzles[0]);
  const lost = vi.spyOn(phone.database, 'open').mockImplementation(losses.fails);
  const tab = await phone.restart();
  expect(tab.isRecordSaved()).toBe(false);
  lost.mockRestore();
  await playPuzzle(tab, puzzles[1]);
  await settle();
  expect([tab.allResults().length, tab.isRecordSaved()]).toEqual([2, true]);
});

test('persistent storage is asked for once, when there is a result to keep', async () => {
  const phone = new Phone();
  const tab = await phone.openTab();
  const id = await tab.openPuzzle(ask, puzzles[0]);
  expect(phone.persist).not.toHaveBeenCalled();
  await play(tab, id);
  await playPuzzle(tab, puzzles[1]);
  await playPuzzle(await phone.restart(), puzzles[2]);
  expect(phone.persist).toHaveBeenCalledOnce();
});

test('a round writes no more with 20,000 results than with none', async () => {
  const writtenByRound = async (count) => {
    const phone = new Phone();
    const tab = await phone.openTab();
    await tab.addResults(Array.from({ length: count }, () => resultWith()));
    expect(phone.written.splice(0)).toHaveLength(count);
    await playPuzzle(tab, puzzles[0]);
    await settle();
    expect(journalOf(phone)).toEqual([]);
    return phone.written.map(
      ({ id: _id, roundId: _roundId, ...entry }) => JSON.stringify(entry).length,
    );
  };
  const alone = await writtenByRound(0);
  expect(alone).not.toHaveLength(0);
  expect(await writtenByRound(20_000)).toEqual(alone);
});
