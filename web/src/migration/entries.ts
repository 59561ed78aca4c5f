import { addHelp, type Help } from '../answers/help.ts';
import { addFinds } from '../finds/finds.ts';
import { addDrafts } from '../pad/drafts.ts';
import { addResults, dailyRoundId, resultOfRound, type Tally } from '../record/results.ts';
import { addRounds, type Round } from '../rounds/rounds.ts';
import { save, tableInMemory } from '../storage/database.ts';
import { fromVersion1, withEnd } from './results.ts';
import { type Item, readVersion1 } from './version-1.ts';

/** Converts each item of a list. One that is too damaged to convert is left out. */
function convert<To>(list: unknown, to: (item: Item, position: number) => To | To[]): To[] {
  return (Array.isArray(list) ? list : []).flatMap((item, position) => {
    try {
      return to(item, position);
    } catch {
      return [];
    }
  });
}

const byId = (list: unknown) => new Map(convert(list, (it) => [[it.id, it] as const]));

/** Release 1.0 gave its results no ids. Release 2.0 named each by what it holds, as here. */
function withIds(results: unknown) {
  const counts = new Map<string, number>();
  return convert(results, (result) => {
    const { day, game, round, solved, seconds, hints } = result;
    const name = [day, game, round, +solved, seconds, hints].join();
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return { ...result, id: `${name},${counts.get(name)}` };
  });
}

function migrateResults({ record, results, rounds }: Item) {
  const roundsById = byId(rounds);
  // Release 2.0 copied those of 1.0 into `record`, so a result may be in both.
  const all = [...new Map([...byId(withIds(results)), ...byId(record)]).values()];
  addResults(
    convert(all, (it, position) => fromVersion1(it, position, roundsById.get(it.id)) as Tally),
  );
}

function migrateRounds({ rounds }: Item) {
  const open = convert(rounds, (round): Item | Item[] => {
    const id = round.kind === 'daily' ? dailyRoundId(round.game, round.day) : `${round.id}`;
    return round.began && !round.outcome && !resultOfRound(id) ? { ...round, id } : [];
  });
  const converted = open.map(({ id, game, puzzle, kind, day, seat, began, ms, hints }) => ({
    ...{ id, kind, day, began, ms, hints },
    puzzle: { ...puzzle, game },
    slot: seat,
  }));
  addRounds(converted as Round[]);
  addDrafts(open.map(({ id, draft }) => [id, Object(draft)]));
}

function migrateFinds({ finds }: Item) {
  addFinds(
    convert(finds, ({ key, ideas }) =>
      convert(ideas, ({ text }, position) =>
        typeof text === 'string' ? { key: `${key}`, text, position } : [],
      ),
    ),
  );
  addDrafts(convert<[string, Item]>(finds, ({ key, draft }) => [[`${key}`, Object(draft)]]));
}

/** Version 1 noted only the latest of the hints that were on screen. */
const migrateHelp = ({ help }: Item) =>
  addHelp(
    convert<Help>(help, ({ hand, help }) =>
      (help === 'answer' ? [help] : [1, 2, 3].filter((it) => it <= help)).map((it) => ({
        hand: `${hand}`,
        help: it,
      })),
    ),
  );

function completeStoredResults() {
  const changes = [];
  for (const [id, stored] of tableInMemory('results').entries) {
    const { ended } = withEnd(stored);
    if (ended && ended !== (stored as Item).ended)
      changes.push({ table: 'results', id, fields: { ended } });
  }
  save(changes);
}

/** Completes what release 3.0 copied from format version 1, and copies what the database lacks. */
export function migrateEntries() {
  completeStoredResults();
  const parts = readVersion1();
  for (const migrate of [migrateResults, migrateHelp, migrateRounds, migrateFinds]) migrate(parts);
}
