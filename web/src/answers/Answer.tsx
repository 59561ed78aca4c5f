import type { Trick } from 'make10';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Maths } from '../components/Maths.tsx';
import { gameOf } from '../game/games.ts';
import type { Puzzle } from '../game/puzzle.ts';
import { words } from '../words/index.ts';
import { noteAnswers } from './help.ts';
import { Lines, Steps } from './Steps.tsx';

interface Props {
  puzzle: Puzzle;
  text: string;
  /** What it makes, if that is not the puzzle's target. */
  value?: number;
  /** With a caption, the answer is set in large type. */
  caption?: string;
  trick?: Trick;
  /** Its lines, which arrive a moment after it, scroll into view. */
  scrolls?: boolean;
}

/** An answer that opens into its steps. To show one is to note that the player has seen it. */
export function Answer({ puzzle, text, value = puzzle.target, caption, trick, scrolls }: Props) {
  const [open, setOpen] = useState(false);
  const answered = { ...puzzle, target: value };
  const byLines = !!caption && gameOf(puzzle.game).byLines;
  useLayoutEffect(() => void noteAnswers(puzzle, answered), [text, puzzle.target]);
  return (
    <details
      class={caption ? 'solution board' : 'solution'}
      style={{ '--length': text.length }}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {caption && <small>{caption} </small>}
        {byLines && <Lines puzzle={answered} text={text} scrolls={scrolls} />}
        <Maths class="answer" text={text} />
        {trick && <span class="trick">{words.result.trick(words.tricks[trick])}</span>}
        {caption && !byLines && <small aria-hidden="true">{words.steps.title}</small>}
      </summary>
      {open && <Steps key={text} puzzle={answered} text={text} linesShown={byLines} />}
    </details>
  );
}
