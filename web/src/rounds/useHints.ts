import type { Ladder } from 'make10';
import { useLayoutEffect, useState } from 'preact/hooks';
import { hintsIn } from '../answers/Hints.tsx';
import { draftOf } from '../pad/drafts.ts';
import { useCall } from '../solver/useTask.ts';
import { hintsLeft, hintsShown, takeHint } from './hints.ts';
import { hintsTaken, type Round } from './rounds.ts';

/** A round's hints for the tiles on screen. The solver is asked only once they are wanted. */
export function useHints(round: Round) {
  const draft = draftOf(round.id);
  const moves = draft.typing ? [] : draft.moves;
  /** Taps on Hint that wait for the solver. */
  const [taps, setTaps] = useState(0);
  const [asked, setAsked] = useState(false);
  const task = useCall('ladder', (asked || hintsTaken(round) > 0) && [round.puzzle, { moves }]);
  const ladder = task.found.value;
  const offered = hintsIn(ladder);
  /** The solver's reply for the tiles on which a tap found nothing more to say. */
  const [exhausted, setExhausted] = useState<Ladder>();
  useLayoutEffect(() => {
    if (!taps || !ladder) return;
    if (!takeHint(round, moves, offered)) setExhausted(ladder);
    setTaps(taps - 1);
  }, [taps, ladder]);
  const left = hintsLeft(round);
  return {
    task,
    left,
    shown: hintsShown(round, moves, offered),
    exhausted: left > 0 && !!ladder && ladder === exhausted,
    take() {
      setAsked(true);
      setTaps((count) => count + 1);
    },
  };
}
