import type { Game } from 'make10';
import { Button } from '../../parts/Button.tsx';
import { gameWords } from '../../words/games.ts';

interface Props {
  game: Game;
  /** The numbers already out of the pack. */
  taken: readonly number[];
  onPick(number: number): void;
}

/** A key for each card or tile of the game. */
export function Picker({ game, taken, onPick }: Props) {
  const copies = (numbers: readonly number[], number: number) =>
    numbers.filter((it) => it === number).length;
  return (
    <fieldset class="keys picker" aria-label="Pick a number">
      {[...new Set(game.pool)].map((number) => (
        <Button
          disabled={copies(taken, number) >= copies(game.pool, number)}
          onClick={() => onPick(number)}
        >
          <small aria-hidden="true">{gameWords[game.id].faces?.[number]}</small>
          {number}
        </Button>
      ))}
    </fieldset>
  );
}
