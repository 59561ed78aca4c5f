import type { Working } from 'make10';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { afterTap, intoView } from '../components/focus.ts';
import { Maths } from '../components/Maths.tsx';
import { Progress } from '../components/Progress.tsx';
import type { Puzzle } from '../game/puzzle.ts';
import { useCall } from '../solver/useTask.ts';
import { words } from '../words/index.ts';

/** More would be slow to lay out, and nobody reads them. */
const MOST_SPELLINGS = 200;

interface Props {
  puzzle: Puzzle;
  text: string;
}

/** An answer as it would be written on a board, a line a step. */
export function Lines({ puzzle, text, scrolls }: Props & { scrolls?: boolean }) {
  const lines = useCall('steps', [puzzle, text]).found.value?.lines;
  return lines?.length ? (
    <span class="lines" style={{ '--steps': lines.length }} ref={scrolls ? afterTap : null}>
      {lines.map((line) => (
        <span>
          <Maths text={line} />
        </span>
      ))}
    </span>
  ) : null;
}

/** An answer's steps, and on request its other spellings and its postfix form. */
export function Steps({ puzzle, text, linesShown }: Props & { linesShown: boolean }) {
  const [spelling, setSpelling] = useState(text);
  const task = useCall('steps', [puzzle, spelling]);
  const { lines = [], postfix = [] } = task.found.value ?? {};
  const said = words.steps;
  return (
    <div class="workings">
      {!(linesShown && spelling === text) && (
        <ol class="line steps" aria-label={said.title} ref={lines.length ? intoView : null}>
          {lines.map((line) => (
            <li>
              <Maths text={line} />
            </li>
          ))}
        </ol>
      )}
      <Progress task={task} />
      <OnRequest summary={said.spellings}>
        <Spellings puzzle={puzzle} text={text} chosen={spelling} onChoose={setSpelling} />
      </OnRequest>
      <OnRequest summary={said.postfix}>
        <Postfix postfix={postfix} />
      </OnRequest>
    </div>
  );
}

function OnRequest({ summary, children }: { summary: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="note" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {open && children}
    </details>
  );
}

const Postfix = ({ postfix }: Pick<Working, 'postfix'>) => (
  <div ref={intoView}>
    <p>{words.steps.postfixNote}</p>
    <ol class="postfix" aria-label={words.steps.postfix}>
      {postfix.map(({ token, stack }) => (
        <li>
          <b>
            <Maths text={token} />
          </b>
          <span class="unseen"> {words.steps.stack} </span>
          {stack.map((value) => (
            <span class="stacked">
              <Maths text={value} />{' '}
            </span>
          ))}
        </li>
      ))}
    </ol>
  </div>
);

function Spellings(props: Props & { chosen: string; onChoose(spelling: string): void }) {
  const task = useCall('spellings', [props.puzzle, props.text, { limit: MOST_SPELLINGS }]);
  if (!task.found.value) return <Progress task={task} />;
  const { texts, complete } = task.found.value;
  return (
    <>
      {!complete && <p>{words.steps.someSpellings(texts.length)}</p>}
      <ul class="spellings" aria-label={words.steps.spellings} ref={intoView}>
        {texts.map((text) => (
          <li>
            <Button aria-pressed={text === props.chosen} onClick={() => props.onChoose(text)}>
              <Maths text={text} />
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}
