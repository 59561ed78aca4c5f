import type { Puzzle } from 'make10';
import { signed } from '../words/numbers.ts';

/** The numbers, each at a lit window of the carriage. `seats`: how many windows to draw at least. */
export const Windows = ({ numbers, seats = 0 }: { numbers: readonly number[]; seats?: number }) => (
  <ol class="windows" aria-label="Your numbers" data-crowded={numbers.join(' ').length > 12}>
    {Array.from({ length: Math.max(seats, numbers.length) }, (_, seat) =>
      seat < numbers.length ? <li>{signed(numbers[seat])}</li> : <li aria-hidden="true" />,
    )}
  </ol>
);

/** A puzzle at a glance, for the views that have no number plate. */
export const Coach = ({ puzzle }: { puzzle: Puzzle }) => (
  <div class="carriage coach">
    <Windows numbers={puzzle.numbers} />
    <p class="blind" style={{ '--length': signed(puzzle.target).length }}>
      Make <b>{signed(puzzle.target)}</b>
    </p>
  </div>
);
