import type { Puzzle } from 'make10';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useCall } from '../solver/useTask.ts';
import { useKept } from '../state/useKept.ts';
import { Button } from './Button.tsx';
import { Maths } from './Maths.tsx';
import { Progress } from './Progress.tsx';

interface Props {
  puzzle: Puzzle;
  /** Tells one deal of a puzzle from another. */
  seed?: number;
  offered: boolean;
  effort?: number;
  onHint?(taken: number, gaveAnswer: boolean): void;
  /** The buttons that share the Hint button's row. */
  children: ComponentChildren;
}

/** The ladder of hints, one rung a tap. */
export function Hints({ puzzle, seed, offered, effort, onHint, children }: Props) {
  const [taken, setTaken] = useKept(['hints', puzzle, seed], () => 0);
  const task = useCall('hints', taken > 0 && [puzzle, { effort }]);
  const ladder = task.found.value;
  const left = ladder ? ladder.length - taken : Infinity;
  useLayoutEffect(() => {
    if (ladder) onHint?.(taken, left <= 0);
  }, [ladder, taken]);
  return (
    <>
      <div class="actions">
        {offered && left > 0 && (
          <Button onClick={() => setTaken(ladder ? taken + 1 : 1)}>
            {left === 1 ? 'Answer' : 'Hint'}
          </Button>
        )}
        {children}
      </div>
      <ol class="line hints" aria-label="Hints" aria-live="polite">
        {ladder?.slice(0, taken).map((hint) => (
          <li>
            <Maths text={hint} />
          </li>
        ))}
      </ol>
      <Progress task={task} />
    </>
  );
}
