import { useState } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { Progress } from '../components/Progress.tsx';
import { Link } from '../navigation/Link.tsx';
import { Notice, RulesLine } from '../navigation/RulesNotes.tsx';
import { dailyRoundId, resultOfRound } from '../record/results.ts';
import { Streak } from '../record/Streak.tsx';
import { dailyUnderWay, openDaily } from '../rounds/opening.ts';
import { RoundResult } from '../rounds/RoundResult.tsx';
import { RoundView } from '../rounds/RoundView.tsx';
import { useRound } from '../rounds/useRound.ts';
import type { ViewProps } from '../solve/useReading.ts';
import { words } from '../words/index.ts';

/** The day's puzzle, which is the same for everyone and so has the game's standard rules. */
export default function DailyView({ place, go }: ViewProps) {
  const game = place.game.id;
  const [skipsLate, setSkipsLate] = useState(false);
  const { day, round, result, task } = useRound(
    { place, go },
    {
      key: game,
      played: (day) => resultOfRound(dailyRoundId(game, day)),
      open: async (ask, day) =>
        (!skipsLate && dailyUnderWay(game, day)?.id) || openDaily(ask, game, day),
    },
  );
  const puzzle = (round ?? result)?.puzzle;
  const shownDay = (round ?? result)?.day ?? day;
  const toToday = () => {
    setSkipsLate(true);
    go({ roundId: undefined });
  };
  const todays = shownDay !== day && (
    <Button class={result && 'primary'} onClick={toToday}>
      {words.practice.todays}
    </Button>
  );
  const practise = (
    <Link {...{ place, go }} view="practice" class="button primary">
      {words.round.next}
    </Link>
  );
  return (
    <>
      <p class="caption">{words.practice.dailyOf(shownDay)}</p>
      {puzzle && <Notice place={place} puzzle={puzzle} />}
      <Progress task={task} />
      {round && <RoundView key={round.id} round={round} invitation={words.round.ready} />}
      {round && todays}
      {round && !round.began && <Streak {...{ place, go }} />}
      {result && <RoundResult {...{ place, go }} result={result} next={todays || practise} />}
      {puzzle && <RulesLine rules={puzzle.rules} />}
    </>
  );
}
