import { useState } from 'preact/hooks';
import { ownResults, readScores, type Score, sidesOf } from '../challenge/challenge.ts';
import { Scoreboard } from '../challenge/Scoreboard.tsx';
import { Button } from '../components/Button.tsx';
import { Progress } from '../components/Progress.tsx';
import { PuzzleCard } from '../components/PuzzleCard.tsx';
import type { Puzzle } from '../game/puzzle.ts';
import { cleared, type Navigation, type Place, stayInGame, towards } from '../navigation/place.ts';
import type { ViewProps } from '../solve/useReading.ts';
import { useTask } from '../solver/useTask.ts';
import { words } from '../words/index.ts';
import { Lessons } from './Lessons.tsx';
import { RoundResult } from './RoundResult.tsx';
import { RoundView } from './RoundView.tsx';
import { openPuzzle } from './rounds.ts';
import { useRound } from './useRound.ts';

const asksForClock = ({ options, game }: Place) =>
  (options.clock && game.clockSeconds > 0) || undefined;

/** The puzzle in the address as a round, alone or against a friend's result. */
export default function PlayView({ reading: { puzzle }, ...navigation }: ViewProps) {
  const { vs } = navigation.place.options;
  const timed = asksForClock(navigation.place);
  const task = useTask(
    [puzzle, vs, timed],
    puzzle && (async (ask) => ({ scores: vs ? await readScores(ask, puzzle, vs, timed) : [] })),
  );
  if (!puzzle || task.status !== 'done' || task.problem) return <Progress task={task} />;
  return <Play {...navigation} puzzle={puzzle} scores={task.found.scores} />;
}

/** `scores`: those in the link; missing if they did not survive it. */
function Play({
  puzzle,
  scores,
  ...navigation
}: Navigation & { puzzle: Puzzle; scores?: Score[] }) {
  const { place, go } = navigation;
  const { vs } = place.options;
  const timed = asksForClock(place);
  const sides = () => sidesOf(scores ?? [], ownResults(puzzle));
  const [again, setAgain] = useState<{ after?: string }>();
  const wantsReplay = !!again && again.after === sides().you?.id;
  const { round, result, task } = useRound(navigation, {
    key: puzzle,
    played: () => (wantsReplay ? undefined : sides().you),
    open: (ask) => openPuzzle(ask, puzzle, timed).finally(() => setAgain(undefined)),
  });
  const { you, friend } = sides();
  const [comparing, setComparing] = useState(false);
  const playAgain = () => {
    setAgain({ after: you?.id });
    go({ roundId: undefined });
  };

  const said = words.challenge;
  // A link from a verdict has no result in it.
  const invited = !!vs && !scores?.length;
  const invitation = words.sentences([
    invited && scores && said.invited,
    friend && said.friendsResult(words.result.recap(friend)),
    !scores && said.lostResult,
    round?.timed ? words.round.readyTimed(place.game.clockSeconds) : words.round.ready,
  ]);
  // A reply may open in another browser than the one that played, as it does on an iPhone.
  const mayHavePlayed = scores?.length === 2 && !you && round && !round.began;
  if (mayHavePlayed && comparing) {
    const [reply, challenge] = scores;
    return (
      <>
        <PuzzleCard puzzle={puzzle} />
        <Scoreboard scores={[challenge, reply]} players="strangers" />
        <NextRound {...navigation} />
        <Lessons puzzle={puzzle} scores={[challenge, reply]} captions={said.strangers.names} />
      </>
    );
  }
  return (
    <>
      <Progress task={task} />
      {task.found.none && <p class="prompt">{words.round.unplayable}</p>}
      {round && (
        <RoundView
          key={round.id}
          {...{ place, round }}
          invitation={vs && !you ? invitation : undefined}
          secondsToBeat={friend?.solved && !you && !timed ? friend.seconds : undefined}
        />
      )}
      {mayHavePlayed && <Button onClick={() => setComparing(true)}>{said.alreadyPlayed}</Button>}
      {result && (
        <RoundResult
          {...{ place, result }}
          duel={friend && [you ?? result, friend]}
          isReply={invited || !!friend}
          next={
            <>
              <NextRound {...navigation} />
              <Button onClick={playAgain}>{words.round.playAgain}</Button>
            </>
          }
        >
          {!scores && <p class="note">{said.lostResult}</p>}
        </RoundResult>
      )}
    </>
  );
}

/** Someone who entered the tiles has another round to enter. Anyone else is dealt one like this. */
function NextRound({ place, go }: Navigation) {
  const entered = place.game.entry !== 'digits' && !place.options.vs;
  const next = () => {
    stayInGame(place);
    go(entered ? towards(cleared(place), 'solve') : towards(place, 'practice'));
  };
  return (
    <Button class="primary" onClick={next}>
      {entered ? words.round.nextRound : words.round.next}
    </Button>
  );
}
