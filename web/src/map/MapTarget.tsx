import { LONGEST_TEXT } from 'make10/words/limits';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { selectOnTap } from '../components/fields.ts';
import { KeyboardKey } from '../components/KeyboardKey.tsx';
import { retargeted, type ViewProps } from '../solve/useReading.ts';
import { words } from '../words/index.ts';

/** The player's own target: the same one as beside Solve. */
export function MapTarget({ place, go, reading }: ViewProps) {
  const shown = `${reading.targetInText ?? place.target}`;
  const field = useRef<HTMLInputElement>(null);
  const [fullKeyboard, setFullKeyboard] = useState(false);
  useLayoutEffect(() => selectOnTap(field.current as HTMLInputElement), []);
  return (
    <div class="map-target">
      <label class="target">
        {words.form.make}
        <input
          ref={field}
          aria-label={words.form.target}
          inputMode={fullKeyboard ? 'text' : 'numeric'}
          maxLength={LONGEST_TEXT}
          value={shown}
          style={{ '--length': shown.length }}
          onInput={({ currentTarget }) => go(retargeted(place, reading, currentTarget.value))}
        />
      </label>
      <KeyboardKey on={fullKeyboard} field={() => field.current} onChange={setFullKeyboard} />
    </div>
  );
}
