import type { Fact, Ladder } from 'make10';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { Maths } from '../components/Maths.tsx';
import type { Puzzle } from '../game/puzzle.ts';
import { say, words } from '../words/index.ts';
import { noteHints } from './help.ts';

/** The ladder's last rung is the answer, which is no hint. */
export const hintsIn = (ladder?: Ladder) => ladder?.rungs.slice(0, -1).map((it) => it.fact) ?? [];

interface Props {
  puzzle: Puzzle;
  ladder?: Ladder;
  count: number;
}

/** The first `count` hints. To show them is to note that the player has seen them. */
export function Hints({ puzzle, ladder, count }: Props) {
  const shown = hintsIn(ladder).slice(0, count);
  useLayoutEffect(() => void noteHints(puzzle, shown.length), [shown.length]);
  return <HintList hints={shown} />;
}

export const HintList = ({ hints }: { hints: Fact[] }) => (
  <ol class="line hints" aria-label={words.hints} aria-live="polite">
    {hints.map((fact) => (
      <li>
        <Maths text={say(fact)} />
      </li>
    ))}
  </ol>
);

/** It stays the same button when no hint is `left`, so that no run of taps can show the answer. */
export const HintButton = ({ left, onClick }: { left?: number; onClick(): void }) => (
  <Button class="counted" aria-disabled={left === 0} onClick={() => left === 0 || onClick()}>
    {words.hint} {left !== undefined && <small>{words.hintsLeft(left)}</small>}
  </Button>
);
