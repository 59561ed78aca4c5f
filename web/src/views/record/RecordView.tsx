import { Button } from '../../parts/Button.tsx';
import { type Choice, saveChoice, savedChoice } from '../../play/dealing.ts';
import { costliestTrick, escapes, pace, streaks, totals } from '../../play/progress.ts';
import { isLevel, type Kind, resultsOf } from '../../play/record.ts';
import { useStore } from '../../state/useStore.ts';
import { words } from '../../words/index.ts';
import { useToday } from '../play/useClock.ts';
import type { ViewProps } from '../view.ts';
import { Carry } from './Carry.tsx';
import { Unsaved } from './Unsaved.tsx';

const nameOf = (kind: Kind) => (isLevel(kind) ? words.grades[kind] : words.play.kinds[kind]);

/** How the player is getting on at one game. */
export function RecordView({ place: { game }, go }: ViewProps) {
  useStore();
  const day = useToday();
  const results = resultsOf(game.id);
  const { current, longest } = streaks(results, day);
  const recent = pace(results);
  const trick = costliestTrick(results);
  const trickName = trick && words.tricks[trick];
  const loose = escapes(results).length;
  const practise = (news: Partial<Choice>) => {
    saveChoice(game.id, { ...savedChoice(game.id, day), ...news }, day);
    go({ view: 'practice' });
  };
  const { record } = words.play;
  return (
    <>
      <Unsaved />
      {results.length === 0 && <p class="prompt">{record.empty}</p>}
      {longest > 0 && <p>{record.streak(current, longest)}</p>}
      {recent && (
        <figure class="pace">
          <Bars times={recent.times} />
          <figcaption>{record.pace(nameOf(recent.kind), recent.before, recent.now)}</figcaption>
        </figure>
      )}
      {trickName && (
        <p class="advice">
          {record.costliest(trickName)}
          <Button onClick={() => practise({ tab: 'trick', trick })}>{record.practise}</Button>
        </p>
      )}
      {loose > 0 && (
        <p class="advice">
          {record.gotAway(loose)}
          <Button onClick={() => practise({ tab: 'again' })}>{words.tryAgain}</Button>
        </p>
      )}
      {results.length > 0 && (
        <table class="scores">
          <caption class="label">{words.games[game.id].name}</caption>
          <tbody>
            {totals(results).map(({ kind, played, solved, best, points }) => (
              <tr>
                <th scope="row">{nameOf(kind)}</th>
                <td>{record.solved(solved, played, points)}</td>
                <td>{best !== undefined && record.best(best)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Carry />
    </>
  );
}

const Bars = ({ times }: { times: number[] }) => (
  <div role="img" aria-label={words.play.record.times(times)}>
    {times.map((time) => (
      <i style={{ height: `${(100 * time) / Math.max(1, ...times)}%` }} />
    ))}
  </div>
);
