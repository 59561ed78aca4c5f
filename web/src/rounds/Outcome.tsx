import { announce } from '../components/focus.ts';
import { gameOf } from '../game/games.ts';
import { levelCompleted } from '../record/levels.ts';
import { isBestTime } from '../record/progress.ts';
import { levelOf, type Result, resultFor, resultsOf } from '../record/results.ts';
import { Unsaved } from '../record/Unsaved.tsx';
import { useLevels } from '../record/useLevels.ts';
import { words } from '../words/index.ts';

/** How a round went, where there is no friend's result to set beside it. */
export function Outcome({ result }: { result: Result }) {
  const { puzzle, kind } = result;
  const first = result.replay && kind !== 'daily' ? resultFor(puzzle) : undefined;
  const said = words.result;
  return (
    <>
      <h2 class="headline result" data-verdict={result.solved && 'solved'} ref={announce}>
        {said.recap(first ? { ...result, peeked: false } : result)}
      </h2>
      {first && <p class="note">{said.practice(said.recap(first))}</p>}
      <RecordNotes result={result} />
    </>
  );
}

/** What a result has done for the record, and a warning if it could not be saved. */
export function RecordNotes({ result }: { result: Result }) {
  const game = gameOf(result.puzzle.game);
  const results = resultsOf(game.id);
  const levels = useLevels(game);
  const level = levelOf(result);
  const completed = levels && levelCompleted(levels, result, results);
  const said = words.result;
  const news = words.sentences([
    level &&
      isBestTime(result, results) &&
      said.bestTime(words.grades[level], result.kind === 'daily'),
    completed && said.levelComplete(words.grades[completed]),
  ]);
  return (
    <>
      {news && <p class="notice achievement">{news}</p>}
      <Unsaved />
    </>
  );
}
