import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { Progress } from '../components/Progress.tsx';
import { Trouble } from '../components/Trouble.tsx';
import { isLevel, levels } from '../game/games.ts';
import { type Practice, savedPractice, savePractice } from '../game/saved.ts';
import { Link } from '../navigation/Link.tsx';
import { Notice, RulesLine } from '../navigation/RulesNotes.tsx';
import { Streak } from '../record/Streak.tsx';
import { RoundResult } from '../rounds/RoundResult.tsx';
import { RoundView } from '../rounds/RoundView.tsx';
import type { Round } from '../rounds/rounds.ts';
import { useRound } from '../rounds/useRound.ts';
import { dealingTarget, type ViewProps } from '../solve/useReading.ts';
import { words } from '../words/index.ts';
import { nextRound, randomSeed, slotOf } from './dealing.ts';

/** Round after round at a level, of one trick, or of the puzzles that got away. */
export default function PracticeView({ place, go, reading }: ViewProps) {
  const { game, rules } = place;
  const choice = savedPractice(game);
  const { tab, large, timed } = choice;
  const { target, ready } = dealingTarget({ place, go, reading });
  const request = { ...choice, game, rules, target };
  const { round, result, task } = useRound(
    { place, go },
    { key: ready && slotOf(request), open: (ask, day) => nextRound(ask, request, day) },
  );
  const [cameBy, setCameBy] = useState<'choice' | 'next' | 'noneDue'>('choice');
  const moveOn = (how: typeof cameBy) => {
    setCameBy(how);
    go({ roundId: undefined });
  };
  const choose = (change: Partial<Practice>, how: typeof cameBy = 'choice') => {
    savePractice(game, change);
    moveOn(how);
  };
  // When no more that got away are due, practice goes on at a level.
  const noneDue = tab === 'again' && task.found.none;
  useLayoutEffect(() => void (noneDue && choose({ tab: 'medium' }, 'noneDue')), [noneDue]);
  // The game's clock waits for Start, except between one round and the next.
  const waits = round?.timed && cameBy !== 'next';

  const said = words.practice;
  const puzzle = (round ?? result)?.puzzle;
  const caption = round && (cameBy === 'noneDue' ? said.noneDue : captionOf(round, choice));
  const [seed] = useState(randomSeed);
  const dealing = { level: isLevel(tab) ? tab : undefined, large, seed };
  const clock = timed ? 'on' : undefined;
  return (
    <>
      <fieldset class="tabs" aria-label={said.level}>
        {levels.map((level) => (
          <Button aria-pressed={level === tab} onClick={() => choose({ tab: level })}>
            {words.grades[level]}
          </Button>
        ))}
        {game.clockSeconds > 0 && (
          <Button aria-pressed={!!timed} onClick={() => choose({ timed: !timed })}>
            {said.clock(game.clockSeconds)}
          </Button>
        )}
      </fieldset>
      {caption && <p class="caption">{caption}</p>}
      <Notice place={place} puzzle={puzzle} />
      <Progress task={task} />
      {!ready && reading.targetProblem && (
        <Trouble problem={reading.targetProblem} retry={reading.retry} />
      )}
      {task.found.none && !noneDue && <p class="prompt">{said.noPuzzle}</p>}
      {round && (
        <RoundView
          key={round.id}
          round={round}
          invitation={waits ? words.round.readyTimed(game.clockSeconds) : undefined}
        />
      )}
      {result && (
        <RoundResult
          {...{ place, go }}
          result={result}
          next={
            <Button class="primary" onClick={() => moveOn('next')}>
              {words.round.next}
            </Button>
          }
        />
      )}
      <RulesLine rules={puzzle?.rules ?? rules} go={tab === 'again' ? undefined : go} />
      {game.mostLarge > 0 && (
        <fieldset class="tabs large">
          <legend class="label">{said.largeTiles}</legend>
          {[undefined, ...Array(game.mostLarge + 1).keys()].map((count) => (
            <Button aria-pressed={count === large} onClick={() => choose({ large: count })}>
              {count ?? said.anyLarge}
            </Button>
          ))}
        </fieldset>
      )}
      {!result && <Streak {...{ place, go }} />}
      <div class="actions">
        <Link {...{ place, go }} view="sheet" options={dealing} class="button">
          {said.sheet}
        </Link>
        <Link
          {...{ place, go }}
          view="projector"
          options={{ ...dealing, clock }}
          class="button for-wide-screens"
        >
          {said.projector}
        </Link>
      </div>
    </>
  );
}

function captionOf({ reason, kind }: Round, { tab, trick }: Practice) {
  const said = words.practice;
  return words.sentences([
    tab === 'trick' && trick && said.practising(words.tricks[trick]),
    reason && said[reason],
    !reason && isLevel(tab) && isLevel(kind) && kind !== tab && said.otherLevel(words.grades[kind]),
  ]);
}
