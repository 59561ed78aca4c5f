import type { Level } from 'make10';
import { Button } from '../components/Button.tsx';
import { useToday } from '../components/useToday.ts';
import { isLevel, levels } from '../game/games.ts';
import { type Practice, savePractice } from '../game/saved.ts';
import { stayInGame, towards } from '../navigation/place.ts';
import type { ViewProps } from '../solve/useReading.ts';
import { useStorage } from '../storage/useStorage.ts';
import { words } from '../words/index.ts';
import { canBeFinished, levelDone } from './levels.ts';
import { costliestTrick, gotAway, streaks, timedPoints, totals, trend } from './progress.ts';
import { RecordFile } from './RecordFile.tsx';
import { type Kind, resultsOf } from './results.ts';
import { TrendChart } from './TrendChart.tsx';
import { Unsaved } from './Unsaved.tsx';
import { useLevels } from './useLevels.ts';

const nameOf = (kind: Kind, level?: Level) =>
  isLevel(kind)
    ? words.grades[kind]
    : [words.record.kinds[kind], ...(level ? [words.grades[level]] : [])].join(' · ');

/** How the player is getting on at one game. */
export default function RecordView({ place, go }: ViewProps) {
  useStorage();
  const day = useToday();
  const { game } = place;
  const results = resultsOf(game.id);
  const { current, longest } = streaks(game.id, day);
  const listed = useLevels(game);
  const timed = timedPoints(results);
  const recent = trend(results);
  const trick = costliestTrick(results);
  const trickName = trick && words.tricks[trick];
  const missed = gotAway(results, day);
  const due = missed.filter((it) => it.due).length;
  const rows = totals(results);
  const practise = (change: Partial<Practice>) => {
    savePractice(game, change);
    stayInGame(place);
    go(towards(place, 'practice'));
  };
  const said = words.record;
  return (
    <>
      <Unsaved />
      {longest > 0 && <p>{said.streak(current, longest)}</p>}
      {canBeFinished(game) &&
        levels.map((level) => {
          const progress = listed && levelDone(listed, level, results);
          return (
            <label class="level-done">
              {progress
                ? words.practice.done(progress, words.grades[level], game.mapped)
                : words.grades[level]}
              <progress value={progress?.done ?? 0} max={progress?.all} />
            </label>
          );
        })}
      {timed && <p class="panel">{said.timed(timed.points, timed.rounds, timed.mean)}</p>}
      {'times' in recent && <TrendChart trend={recent} />}
      {'needed' in recent && !timed && <p class="panel">{said.needed(recent.needed)}</p>}
      {trickName && (
        <p class="advice">
          {said.costliest(trickName)}
          <Button onClick={() => practise({ tab: 'trick', trick })}>{said.practise}</Button>
        </p>
      )}
      {missed.length > 0 && (
        <p class="advice">
          {words.sentences([
            due > 0 && said.dueNow(due),
            missed.length > due && said.dueTomorrow(missed.length - due),
          ])}
          {due > 0 && <Button onClick={() => practise({ tab: 'again' })}>{words.tryAgain}</Button>}
        </p>
      )}
      {rows.length > 0 && (
        <table class="scores">
          <caption class="label">{words.games[game.id].name}</caption>
          <tbody>
            {rows.map(({ kind, level, played, solved, best, points }) => (
              <tr>
                <th scope="row">{nameOf(kind, level)}</th>
                <td>{said.solved(solved, played, points)}</td>
                <td>{best !== undefined && said.best(best)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <RecordFile />
    </>
  );
}
