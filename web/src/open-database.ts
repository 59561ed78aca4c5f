import { migrateEntries } from './migration/entries.ts';
import { dropClosedRounds } from './rounds/rounds.ts';
import { loadDatabase } from './storage/database.ts';

const load = () =>
  loadDatabase(() => {
    migrateEntries();
    dropClosedRounds();
  });

/** Reads the database, with all that older releases stored, and keeps it up to date. */
export function openDatabase() {
  // A page in the back/forward cache hears nothing from other tabs.
  addEventListener('pageshow', ({ persisted }) => persisted && load());
  return load();
}
