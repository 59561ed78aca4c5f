// Gives the results of format version 1 today's shape, wherever they are: in its store, in its
// record file, or where release 3.0 copied them, which left out `ended`.

import { save, tableInMemory } from '../storage/database.ts';
import type { Item } from './version-1.ts';

/** More milliseconds than a list has results. */
const SOLVED_AFTER_MS = 60_000;

/**
 * Version 1 kept only the day, and the order in a list. So such results end just after that
 * midnight, in that order. Misses come first, because a miss shows the answer.
 */
function withEnd(stored: unknown): Item {
  const result: Item = Object(stored);
  const { ended, day, solved, position = 0 } = result;
  if (ended !== undefined || typeof day !== 'string' || typeof position !== 'number') return result;
  return {
    ...result,
    ended: Date.parse(`${day}T00:00`) + (solved ? SOLVED_AFTER_MS : 0) + position,
  };
}

/** The `round` that a result came from, if that is still stored, has its puzzle, answer and time. */
export function fromVersion1(stored: unknown, position: number, round?: Item) {
  const { round: kind, ...result }: Item = Object(stored);
  const puzzle = result.puzzle ?? round?.puzzle;
  const { answer, value } = round?.outcome ?? {};
  const near = value === undefined ? undefined : Math.abs(value - puzzle?.target);
  return withEnd({
    ...result,
    kind,
    position,
    roundId: result.id,
    ended: round?.outcome && round.counted,
    puzzle: puzzle && { ...puzzle, game: result.game },
    answer,
    value,
    distance: result.solved ? 0 : near,
  });
}

/** Gives `ended` to the results in the database that lack it. */
export function migrateStoredResults() {
  const changes = [];
  for (const [id, stored] of tableInMemory('results').entries as Map<string, Item>) {
    const { ended } = withEnd(stored);
    if (ended && !stored.ended) changes.push({ table: 'results', id, fields: { ended } });
  }
  save(changes);
}

/** The content of a record file of any release. */
export function migrateFile(content: Item): unknown {
  const { version, record } = content;
  if (!Array.isArray(record)) return content;
  const migrate = version === 1 ? fromVersion1 : withEnd;
  return { ...content, record: record.map((it, position) => migrate(it, position)) };
}
