// What a player may declare when a timed round's clock has stopped.

import type { Puzzle } from '../game/puzzle.ts';
import { draftOf } from '../pad/drafts.ts';
import { nearestOf } from '../pad/merging.ts';
import type { Ask } from '../solver/protocol.ts';
import type { Round } from './rounds.ts';

/** Every number that would score, in order. */
export async function scoringValues(ask: Ask, { game, target }: Puzzle) {
  let reach = 0;
  while (await ask('points', game, target, target + reach + 1)) reach++;
  return Array.from({ length: 2 * reach + 1 }, (_, index) => target - reach + index);
}

/** The nearest scoring number that the player made while the clock ran. */
export async function valueInHand(ask: Ask, { id, puzzle }: Round) {
  const { typing, text, moves } = draftOf(id);
  const made = typing
    ? [await ask('check', puzzle, text)]
    : (await ask('merge', puzzle, moves)).tiles;
  const nearest = nearestOf(made);
  return nearest?.points ? nearest.value : undefined;
}
