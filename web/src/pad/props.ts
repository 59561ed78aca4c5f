import type { Score } from 'make10';
import type { ComponentChildren } from 'preact';
import type { Puzzle } from '../game/puzzle.ts';

/** A legal answer, with how near it comes. */
export type Candidate = Score & { answer: string };

export interface PadProps {
  puzzle: Puzzle;
  draftId: string;
  /** `isFinal`: nothing is left to go on with, as there may be where numbers can be left out. */
  onSolved(answer: string, isFinal: boolean): void;
  /** Stands beside the target: a clock, or a count. */
  meter?: ComponentChildren;
  /** Said while the pad has nothing of its own to say. */
  news?: string;
  /** Draws the room above the tiles, given the nearest answer so far. With it, the pad sits low. */
  above?(nearest?: Candidate): ComponentChildren;
  /** Draws the rest of the row of buttons, given those of the pad's own that could be tucked away. */
  tools?(rare: ComponentChildren): ComponentChildren;
}
