import { Button } from '../components/Button.tsx';
import type { Day } from '../game/day.ts';
import { date, weekday } from '../words/format.ts';
import { clock, words } from '../words/index.ts';
import type { Carriage } from './train.ts';

/** "Easy: 0:42, 1 hint" */
export function carriageLine({ level, state, result }: Carriage) {
  const said = words.daily;
  const how = result
    ? [clock(result.seconds), said.note(result)]
    : [state === 'underWay' ? said.underWay : said.notPlayed];
  return said.carriage(words.grades[level], how.filter(Boolean));
}

interface TrainProps {
  train: Carriage[];
  /** The round whose result is on screen. */
  current?: string;
  onOpen(carriage: Carriage): void;
}

/** Three carriages, which light up as they are solved. */
export const Train = ({ train, current, onOpen }: TrainProps) => (
  <fieldset class="train" aria-label={words.daily.train}>
    {train.map((carriage) => {
      const { level, roundId, state, result } = carriage;
      return (
        <Button
          key={level}
          data-state={state}
          aria-label={carriageLine(carriage)}
          aria-current={roundId === current}
          onClick={() => onOpen(carriage)}
        >
          {words.grades[level]}
          <b>{result ? clock(result.seconds) : state === 'underWay' ? '…' : '?'}</b>
          <small>
            {result ? words.daily.note(result) : state === 'underWay' && words.daily.underWay}
          </small>
        </Button>
      );
    })}
  </fieldset>
);

interface WeekProps {
  trains: Map<Day, Carriage[]>;
  current: Day;
  onOpen(day: Day): void;
}

/** How each of the last days went. */
export const Week = ({ trains, current, onOpen }: WeekProps) => (
  <fieldset class="week" aria-label={words.daily.week}>
    {[...trains].map(([day, train]) => (
      <Button
        key={day}
        aria-label={[date(day), ...train.map(carriageLine)].join('. ')}
        aria-current={day === current && 'date'}
        onClick={() => onOpen(day)}
      >
        {weekday(day)}
        <span>
          {train.map(({ state }) => (
            <i data-state={state} />
          ))}
        </span>
      </Button>
    ))}
  </fieldset>
);
