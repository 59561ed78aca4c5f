import type { MapEntry } from 'make10';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { type Grade, GradeBadge, gradeMarks, gradeOf } from '../components/Grade.tsx';
import { Progress } from '../components/Progress.tsx';
import { Trouble } from '../components/Trouble.tsx';
import { Notice, RulesLine } from '../navigation/RulesNotes.tsx';
import type { ViewProps } from '../solve/useReading.ts';
import { number, signed, words } from '../words/index.ts';
import { Chart } from './Chart.tsx';
import { CloseUp } from './CloseUp.tsx';
import { CARRIAGES, carriageName, carriageOf } from './carriages.ts';
import { MapTarget } from './MapTarget.tsx';
import { useMap } from './useMap.ts';

const HARDEST_LISTED = 10;

/** Where the cursor starts when no carriage has been entered. */
const EXAMPLE = 1158;

function summarise(entries: MapEntry[] = []) {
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

export default function MapView(props: ViewProps) {
  const { reading } = props;
  const { target, targetProblem } = reading;
  return (
    <>
      <MapTarget {...props} />
      {targetProblem && <Trouble problem={targetProblem} retry={reading.retry} />}
      {target !== undefined && <Carriages {...props} target={target} />}
    </>
  );
}

function Carriages({ place, go, reading, target }: ViewProps & { target: number }) {
  const said = words.map;
  const task = useMap({ target, rules: place.rules, game: place.game.id });
  const { entries } = task.found;
  const { grades, counts, hardest } = useMemo(() => summarise(entries), [entries]);
  const [movedTo, moveTo] = useState<number>();
  const cursor = movedTo ?? carriageOf(reading.numbers) ?? EXAMPLE;
  const solvable = counts.easy + counts.medium + counts.hard;
  const rated = solvable + counts.impossible + counts.undecided;
  const finished = rated === CARRIAGES;
  const open = (carriage: number) => {
    const puzzle = { text: carriageName(carriage), target: `${target}` };
    // The map's own entry in the history takes the carriage first, so that Back finds it again.
    go(puzzle);
    go({ ...puzzle, view: 'solve', stage: 'posed' });
  };
  return (
    <>
      <div class="map-share" role="status">
        <h2>
          {finished
            ? said.share(solvable / CARRIAGES, !counts.undecided, signed(target))
            : said.which(signed(target))}
        </h2>{' '}
        <p>{finished ? said.count(solvable, CARRIAGES) : said.trying(CARRIAGES)}</p>
      </div>
      <Chart grades={grades} cursor={cursor} onMove={moveTo} onOpen={open} />
      <ul class="legend" aria-label={said.key}>
        {(Object.keys(gradeMarks) as Grade[])
          .filter((grade) => grade !== 'undecided' || counts.undecided)
          .map((grade) => (
            <li data-grade={grade}>
              <GradeBadge grade={grade} /> {number(counts[grade])}
            </li>
          ))}
      </ul>
      <Progress task={task} share={rated / CARRIAGES} />
      <Notice place={place} />
      <CloseUp grades={grades} cursor={cursor} onOpen={open} />
      <p class="note">{said.guide}</p>
      <RulesLine rules={place.rules} />
      {finished && solvable > 0 && (
        <>
          <h2 class="label">{said.hardest}</h2>
          <ol class="hardest" aria-label={said.hardest}>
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
