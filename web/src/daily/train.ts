// A day's train: its three puzzles, and how far the player has got with each.

import type { GameId, Level } from 'make10';
import { type Day, dayBefore } from '../game/day.ts';
import { levels } from '../game/games.ts';
import {
  dailyResults,
  dailyRoundId,
  dayEnded,
  resultOfRound,
  type Tally,
} from '../record/results.ts';
import { addRound, openRound } from '../rounds/rounds.ts';
import type { Ask } from '../solver/protocol.ts';

const DAYS_OPEN = 7;

export type State = 'waiting' | 'underWay' | 'solved' | 'helped' | 'near' | 'missed';

export interface Carriage {
  level: Level;
  roundId: string;
  state: State;
  result?: Tally;
}

/** The days whose trains can be played, oldest first. */
export function daysOpen(today: Day) {
  const days = [today];
  while (days.length < DAYS_OPEN) days.unshift(dayBefore(days[0]));
  return days;
}

function stateOf({ solved, peeked, hints, points }: Tally): State {
  if (solved) return peeked || hints ? 'helped' : 'solved';
  return points ? 'near' : 'missed';
}

export const trainOf = (game: GameId, day: Day): Carriage[] =>
  levels.map((level) => {
    const roundId = dailyRoundId(game, day, level);
    const result = dailyResults().get(roundId);
    const unfinished = openRound(roundId) ? 'underWay' : 'waiting';
    return { level, roundId, result, state: result ? stateOf(result) : unfinished };
  });

/** The one to play next: a round under way comes before a new one. */
export const nextCarriage = (train: Carriage[]) =>
  train.find((it) => it.state === 'underWay') ?? train.find((it) => it.state === 'waiting');

/**
 * What Daily shows for a day that is asked for and the round last opened. A round outlasts midnight,
 * but a result stays only on the day it ended or under its own date.
 */
export function shownFor(asked: Day, roundId: string, today: Day) {
  const round = openRound(roundId);
  const ended = resultOfRound(roundId);
  const result = ended && (ended.day === asked || dayEnded(ended) === today) ? ended : undefined;
  const day = (round ?? result)?.day ?? (daysOpen(today).includes(asked) ? asked : today);
  return { day, round, result };
}

/** Begins one of a day's puzzles, and gives its round's id. A round under way keeps its puzzle. */
export async function openDaily(ask: Ask, game: GameId, day: Day, level: Level) {
  const id = dailyRoundId(game, day, level);
  if (openRound(id) || dailyResults().has(id)) return id;
  const puzzle = await ask('daily', game, day, { level });
  return puzzle
    ? addRound(ask, { id, kind: 'daily', level, puzzle, day, began: Date.now() })
    : undefined;
}
