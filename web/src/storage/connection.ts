// The connection to IndexedDB, and the steps from each format version to the next.

import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

export const NAME = 'make10';
export const STORE = 'entries';

type Upgrade = (transaction: IDBPTransaction<unknown, string[], 'versionchange'>) => unknown;

/** How to reach each version from the one before. A new database takes every step. */
export const upgrades: [version: number, upgrade: Upgrade][] = [
  [2, ({ db }) => db.createObjectStore(STORE)],
];

export const formatVersion = () => upgrades[upgrades.length - 1][0];

let connection: Promise<IDBPDatabase> | undefined;

export async function connect() {
  connection ??= openDB(NAME, formatVersion(), {
    async upgrade(_database, from, _to, transaction) {
      // Opening fails too, which reports it.
      transaction.done.catch(() => {});
      try {
        for (const [version, upgrade] of upgrades) if (from < version) await upgrade(transaction);
      } catch (error) {
        console.error(error);
        transaction.abort();
      }
    },
    // A later release, in another tab, is waiting to upgrade it.
    blocking: disconnect,
  });
  return connection;
}

export function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}
