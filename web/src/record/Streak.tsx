import { today } from '../game/day.ts';
import { Link } from '../navigation/Link.tsx';
import type { Navigation } from '../navigation/place.ts';
import { words } from '../words/index.ts';
import { streaks } from './progress.ts';
import { resultsOf } from './results.ts';

/** The run of daily puzzles in the game on screen, as the way to their record. */
export function Streak({ place, go }: Navigation) {
  const { current } = streaks(resultsOf(place.game.id), today());
  return (
    <Link {...{ place, go }} view="record" class="bare streak">
      {current > 0 && <b>{words.record.run(current)} </b>}
      <u>{words.record.yours}</u>
    </Link>
  );
}
