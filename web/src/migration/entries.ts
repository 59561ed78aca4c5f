// What the store of format version 1 holds, as today's entries.

import { fromVersion1 } from './results.ts';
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

function resultsIn({ record, results, rounds }: Item) {
  const roundsById = byId(rounds);
  // Release 2.0 copied those of 1.0 into `record`, so a result may be in both.
  const all = [...new Map([...byId(withIds(results)), ...byId(record)]).values()];
  return convert(all, (it, position) => fromVersion1(it, position, roundsById.get(it.id)));
}

const roundsUnderWay = ({ rounds }: Item) =>
  convert<Item>(rounds, (round) => {
    const { game, puzzle, kind, day, seat: slot, began, ms, hints, draft } = round;
    if (!began || round.outcome) return [];
    const id = kind === 'daily' ? `${game} ${day}` : `${round.id}`;
    return { id, kind, day, began, ms, hints, slot, puzzle: { ...puzzle, game }, draft };
  });

const findsIn = ({ finds }: Item) =>
  convert(finds, ({ key, ideas }) =>
    convert(ideas, ({ text }, position) =>
      typeof text === 'string' ? { key: `${key}`, text, position } : [],
    ),
  );

/** Version 1 noted only the latest of the hints that were on screen. */
const helpIn = ({ help }: Item) =>
  convert(help, ({ hand, help }) =>
    (help === 'answer' ? [help] : [1, 2, 3].filter((it) => it <= help)).map((it) => ({
      hand: `${hand}`,
      help: it,
    })),
  );

/** The entries for each table, which judges them by its schema. `hasEnded` is given a round's id. */
export function entriesOfVersion1(hasEnded: (id: string) => unknown): Item {
  const parts = readVersion1();
  const rounds = roundsUnderWay(parts).filter(({ id }) => !hasEnded(id));
  return {
    results: resultsIn(parts),
    help: helpIn(parts),
    finds: findsIn(parts),
    rounds: rounds.map(({ draft: _draft, ...round }) => round),
    drafts: [
      ...rounds.map(({ id, draft }) => [id, Object(draft)]),
      ...convert(parts.finds, ({ key, draft }) => [[`${key}`, Object(draft)]]),
    ],
  };
}
