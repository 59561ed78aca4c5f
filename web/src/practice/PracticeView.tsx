import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { Progress } from '../components/Progress.tsx';
import { Trouble } from '../components/Trouble.tsx';
import { isLevel } from '../game/games.ts';
import { type Practice, savedPractice, savePractice } from '../game/saved.ts';
import { cleared } from '../navigation/place.ts';
import { Notice, RulesLine } from '../navigation/RulesNotes.tsx';
import { RoundResult } from '../rounds/RoundResult.tsx';
import { RoundView } from '../rounds/RoundView.tsx';
import type { Round } from '../rounds/rounds.ts';
import { useRound } from '../rounds/useRound.ts';
import { dealingTarget, type ViewProps } from '../solve/useReading.ts';
import { words } from '../words/index.ts';
import { nextRound, slotOf } from './dealing.ts';
import { PracticeOptions } from './PracticeOptions.tsx';

/** Round after round at a level, of one trick, or of the puzzles that got away. */
export default function PracticeView({ place, go, reading }: ViewProps) {
  const { game, rules } = place;
  const choice = savedPractice(game);
  const { tab } = choice;
  const { target, ready } = dealingTarget({ place, go, reading });
  const request = { ...choice, game, rules, target };
  const { round, result, task } = useRound(
    { place, go },
    { key: ready && slotOf(request), open: (ask, day) => nextRound(ask, request, day) },
  );
  const [cameBy, setCameBy] = useState<'choice' | 'next' | 'noneDue'>('choice');
  const moveOn = (how: typeof cameBy) => {
    setCameBy(how);
    // Back may have brought a round of another game, or under other rules, than the player's.
    go({ ...(how === 'next' ? cleared(place) : place), roundId: undefined });
  };
  const choose = (change: Partial<Practice>, how: typeof cameBy = 'choice') => {
    savePractice(game, change);
    moveOn(how);
  };
  // When no more that got away are due, practice goes on at a level.
  const noneDue = tab === 'again' && task.found.none;
  useLayoutEffect(() => void (noneDue && choose({ tab: 'medium' }, 'noneDue')), [noneDue]);
  useLayoutEffect(() => void (place.settingsOpen && setCameBy('choice')), [place.settingsOpen]);
  // The game's clock waits for Start, except between one round and the next.
  const waits = round?.timed && cameBy !== 'next';

  const said = words.practice;
  const caption = round && (cameBy === 'noneDue' ? said.noneDue : captionOf(round, choice));
  const [open, setOpen] = useState(false);
  // The choices take the round's place, so its clock waits for them.
  return (
    <>
      <PracticeOptions {...{ place, go, open, setOpen, choice, choose }} />
      <Progress task={task} />
      {!ready && reading.targetProblem && (
        <Trouble problem={reading.targetProblem} retry={reading.retry} />
      )}
      {task.found.none && !noneDue && (
        <>
          <p class="prompt">{said.noPuzzle}</p>
          <Notice place={place} />
          <RulesLine rules={rules} />
        </>
      )}
      {round && !open && (
        <RoundView
          key={round.id}
          {...{ place, round }}
          invitation={waits ? words.round.readyTimed(game.clockSeconds) : undefined}
        >
          {caption && <p class="caption">{caption}</p>}
        </RoundView>
      )}
      {result && !open && (
        <RoundResult
          {...{ place, result }}
          next={
            <Button class="primary" onClick={() => moveOn('next')}>
              {words.round.next}
            </Button>
          }
        />
      )}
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
