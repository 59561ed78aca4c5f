// A phone with a database and tabs. Each tab is a fresh copy of the page's plain modules.

import 'fake-indexeddb/auto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, vi } from 'vitest';
import { ask, solver, stubLocalStorage, useFreshDevice } from './device.js';

const modules = import.meta.glob([
  '../../../web/src/{answers/help,challenge/*,finds/*,migration/*,open-database,pad/drafts}.ts',
  '../../../web/src/{game/*,daily/train,practice/*,record/*,rounds/{hints,rounds},storage/{connection,database,settings,watch}}.ts',
]);

let inHand;
let transactions = 0;

/** Waits until every tab has written all that it can, and has heard from the others. */
export async function settle() {
  for (let quiet = 0; quiet < 8; quiet = transactions ? 0 : quiet + 1) await nextTurn();
}

export class Phone {
  items = new Map();
  database = new IDBFactory();
  tabs = new Set();
  /** How many more entries the database takes. */
  room = Infinity;
  localStorageFull = false;
  /** Every entry that it has been given. */
  written = [];
  persist = vi.fn();

  /** The modules use the browser's globals, so one phone acts at a time. */
  pickUp() {
    inHand = this;
    vi.stubGlobal('indexedDB', this.database);
    vi.stubGlobal('navigator', { storage: { persist: this.persist } });
    vi.stubGlobal('location', new URL('https://example.com/'));
    stubLocalStorage(this.items, () => this.localStorageFull);
    return this;
  }

  /** All that the modules export, in one object. `prepare` sees it before the database opens. */
  async openTab(prepare) {
    const { tabs } = this.pickUp();
    const window = new EventTarget();
    const tab = { close: () => tabs.delete(tab) };
    vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
    vi.stubGlobal(
      'BroadcastChannel',
      class {
        constructor() {
          tab.channel = this;
        }
        postMessage(message) {
          for (const other of [...tabs].filter((it) => it !== tab)) {
            const data = structuredClone(message);
            setImmediate(() => other.channel.onmessage({ data }));
          }
        }
      },
    );
    vi.resetModules();
    for (const load of Object.values(modules)) Object.assign(tab, await load());
    tabs.add(tab);
    prepare?.(tab);
    tab.migrateSettings();
    await tab.openDatabase();
    await settle();
    return tab;
  }

  /** A new tab after all the others have closed, which so knows only what was stored. */
  async restart(prepare) {
    await settle();
    this.tabs.clear();
    return this.openTab(prepare);
  }

  /** Writes format version 1, as a tab of an older release does. */
  storeVersion1(parts) {
    this.items.set('make10', JSON.stringify(parts));
  }
}

/** Gives each test a clock of its own, and makes the database heed each phone's `room`. */
export function usePhones() {
  // Only to end a test that hangs: a busy machine must not fail one.
  vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });
  useFreshDevice();
  beforeEach(() => {
    const { put } = IDBObjectStore.prototype;
    const { transaction } = IDBDatabase.prototype;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (entry, key) {
      const request = put.call(this, entry, key);
      inHand.written.push(entry);
      if (inHand.room-- <= 0) this.transaction.abort();
      return request;
    });
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (...args) {
      const begun = transaction.apply(this, args);
      transactions++;
      for (const end of ['complete', 'abort']) begun.addEventListener(end, () => transactions--);
      return begun;
    });
    // Each failure of the database is logged.
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    return async () => {
      await settle();
      vi.restoreAllMocks();
    };
  });
}

export const pass = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
export const DAY = 24 * 60 * 60;

/** Plays a round to its end, by default with the simplest answer. An empty one gives up. */
export async function play(tab, id, seconds = 10, answer = undefined) {
  const round = tab.openRound(id);
  const typed = answer ?? solver.solve(round.puzzle, { limit: 1 }).ideas[0].text;
  const since = Date.now();
  tab.begin(round);
  pass(seconds);
  tab.countTime(round, since);
  tab.finish(round, typed ? await tab.judge(ask, round.puzzle, typed) : undefined);
  return tab.resultOfRound(id);
}

export const playPuzzle = async (tab, puzzle, ...how) =>
  play(tab, await tab.openPuzzle(ask, puzzle), ...how);

/** Takes the next hint for a round's untouched tiles. */
export const hint = (tab, round) =>
  tab.takeHint(
    round,
    [],
    solver
      .ladder(round.puzzle)
      .rungs.slice(0, -1)
      .map((it) => it.fact),
  );

/** What a tab makes of a challenge's link: the two sides, and the lead once both have played. */
export async function openLink(tab, puzzle, link) {
  const query = new URL(link, location).searchParams;
  const scores = await tab.readScores(ask, puzzle, query.get('vs'), query.has('clock'));
  const { you, friend } = tab.sidesOf(scores, tab.ownResults(puzzle));
  return { you, friend, lead: you && friend && tab.compare(you, friend) };
}

let made = 0;

export const resultWith = (fields) => ({
  id: `r${made++}`,
  day: '2027-03-01',
  ended: Date.now(),
  game: 'make10',
  kind: 'easy',
  solved: true,
  answer: '1 + 2 + 3 + 4',
  seconds: 30,
  hints: 0,
  ...fields,
});
