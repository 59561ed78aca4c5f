import type { Stop } from 'make10';
import { type Puzzle, puzzleIn } from '../game/puzzle.ts';
import { dealingTarget, type ViewProps } from '../solve/useReading.ts';
import { useTask } from '../solver/useTask.ts';

/** The first `count` puzzles that the address deals. The same link always gives the same ones. */
export function useDeals(props: ViewProps, count: number) {
  const { place, reading } = props;
  const { game, rules } = place;
  const { level, large, seed = 0 } = place.options;
  const { target, ready } = dealingTarget(props);
  const options = { count, seed, level, rules, target, large: game.mostLarge ? large : undefined };
  const task = useTask<{ puzzles: Puzzle[]; stopped: Stop }>(
    [game.id, options],
    ready &&
      (async (ask, _show, _known, lastStop) => ({
        puzzles: (await ask('deals', game.id, options)).map(puzzleIn),
        stopped: lastStop(),
      })),
  );
  return ready ? task : { ...task, problem: reading.targetProblem, resume: reading.retry };
}
