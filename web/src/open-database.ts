import { addHelp } from './answers/help.ts';
import { addFinds } from './finds/finds.ts';
import { entriesOfVersion1 } from './migration/entries.ts';
import { migrateStoredResults } from './migration/results.ts';
import { addDrafts } from './pad/drafts.ts';
import { addResults, resultOfRound } from './record/results.ts';
import { addRounds, dropClosedRounds } from './rounds/rounds.ts';
import { loadDatabase } from './storage/database.ts';

/** Adds what the database lacks, so it is safe to interrupt and to repeat. */
function migrate() {
  migrateStoredResults();
  const old = entriesOfVersion1(resultOfRound);
  addResults(old.results);
  addHelp(old.help);
  addFinds(old.finds);
  addRounds(old.rounds);
  addDrafts(old.drafts);
}

const load = () =>
  loadDatabase(() => {
    migrate();
    dropClosedRounds();
  });

/** Reads the database, with all that older releases stored, and keeps it up to date. */
export function openDatabase() {
  // A page in the back/forward cache hears nothing from other tabs.
  addEventListener('pageshow', ({ persisted }) => persisted && load());
  return load();
}
