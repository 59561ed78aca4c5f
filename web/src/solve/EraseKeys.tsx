import { Button } from '../components/Button.tsx';
import { Icon } from '../components/Icon.tsx';
import { words } from '../words/index.ts';
import { takenBack } from './picking.ts';
import { retargeted, type ViewProps } from './useReading.ts';

/** Clear and, where numbers are picked, Backspace. */
export function EraseKeys({ place, go, reading, clear }: ViewProps & { clear(): void }) {
  const { numbers, targetInText } = reading;
  const takeOneBack = () => {
    const from = targetInText === undefined ? place : retargeted(place, reading, `${targetInText}`);
    go(takenBack(from, numbers), place.stage !== 'typing');
  };
  if (!place.text) return null;
  return (
    <div class="erasers">
      <Button class="bare" aria-label={words.keys.clear} onClick={clear}>
        <Icon name="clear" />
      </Button>
      {place.game.entry !== 'digits' && (
        <Button class="bare" aria-label={words.keys.takeOneBack} onClick={takeOneBack}>
          <Icon name="backspace" />
        </Button>
      )}
    </div>
  );
}
