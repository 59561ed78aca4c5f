import type { Puzzle } from 'make10';
import { useState } from 'preact/hooks';
import { useCall } from '../solver/useTask.ts';
import { counted } from '../words/numbers.ts';
import { Button } from './Button.tsx';
import { Maths } from './Maths.tsx';
import { Progress } from './Progress.tsx';

interface Props {
  puzzle: Puzzle;
  text: string;
}

/** An answer that opens into its steps and spellings. With a caption, it is set in large type. */
export function Solution({ puzzle, text, caption }: Props & { caption?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <details
      class={caption ? 'solution board' : 'solution'}
      style={{ '--length': text.length }}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {caption && <small>{caption} </small>}
        <Maths class="answer" text={text} />
        {caption && <small aria-hidden="true">Steps</small>}
      </summary>
      {open && <Workings key={text} puzzle={puzzle} text={text} />}
    </details>
  );
}

function Workings({ puzzle, text }: Props) {
  const [spelling, setSpelling] = useState(text);
  return (
    <div class="workings">
      <Steps puzzle={puzzle} text={spelling} />
      <Spellings puzzle={puzzle} text={text} chosen={spelling} onChoose={setSpelling} />
    </div>
  );
}

function Steps({ puzzle, text }: Props) {
  const task = useCall('steps', [puzzle, text]);
  const { lines = [], postfix = [] } = task.found.value ?? {};
  return (
    <>
      <ol class="line steps" aria-label="Steps">
        {lines.map((line) => (
          <li>
            <Maths text={line} />
          </li>
        ))}
      </ol>
      <Progress task={task} />
      <details>
        <summary>How the solver sees it</summary>
        <p class="note">
          In postfix, with no brackets. A number goes on the stack; an operator takes from the top
          and puts back its result.
        </p>
        <ol class="postfix" aria-label="Postfix">
          {postfix.map(({ token, stack }) => (
            <li>
              <b>
                <Maths text={token} />
              </b>
              <span class="unseen"> leaves </span>
              {stack.map((value) => (
                <span class="stacked">
                  <Maths text={value} />{' '}
                </span>
              ))}
            </li>
          ))}
        </ol>
      </details>
    </>
  );
}

function Spellings(props: Props & { chosen: string; onChoose(spelling: string): void }) {
  const [limit, setLimit] = useState(200);
  const task = useCall('spellings', [props.puzzle, props.text, { limit }]);
  if (!task.found.value) return <Progress task={task} />;
  const { texts, complete } = task.found.value;
  return (
    <>
      <p class="label">
        {complete || 'At least '}
        {counted(texts.length, 'way')} to write it
      </p>
      <ul class="spellings" aria-label="Spellings">
        {texts.map((text) => (
          <li>
            <Button aria-pressed={text === props.chosen} onClick={() => props.onChoose(text)}>
              <Maths text={text} />
            </Button>
          </li>
        ))}
      </ul>
      {!complete && texts.length === limit && (
        <Button onClick={() => setLimit(limit * 5)}>More spellings</Button>
      )}
    </>
  );
}
