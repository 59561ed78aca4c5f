// The puzzles that the address of a sheet or of the projector deals.

import type { Stop } from 'make10';
import { kindOf } from 'make10/words/fact';
import { Button } from '../components/Button.tsx';
import { Progress } from '../components/Progress.tsx';
import { type Puzzle, puzzleIn } from '../game/puzzle.ts';
import type { Options } from '../navigation/address.ts';
import type { Navigation } from '../navigation/place.ts';
import { dealingTarget, type ViewProps } from '../solve/useReading.ts';
import { type Task, useTask } from '../solver/useTask.ts';
import { words } from '../words/index.ts';

/** The first `count` puzzles. The same link always gives the same ones. */
export function useDeals(props: ViewProps, count: number) {
  const { place, reading } = props;
  const { game, rules } = place;
  const { level, large, seed = 0 } = place.options;
  const { target, ready } = dealingTarget(props);
  const options = { count, seed, level, rules, target, large };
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

/** What was asked of the deal, in words: "Easy", "numbers up to 10". */
export const dealDetails = ({ level, large }: Options) => [
  ...(level ? [words.grades[level]] : []),
  ...(large === undefined ? [] : [words.paper.large(large)]),
];

/** The deal's progress. These views have no switch for `large`, so its refusal offers a way on. */
export function DealProgress({ place, go, task }: Navigation & { task: Task }) {
  const { large, ...options } = place.options;
  const fact = task.problem?.fact;
  const refused = fact && kindOf(fact) === 'bad-option' && fact.values[0] === 'large';
  if (!refused || large === undefined) return <Progress task={task} />;
  return (
    <div class="trouble" role="alert">
      <p>{words.paper.largeRefused(words.games[place.game.id].name, words.paper.large(large))}</p>
      <Button onClick={() => go({ options }, true)}>{words.paper.anyNumbers}</Button>
    </div>
  );
}
