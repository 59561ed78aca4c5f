import type { MapEntry } from 'make10';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../../parts/Button.tsx';
import { GradeBadge } from '../../parts/Grade.tsx';
import { Progress } from '../../parts/Progress.tsx';
import { textOf } from '../../state/setup.ts';
import { type Grade, gradeOf, gradeWords } from '../../words/levels.ts';
import { grouped, signed } from '../../words/numbers.ts';
import type { ViewProps } from '../view.ts';
import { Chart } from './Chart.tsx';
import { CARRIAGES, carriageName, useMap } from './useMap.ts';

const HARDEST_LISTED = 10;

/** Where the loupe was when a carriage was opened, for the way back. */
let lastOpened = 1158;

function survey(entries: MapEntry[] = []) {
  const grades: Grade[] = [];
  const counts = { easy: 0, medium: 0, hard: 0, impossible: 0, undecided: 0 };
  for (const entry of entries) {
    for (const carriage of entry.carriages) grades[carriage] = gradeOf(entry);
    counts[gradeOf(entry)] += entry.carriages.length;
  }
  const hardest = entries
    .filter((entry) => entry.verdict === 'solved')
    .sort((one, other) => other.difficulty - one.difficulty)
    .slice(0, HARDEST_LISTED)
    .map((entry) => entry.carriages[0]);
  return { grades, counts, hardest };
}

export function MapView({ place, go, rulesLine, target }: ViewProps & { target: number }) {
  const task = useMap({ target, rules: place.rules });
  const { entries } = task.found;
  const { grades, counts, hardest } = useMemo(() => survey(entries), [entries]);
  const [cursor, setCursor] = useState(lastOpened);
  const solvable = counts.easy + counts.medium + counts.hard;
  const rated = solvable + counts.impossible + counts.undecided;
  const finished = rated === CARRIAGES;
  const open = (carriage: number) => {
    lastOpened = carriage;
    const text = textOf([...carriageName(carriage)].map(Number), place.game);
    go({ text, target: `${target}`, view: 'solve', stage: 'posed' });
  };
  return (
    <>
      <div role="status">
        <h2>
          {finished
            ? `${counts.undecided ? 'At least ' : ''}${(100 * solvable) / CARRIAGES}% can make ${signed(target)}`
            : `Which can make ${signed(target)}?`}
        </h2>{' '}
        <p>
          {finished ? `That’s ${grouped(solvable)} of the` : 'Trying all'} {grouped(CARRIAGES)}{' '}
          carriages.
        </p>
      </div>
      {rulesLine}
      <Chart grades={grades} cursor={cursor} onMove={setCursor} onOpen={open} />
      <Progress task={task} share={rated / CARRIAGES} />
      <p class="note">
        0000 is top left, 9999 bottom right. Slide to look closer, tap to open a carriage.
      </p>
      <ul class="legend" aria-label="Key">
        {(Object.keys(gradeWords) as Grade[]).map(
          (grade) =>
            counts[grade] > 0 && (
              <li data-grade={grade}>
                <GradeBadge grade={grade} /> {grouped(counts[grade])}
              </li>
            ),
        )}
      </ul>
      {finished && solvable > 0 && (
        <>
          <h2 class="label">The hardest</h2>
          <ol class="hardest" aria-label="The hardest">
            {hardest.map((carriage) => (
              <li>
                <Button onClick={() => open(carriage)}>{carriageName(carriage)}</Button>
              </li>
            ))}
          </ol>
        </>
      )}
    </>
  );
}
