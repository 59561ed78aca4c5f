// The changes that the database has yet to take. Each entry's are under a key of their own in
// localStorage, which is written at once. So they outlast a reload, and any tab can save them.

import * as v from 'valibot';
import { formatVersion } from './connection.ts';

export interface Change {
  table: string;
  id: string;
  /** Missing to delete the entry. */
  fields?: object;
}

/** More at once come from a file or a migration, which can be repeated, and would not fit. */
const MOST_AT_ONCE = 100;

/** The fields are pairs, because JSON would drop one that is being cleared from an object. */
const ItemSchema = v.tuple([
  v.string(),
  v.string(),
  v.nullable(v.array(v.tuple([v.string(), v.unknown()]))),
]);

const prefix = () => `make10.journal.${formatVersion()}.`;
const keyOf = ({ table, id }: Change) => `${prefix()}${table} ${id}`;
const textOf = ({ table, id, fields }: Change) =>
  JSON.stringify([table, id, fields && Object.entries(fields)]);

/** What localStorage does not hold. It lasts until the page closes. */
const inMemory = new Map<string, Change>();

/** Undefined if localStorage is blocked, or an item in it is missing or damaged. */
function attempt<Value>(use: () => Value) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const read = (key: string) =>
  attempt((): Change => {
    const [table, id, pairs] = v.parse(ItemSchema, JSON.parse(localStorage.getItem(key) ?? ''));
    const fields = pairs?.map(([name, value]) => [name, value ?? undefined]);
    return { table, id, fields: fields && Object.fromEntries(fields) };
  });

function write(change: Change) {
  localStorage.setItem(keyOf(change), textOf(change));
  return true;
}

export function addToJournal(changes: Change[]) {
  for (const change of changes) {
    const key = keyOf(change);
    const earlier = inMemory.get(key) ?? read(key);
    const merged = { ...change, fields: change.fields && { ...earlier?.fields, ...change.fields } };
    if (changes.length <= MOST_AT_ONCE && attempt(() => write(merged))) inMemory.delete(key);
    else inMemory.set(key, merged);
  }
}

/** The changes of every tab, open or closed, in the order to make them. */
export function readJournal(): Change[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys.flatMap((key) => (key.startsWith(prefix()) && read(key)) || []);
  return [...stored, ...inMemory.values()];
}

/** Removes changes that the database has taken, except where the entry has changed again. */
export function removeFromJournal(saved: Change[]) {
  for (const change of saved) {
    const key = keyOf(change);
    if (inMemory.get(key) === change) inMemory.delete(key);
    else
      attempt(() => localStorage.getItem(key) === textOf(change) && localStorage.removeItem(key));
  }
}

/** Whether closing the page now would lose a change to this table. */
export const isOnlyInMemory = (table: string) =>
  [...inMemory.values()].some((it) => it.table === table);
