import { useState } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { Icon } from '../components/Icon.tsx';
import { Progress } from '../components/Progress.tsx';
import { PuzzleCard } from '../components/PuzzleCard.tsx';
import { useToday } from '../components/useToday.ts';
import type { Day } from '../game/day.ts';
import { Link } from '../navigation/Link.tsx';
import { Notice, RulesLine } from '../navigation/RulesNotes.tsx';
import { streaks } from '../record/progress.ts';
import { Lessons } from '../rounds/Lessons.tsx';
import { Outcome } from '../rounds/Outcome.tsx';
import { RoundView } from '../rounds/RoundView.tsx';
import type { ViewProps } from '../solve/useReading.ts';
import { useTask } from '../solver/useTask.ts';
import { useStorage } from '../storage/useStorage.ts';
import { date } from '../words/format.ts';
import { words } from '../words/index.ts';
import { NextTrain, ShareTrain } from './Summary.tsx';
import { Train, Week } from './Train.tsx';
import { type Carriage, daysOpen, nextCarriage, openDaily, shownFor, trainOf } from './train.ts';

/** A day's three puzzles, which are the same for everyone and so have the game's standard rules. */
export default function DailyView({ place, go }: ViewProps) {
  useStorage();
  const { game, roundId = '' } = place;
  const today = useToday();
  const week = new Map(daysOpen(today).map((it) => [it, trainOf(game.id, it)]));
  const asked = place.options.day ?? today;
  const { day, round, result } = shownFor(asked, roundId, today);

  const optionsFor = (day: Day) => (day === today ? {} : { day });
  const openDay = (day: Day) => go({ options: optionsFor(day), roundId: undefined }, !!roundId);
  const [tapped, setTapped] = useState<Pick<Carriage, 'level'> & { day: Day }>();
  const opening = useTask(
    tapped,
    tapped &&
      (async (ask) => {
        const roundId = await openDaily(ask, game.id, tapped.day, tapped.level);
        setTapped(undefined);
        go({ options: optionsFor(tapped.day), roundId }, !result);
        return undefined;
      }),
  );
  const open = ({ level, state }: Carriage) => {
    if (week.has(day) || state !== 'waiting') setTapped({ day, level });
  };

  const said = words.daily;
  if (round) {
    return (
      <>
        <Button class="bare crumb" onClick={() => openDay(day)}>
          <Icon name="back" />
          {date(day)} · {words.grades[round.level ?? 'medium']}
        </Button>
        <RoundView key={round.id} place={place} round={round} />
      </>
    );
  }

  const train = week.get(day) ?? trainOf(game.id, day);
  const next = week.has(day) ? nextCarriage(train) : undefined;
  const played = train.filter((it) => it.result);
  const solved = played.filter((it) => it.result?.solved).length;
  const streak = streaks(game.id, today).current;
  const todayIsDone = !nextCarriage(trainOf(game.id, today));
  return (
    <>
      {result && <PuzzleCard puzzle={result.puzzle} />}
      {!result && <Week trains={week} current={day} onOpen={openDay} />}
      {!result && !week.has(asked) && (
        <p class="notice">{(asked > today ? said.notYet : said.gone)(date(asked))}</p>
      )}
      <p class="caption">
        {said.trainOf(date(day), day === today)}
        {next && streak > 0 && ` · ${words.record.run(streak)}`}
      </p>
      <Train train={train} current={result && roundId} onOpen={open} />
      {result && <Outcome key={result.id} result={result} />}
      {!played.length && <p class="prompt">{said.howTo}</p>}
      {!next && (
        <div class="panel arrival" data-whole={solved === train.length}>
          <h2>{said.finished(solved, train.length)}</h2>
          {streak > 0 && <b>{words.record.run(streak)}</b>}
          {todayIsDone && <NextTrain />}
        </div>
      )}
      <Progress task={opening} />
      {result && <Lessons puzzle={result.puzzle} scores={[result]} />}
      <Notice place={place} puzzle={{ game: game.id, rules: game.rules, target: game.target }} />
      <div class={result ? 'actions onward' : 'actions'}>
        {next && (
          <Button class={played.length ? 'primary' : 'primary start'} onClick={() => open(next)}>
            {(next.state === 'underWay' ? said.goOn : said.play)(words.grades[next.level])}
          </Button>
        )}
        {played.length > 0 && (
          <ShareTrain {...{ game, day, train, streak }} class={next ? undefined : 'primary'} />
        )}
        {!next && !todayIsDone && <Button onClick={() => openDay(today)}>{said.todays}</Button>}
        {!next && todayIsDone && (
          <Link {...{ place, go }} view="practice" class="button">
            {said.toPractice}
          </Link>
        )}
      </div>
      {!result && <RulesLine rules={game.rules} />}
    </>
  );
}
