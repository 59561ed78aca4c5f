import { createPortal } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../parts/Button.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { KeyboardKey } from '../../parts/KeyboardKey.tsx';
import type { Navigation } from '../../parts/Link.tsx';
import { refuseHugePaste, TOO_LONG } from '../../parts/paste.ts';
import { Trouble } from '../../parts/Trouble.tsx';
import { Windows } from '../../parts/Windows.tsx';
import { shell } from '../../shell.ts';
import { needsPicker } from '../../state/setup.ts';
import type { Reading } from '../../state/useReading.ts';
import { withoutLastNumber, withoutTarget } from './editing.ts';

const { form, numbers: numbersField, target: targetField } = shell;

function fill(field: HTMLInputElement, value: string, mode: string, invalid: boolean) {
  if (field.value !== value) field.value = value;
  field.inputMode = mode;
  field.setAttribute('aria-invalid', `${invalid}`);
  field.style.setProperty('--length', `${value.length}`);
}

/** Brings the form of index.html to life. Its fields are never redrawn, so no keystroke is lost. */
export function PuzzleForm({ place, go, reading }: Navigation & { reading: Reading }) {
  const { text, game } = place;
  const { problem } = reading;
  const picking = needsPicker(game);
  const [fullKeyboard, setFullKeyboard] = useState(false);
  const edit = (text: string) => go({ text, stage: 'typing' });

  useLayoutEffect(() => {
    const mode = (usual: string) => (fullKeyboard ? 'text' : usual);
    const refused = problem?.code && problem.field;
    const target = `${reading.targetInText ?? place.target}`;
    fill(numbersField, text, mode(picking ? 'none' : 'numeric'), refused === 'numbers');
    fill(targetField, target, mode('numeric'), refused === 'target');

    numbersField.oninput = () => edit(numbersField.value);
    targetField.oninput = () =>
      go({ target: targetField.value, text: withoutTarget(text), stage: 'typing' });
    targetField.onfocus = () => targetField.select();
    form.onbeforeinput = refuseHugePaste(() => go({ refusal: TOO_LONG }));
    form.onsubmit = (event) => {
      event.preventDefault();
      go({ stage: 'revealed' });
      // Put a phone's keyboard away, or it would cover the answers.
      if (matchMedia('(pointer: coarse)').matches) shell.solve.focus();
    };
  });
  useLayoutEffect(() => {
    // Answers a Solve from before the script. `:is` lets a browser without the selector say no.
    if (shell.submitted.matches(':is(:user-valid)')) form.requestSubmit();
    else if (!text && document.activeElement === document.body) numbersField.focus();
  }, []);

  const oneByOne = picking && place.stage === 'typing';
  const erase = () => {
    edit(oneByOne ? withoutLastNumber(reading.spaced) : '');
    numbersField.focus();
  };
  const plateKeys = text && (
    <>
      <KeyboardKey on={fullKeyboard} field={() => numbersField} onChange={setFullKeyboard} />
      <Button class="bare" aria-label={oneByOne ? 'Take one back' : 'Clear'} onClick={erase}>
        <Icon name={oneByOne ? 'backspace' : 'clear'} />
      </Button>
    </>
  );
  return (
    <>
      {createPortal(<Windows numbers={reading.seated} seats={game.count} />, shell.windows)}
      {createPortal(plateKeys, shell.plateKeys)}
      {createPortal(problem && <Trouble problem={problem} retry={reading.retry} />, shell.problem)}
    </>
  );
}
