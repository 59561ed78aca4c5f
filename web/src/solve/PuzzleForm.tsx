import { createPortal } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { refuseHugePaste, selectOnTap } from '../components/fields.ts';
import { KeyboardKey } from '../components/KeyboardKey.tsx';
import { NumberTiles } from '../components/NumberTiles.tsx';
import { Trouble } from '../components/Trouble.tsx';
import { labelForm, shell } from '../shell.ts';
import { words } from '../words/index.ts';
import type { Search } from './analyse.ts';
import { EraseKeys } from './EraseKeys.tsx';
import { linkedFrom, retyped } from './entry.ts';
import { retargeted, type ViewProps } from './useReading.ts';

const { fields, numbers: numbersField, target: targetField } = shell;

/** Writes only what has changed, since any write has the browser lay the form out again. */
function setAttributes(element: Element, attributes: Record<string, unknown>) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

function fill(field: HTMLInputElement, value: string, inputmode: string, invalid: boolean) {
  if (field.value !== value) field.value = value;
  field.style.setProperty('--length', `${value.length}`);
  setAttributes(field, { inputmode, 'aria-invalid': invalid });
  field.parentElement?.classList.toggle('invalid', invalid);
}

/** Connects the form of index.html. Its fields are never redrawn, so no keystroke is lost. */
export function PuzzleForm({ search, ...props }: ViewProps & { search: Search }) {
  const { place, go, reading } = props;
  const { text, game, stage, refusal } = place;
  const { problem, puzzle, targetInText, retry } = reading;
  const picking = game.entry !== 'digits';
  const [fullKeyboard, setFullKeyboard] = useState(false);
  const [lastUsed, setLastUsed] = useState(numbersField);
  const [typed, setTyped] = useState('');

  const edit = (next: string) => {
    setTyped(next);
    // Back returns to each puzzle that was judged, not to each keystroke.
    const leavesPuzzle = (puzzle || stage !== 'typing') && !!text;
    const keep = leavesPuzzle && (stage !== 'typing' || !next.startsWith(text));
    go(retyped(place, next), keep);
  };
  const clear = () => {
    edit('');
    numbersField.focus();
  };
  // To go again with the same refusal would clear it.
  const refuse = (why: typeof refusal) => why === refusal || go({ refusal: why });
  const beforeInput = (event: InputEvent) => {
    const linked = linkedFrom(event.data ?? '');
    if (!linked) return refuseHugePaste(() => refuse('tooLong'))(event);
    event.preventDefault();
    if (linked.refusal) refuse(linked.refusal);
    else go(linked, true);
  };
  const solve = (event: Event) => {
    event.preventDefault();
    // Put a phone's keyboard away, or it would cover the answers.
    if (matchMedia('(pointer: coarse)').matches) shell.solve.focus({ preventScroll: true });
    else if (document.activeElement === numbersField) numbersField.select();
    go({ stage: 'revealed' });
    if (search.status === 'stopped') search.resume();
  };

  useLayoutEffect(() => {
    const mode = (usual: string) => (fullKeyboard ? 'text' : usual);
    const refused = problem?.fact && problem.field;
    fill(numbersField, text, mode(picking ? 'none' : 'numeric'), refused === 'numbers');
    fill(targetField, `${targetInText ?? place.target}`, mode('numeric'), refused === 'target');
    // Cards and tiles are shown once: as text while they are typed, and otherwise as themselves.
    const unreadable = refused === 'numbers' && !reading.tiles.length;
    const asText = fullKeyboard || (!!text && (text === typed || unreadable));
    setAttributes(fields, { 'data-shows': picking ? (asText ? 'text' : 'tiles') : 'both' });

    numbersField.oninput = () => edit(numbersField.value);
    targetField.oninput = () =>
      go(retargeted(place, reading, targetField.value), stage !== 'typing');
    fields.onbeforeinput = beforeInput;
    shell.form.onsubmit = solve;
  });
  useLayoutEffect(() => {
    labelForm({ ...words.form, numbers: words.games[game.id].label });
    numbersField.style.setProperty('--blanks', `${game.count}`);
  }, [game, words.locale]);
  useLayoutEffect(() => {
    for (const field of [numbersField, targetField]) {
      selectOnTap(field);
      field.onfocus = () => setLastUsed(field);
    }
    if (!text && document.activeElement === document.body) numbersField.focus();
  }, []);

  const keys = (
    <>
      <KeyboardKey on={fullKeyboard} field={() => lastUsed} onChange={setFullKeyboard} />
      <EraseKeys {...props} clear={clear} />
    </>
  );
  const trouble = refusal ? (
    <p class="trouble">{words.trouble[refusal]}</p>
  ) : (
    problem && <Trouble {...{ problem, retry }} />
  );
  return (
    <>
      {createPortal(
        <NumberTiles numbers={reading.tiles} game={game} count={game.count} />,
        shell.tiles,
      )}
      {createPortal(keys, shell.formKeys)}
      {createPortal(trouble, shell.problem)}
    </>
  );
}
