import { Button } from '../components/Button.tsx';
import { afterTap } from '../components/focus.ts';
import { words } from '../words/index.ts';
import { picked } from './picking.ts';
import type { ViewProps } from './useReading.ts';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/** A key for each card or tile of the game; or, once a typed target is due, for each digit. */
export function Picker({ place, go, reading }: ViewProps) {
  const { game } = place;
  const taken = reading.tiles;
  const digits = taken.length >= game.count && game.targetChoice === 'typed';
  const copies = (numbers: readonly number[], key: number) =>
    numbers.filter((it) => it === key).length;
  return (
    <fieldset
      key={digits}
      ref={afterTap}
      class={`keys picker ${digits ? 'digits' : game.entry}`}
      aria-label={digits ? words.keys.targetDigits : words.keys.pickANumber}
    >
      {(digits ? DIGITS : [...new Set(game.pool)]).map((key) => (
        <Button
          aria-label={`${key}`}
          data-face={game.cardLetters[key]}
          disabled={!digits && copies(taken, key) >= copies(game.pool, key)}
          onClick={() => go(picked(place, key, reading.numbers), place.stage !== 'typing')}
        >
          {key}
        </Button>
      ))}
    </fieldset>
  );
}
