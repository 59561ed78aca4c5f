import type { Game } from 'make10';
import { afterQuickCalls, useTask } from '../solver/useTask.ts';
import { canBeFinished, levelsOf } from './levels.ts';

/** A game's levels, once the solver has listed them. A game that cannot be finished has none. */
export const useLevels = (game: Game) =>
  useTask(
    game.id,
    canBeFinished(game) &&
      (async (ask) => {
        await afterQuickCalls();
        return { levels: await levelsOf(ask, game.id) };
      }),
  ).found.levels;
