import { words } from '../words/index.ts';
import { Button } from './Button.tsx';
import { enterField } from './fields.ts';
import { Icon } from './Icon.tsx';

interface Props {
  on: boolean;
  field(): HTMLInputElement | null;
  onChange(on: boolean): void;
}

/** Swaps a field's keypad for the phone's full keyboard, and back. */
export function KeyboardKey({ on, field, onChange }: Props) {
  const toggle = () => {
    const input = field();
    input?.blur();
    onChange(!on);
    // A phone picks its keyboard as the field gains focus, so wait for the new input mode.
    queueMicrotask(() => input && enterField(input));
  };
  return (
    <Button
      class="bare keyboard-key"
      aria-label={words.keys.fullKeyboard}
      aria-pressed={on}
      onClick={toggle}
    >
      <Icon name="keyboard" />
    </Button>
  );
}
