// Results, rounds and the like: one IndexedDB entry each, with a copy in memory for views to read.
// A change names one entry and only the fields that it sets. So tabs cannot overwrite each other's
// work, and whatever this release does not understand stays as it is.

import type { IDBPDatabase } from 'idb';
import { connect, disconnect, NAME, STORE } from './connection.ts';
import {
  addToJournal,
  type Change,
  isOnlyInMemory,
  readJournal,
  removeFromJournal,
} from './journal.ts';
import { tellWatchers } from './watch.ts';

/** How long to wait for the database, which in Safari may never answer. */
const OPENING_MS = 2000;
/** Enough for a slow phone to read or write years of results. */
const WORKING_MS = 15_000;

const memory = new Map<string, { entries: Map<string, object>; changes: number }>();

/** A table's entries by id, and a count that rises whenever one changes. */
export function tableInMemory(table: string) {
  const found = memory.get(table) ?? { entries: new Map(), changes: 0 };
  memory.set(table, found);
  return found;
}

function remember(changes: Change[]) {
  for (const { table, id, fields } of changes) {
    const found = tableInMemory(table);
    if (fields) found.entries.set(id, { ...found.entries.get(id), ...fields });
    else found.entries.delete(id);
    found.changes++;
  }
}

async function read(database: IDBPDatabase) {
  // Another tab may save these, and clear them from the journal, while this one reads.
  const unsaved = readJournal();
  const { store } = database.transaction(STORE);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  remember((keys as string[][]).map(([table, id], at) => ({ table, id, fields: values[at] })));
  remember([...unsaved, ...readJournal()]);
}

/** Writes all of the journal, or none. */
async function write(database: IDBPDatabase) {
  const changes = readJournal();
  if (!changes.length) return;
  const { store, done } = database.transaction(STORE, 'readwrite');
  const writes = changes.map(async ({ table, id, fields }) =>
    fields
      ? store.put({ ...(await store.get([table, id])), ...fields }, [table, id])
      : store.delete([table, id]),
  );
  await Promise.all([...writes, done]);
  removeFromJournal(changes);
}

/** Set while the database has yet to be read. */
let afterReading: (() => void) | undefined;
/** The last attempt to use the database failed, or is overdue. */
let failing = false;
let queue = Promise.resolve();

async function readAndWrite() {
  try {
    const database = await connect();
    if (afterReading) {
      await read(database);
      afterReading();
      afterReading = undefined;
    }
    await write(database);
    failing = false;
  } catch (error) {
    // Storage is full or blocked, or Safari has lost the connection.
    console.warn(error);
    disconnect();
    failing = true;
  }
  tellWatchers();
}

/** Brings the database up to date, after all earlier work. */
function sync() {
  queue = queue.then(readAndWrite);
  return queue;
}

/** Waits for `work`, but not for ever. Says whether it ended in time. */
function inTime(work: Promise<unknown>, ms: number) {
  return new Promise<boolean>((resolve) => {
    const timer = setTimeout(() => {
      failing = true;
      tellWatchers();
      resolve(false);
    }, ms);
    Promise.allSettled([work]).then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

const otherTabs = new BroadcastChannel(NAME);

otherTabs.onmessage = ({ data }: MessageEvent<{ changes?: Change[] }>) => {
  remember(data.changes ?? []);
  tellWatchers();
};

/** Makes changes at once, in the journal and in every tab, and then in the database. */
export async function save(changes: Change[]) {
  if (!changes.length) return;
  addToJournal(changes);
  remember(changes);
  otherTabs.postMessage({ changes });
  tellWatchers();
  await inTime(sync(), WORKING_MS);
}

/** Whether all of a table has been read, and will outlast the page. */
export const isSaved = (table: string) => !failing || !(afterReading || isOnlyInMemory(table));

/**
 * Reads every entry into memory, and then calls `onRead`. If the database fails or is overdue, this
 * settles with the journal alone, and the reading follows whenever the database works.
 */
export async function loadDatabase(onRead: () => void) {
  afterReading = onRead;
  remember(readJournal());
  const reading = sync();
  if (await inTime(connect(), OPENING_MS)) await inTime(reading, WORKING_MS);
}
