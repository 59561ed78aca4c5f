// How much of each level the player has solved, in the games that are small enough to finish.

import type { Game, GameId, Level } from 'make10';
import { keepsTarget } from '../game/games.ts';
import { keyOf } from '../game/puzzle.ts';
import type { Ask } from '../solver/protocol.ts';
import { hasPuzzle, keyOfResult, type Result, type Tally } from './results.ts';

/** More than any such game has. */
const ALL = 10_000;

/** The level of each of a game's standard puzzles, by its key. */
export type Levels = Map<string, Level>;

const known = new Map<GameId, Levels>();

export const canBeFinished = (game: Game) => keepsTarget(game) && game.count <= 4;

export async function levelsOf(ask: Ask, game: GameId) {
  if (!known.has(game)) {
    const deals = await ask('deals', game, { count: ALL, seed: 0 });
    known.set(game, new Map(deals.map((it) => [keyOf(it), it.level])));
  }
  return known.get(game) as Levels;
}

/** A puzzle is done once it is solved, wherever it was played and with whatever help. */
export function levelDone(levels: Levels, level: Level, results: Tally[]) {
  const solved = results.filter(hasPuzzle).filter((it) => it.solved);
  const keys = new Set(solved.map(keyOfResult));
  const all = [...levels].filter(([, it]) => it === level);
  return { done: all.filter(([key]) => keys.has(key)).length, all: all.length };
}

/** The level whose last unsolved puzzle this result solved, if any. `results` are oldest first. */
export function levelCompleted(levels: Levels, result: Result, results: Tally[]) {
  const level = levels.get(keyOf(result.puzzle));
  const position = results.findIndex(({ id }) => id === result.id);
  const isComplete = (count: number) => {
    const { done, all } = levelDone(levels, level as Level, results.slice(0, count));
    return done === all;
  };
  return level && isComplete(position + 1) && !isComplete(position) ? level : undefined;
}
