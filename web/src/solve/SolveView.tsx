import { Fragment } from 'preact';
import { Link } from '../navigation/Link.tsx';
import { Notice, RulesLine } from '../navigation/RulesNotes.tsx';
import { words } from '../words/index.ts';
import { Answers } from './Answers.tsx';
import type { Search } from './analyse.ts';
import { awaitsTarget } from './entry.ts';
import { OtherAnswers } from './OtherAnswers.tsx';
import { Picker } from './Picker.tsx';
import type { ViewProps } from './useReading.ts';
import { Verdict } from './Verdict.tsx';
import { VerdictActions } from './VerdictActions.tsx';

/** What stands under the form: a prompt or a picker, and then the verdict and the answers. */
export function SolveView({ stalled, ...props }: ViewProps & { search: Search; stalled: boolean }) {
  const { place, go, reading, search } = props;
  const { game, stage } = place;
  const { puzzle, tiles } = reading;
  const { solutions } = search.found;
  const short = tiles.length < game.count;
  const targetDue = !short && awaitsTarget(place) && reading.targetInText === undefined;
  const entering = (short || targetDue) && (stage === 'typing' || !reading.pending);
  const loading = reading.slow && !!place.text;
  // A viewer who has just entered a round wants to try it before being told anything.
  const toPlay = !!puzzle && game.clockSeconds > 0 && stage === 'typing';
  const judged = puzzle && !toPlay && (solutions || search.status !== 'busy');
  const verdict = judged ? { ...props, puzzle } : undefined;
  const revealed = stage === 'revealed';
  return (
    <>
      <div role="status" class="verdict">
        {verdict && <Verdict {...verdict} />}
        {loading && !stalled && <p class="prompt">{words.loading}</p>}
        <Notice place={place} puzzle={puzzle} />
      </div>
      {entering && !puzzle && !loading && !reading.problem && (
        <p class="prompt" aria-live="polite">
          {targetDue ? words.targetPrompts[game.targetChoice] : words.games[game.id].prompt}
        </p>
      )}
      {entering && game.entry !== 'digits' && <Picker {...props} />}
      {toPlay && (
        <>
          <Link {...{ place, go }} view="play" options={{ clock: 'on' }} class="button start">
            {words.round.startClock(game.clockSeconds)}
          </Link>
          <p class="prompt">{words.round.orSolve}</p>
        </>
      )}
      {verdict && (
        <Fragment key={JSON.stringify(puzzle)}>
          {revealed && <Answers {...verdict} />}
          <VerdictActions {...verdict} />
          <RulesLine rules={place.rules} />
          {revealed && solutions?.verdict === 'solved' && <OtherAnswers {...verdict} />}
        </Fragment>
      )}
    </>
  );
}
