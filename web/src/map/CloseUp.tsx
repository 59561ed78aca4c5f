import { Button } from '../components/Button.tsx';
import { type Grade, gradeMarks } from '../components/Grade.tsx';
import { words } from '../words/index.ts';
import { carriageName, clamp, columnOf, describe, rowOf, SIDE } from './carriages.ts';

/** It shows this many carriages each side of the cursor. */
const REACH = { across: 2, down: 1 };

const around = (middle: number, reach: number) =>
  Array.from({ length: 2 * reach + 1 }, (_, index) => middle - reach + index);

interface Props {
  grades: Grade[];
  cursor: number;
  onOpen(carriage: number): void;
}

/** The carriages around the cursor, in cells that fit a thumb. */
export function CloseUp({ grades, cursor, onOpen }: Props) {
  const column = clamp(columnOf(cursor), REACH.across);
  const rows = around(clamp(rowOf(cursor), REACH.down), REACH.down);
  const nearby = rows.flatMap((row) => around(row * SIDE + column, REACH.across));
  return (
    <fieldset class="cells close-up" aria-label={words.map.closeUp}>
      {nearby.map((carriage) => (
        <Button
          data-grade={grades[carriage]}
          aria-current={carriage === cursor}
          aria-label={describe(carriage, grades)}
          onClick={() => onOpen(carriage)}
        >
          {carriageName(carriage)}
          <i>{gradeMarks[grades[carriage]]}</i>
        </Button>
      ))}
    </fieldset>
  );
}
