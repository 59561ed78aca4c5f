// The round for the day's puzzle, or for a puzzle from a verdict or a link.

import type { GameId } from 'make10';
import { type Day, dayBefore } from '../game/day.ts';
import { keyOf, type Puzzle } from '../game/puzzle.ts';
import { dailyRoundId, resultOfRound } from '../record/results.ts';
import type { Ask } from '../solver/protocol.ts';
import { addRound, findRound, openRound } from './rounds.ts';

/** Gives the id of that day's round. One that was dealt before keeps its puzzle. */
export async function openDaily(ask: Ask, game: GameId, day: Day) {
  const id = dailyRoundId(game, day);
  if (openRound(id)) return id;
  const puzzle = await ask('daily', game, day);
  return puzzle ? addRound(ask, { id, kind: 'daily', puzzle, day }) : undefined;
}

/** Midnight does not interrupt the day's puzzle: yesterday's comes first while it is under way. */
export function dailyUnderWay(game: GameId, today: Day) {
  const late = openRound(dailyRoundId(game, dayBefore(today)));
  return late?.began && !openRound(dailyRoundId(game, today))?.began ? late : undefined;
}

/** Gives the id of the round on this puzzle. Today's puzzle is today's round, however it came. */
export async function openPuzzle(ask: Ask, puzzle: Puzzle, day: Day, timed?: boolean) {
  const isThis = (other: Puzzle) => keyOf(other) === keyOf(puzzle);
  const existing = () => findRound((it) => isThis(it.puzzle))?.id;
  const dailyId = dailyRoundId(puzzle.game, day);
  const daily = existing() || openRound(dailyId) ? null : await ask('daily', puzzle.game, day);
  if (daily && isThis(daily) && !resultOfRound(dailyId)) return openDaily(ask, puzzle.game, day);
  return existing() ?? addRound(ask, { kind: 'single', puzzle, timed });
}
