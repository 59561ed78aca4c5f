import type { Rules } from 'make10';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { Maths } from '../components/Maths.tsx';
import { rulesToSay } from '../game/rules.ts';
import { signed, words } from '../words/index.ts';

interface Props {
  title: string;
  rules: Rules;
  /** What a pupil is to do. A page without one is the teacher's key. */
  task?: string;
  /** Those that every question on the page uses. */
  numbers?: readonly number[];
  children: ComponentChildren;
}

/** A page to print, with all that a pupil needs to know at its head. */
export function Paper({ title, rules, task, numbers, children }: Props) {
  const toSay = rulesToSay(rules);
  const said = words.paper;
  const notes = toSay.others.flatMap((name) => said.signs[name] ?? words.operators[name]);
  return (
    <section class="paper">
      <div class="paper-head">
        <h2>{task ? title : said.keyTitle(title)}</h2>
        {task && <p class="name-line">{said.name}</p>}
      </div>
      <div class="paper-task">
        {numbers && <Boxes numbers={numbers} />}
        <p>
          <Maths text={words.sentences([task, words.rules.inWords(toSay)])} />
        </p>
      </div>
      {notes.length > 0 && (
        <ul class="sign-notes">
          {notes.map((note) => (
            <li>
              <Maths text={note} />
            </li>
          ))}
        </ul>
      )}
      {children}
    </section>
  );
}

/** A box for each number. The spaces part them in copied text too. */
export const Boxes = ({ numbers }: { numbers: readonly number[] }) => (
  <b class="boxes">{numbers.map((it, index) => [index > 0 && ' ', <span>{signed(it)}</span>])}</b>
);

/** A page cannot tell whether printing began, and in some apps' own browsers it never does. */
export function PrintButton({ disabled }: { disabled: boolean }) {
  const [tapped, setTapped] = useState(false);
  const onClick = () => {
    setTapped(true);
    globalThis.print?.();
  };
  return (
    <>
      <Button class="primary" {...{ disabled, onClick }}>
        {words.paper.print}
      </Button>
      {tapped && <p class="note after-actions">{words.paper.noPrinting}</p>}
    </>
  );
}
