// What the teacher can do on the projector, by key or by button.

import { Button } from '../components/Button.tsx';
import { useKeys } from '../components/useKeys.ts';

export interface Command {
  label: string;
  /** As `KeyboardEvent.key` names them. */
  keys: string[];
  /** The key that its button shows, if that is not the first one's name. */
  cap?: string;
  disabled?: boolean;
  run(): void;
}

export const useCommandKeys = (commands: Command[]) =>
  useKeys((pressed) => {
    const isPressed = (key: string) => key.toUpperCase() === pressed.toUpperCase();
    const command = commands.find(({ keys, disabled }) => !disabled && keys.some(isPressed));
    command?.run();
    return !!command;
  });

export const CommandButtons = ({ commands }: { commands: Command[] }) => (
  <div class="actions">
    {commands.map(({ label, keys, cap = keys[0], disabled, run }) => (
      <Button aria-keyshortcuts={keys.join(' ')} disabled={disabled} onClick={run}>
        <kbd>{cap}</kbd>
        {label}
      </Button>
    ))}
  </div>
);
