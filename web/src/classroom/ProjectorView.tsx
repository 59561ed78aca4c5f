import { useLayoutEffect, useState } from 'preact/hooks';
import { Hints, hintsIn } from '../answers/Hints.tsx';
import { noteAnswers } from '../answers/help.ts';
import { Lines } from '../answers/Steps.tsx';
import { Maths } from '../components/Maths.tsx';
import { PuzzleCard } from '../components/PuzzleCard.tsx';
import { useWakeLock } from '../components/useWakeLock.ts';
import type { Puzzle } from '../game/puzzle.ts';
import { Notice, RulesLine } from '../navigation/RulesNotes.tsx';
import type { ViewProps } from '../solve/useReading.ts';
import { useCall } from '../solver/useTask.ts';
import { clock, words } from '../words/index.ts';
import { type Command, CommandButtons, useCommandKeys } from './commands.tsx';
import { DealProgress, dealDetails, useDeals } from './deals.tsx';

/** One puzzle after another for a whole room. The teacher has the keys, and nothing is recorded. */
export default function ProjectorView(props: ViewProps) {
  const { place, go } = props;
  const { options } = place;
  const { round = 1 } = options;
  const task = useDeals(props, round);
  const { puzzles } = task.found;
  const puzzle = puzzles?.[round - 1];
  const noMore = !!puzzles && !puzzle;
  const said = words.projector;
  const turn = (by: number) => () => go({ options: { ...options, round: round + by } });
  // A presenter's remote control sends Page Up and Page Down.
  const previous = {
    label: said.previous,
    keys: ['ArrowLeft', 'PageUp'],
    cap: '←',
    disabled: round === 1,
    run: turn(-1),
  };
  const next = {
    label: words.round.next,
    keys: ['ArrowRight', 'PageDown', 'N'],
    cap: '→',
    disabled: noMore,
    run: turn(1),
  };
  // Heard here, so that none is lost while a round is being dealt.
  useCommandKeys([previous, next]);
  return (
    <>
      <DealProgress {...{ place, go, task }} />
      {noMore && <p class="prompt">{said.noMore}</p>}
      {noMore && <CommandButtons commands={[previous]} />}
      {puzzle && (
        <Projected
          key={JSON.stringify(puzzle)}
          puzzle={puzzle}
          limit={options.clock && place.game.clockSeconds}
          turns={[previous, next]}
        />
      )}
      <div class="small-print">
        {puzzle && <b>{said.round(round, dealDetails(options))}</b>}
        <RulesLine rules={place.rules} />
      </div>
      <Notice place={place} />
    </>
  );
}

interface Props {
  puzzle: Puzzle;
  /** The seconds to count down from. Without them the clock counts up. */
  limit?: number;
  /** The commands that lead to other rounds. */
  turns: Command[];
}

function Projected({ puzzle, limit, turns }: Props) {
  const ladder = useCall('ladder', [puzzle]).found.value;
  const [answer] = useCall('simplest', [[puzzle]]).found.value ?? [];
  const [hints, setHints] = useState(0);
  const [answered, setAnswered] = useState(false);
  const [paused, setPaused] = useState(false);
  const [seconds, setSeconds] = useState(0);
  const timeUp = !!limit && seconds >= limit && !answered;
  const running = !paused && !answered && !timeUp;
  useWakeLock(running);
  useLayoutEffect(() => {
    const timer = running ? setInterval(() => setSeconds((it) => it + 1), 1000) : undefined;
    return () => clearInterval(timer);
  }, [running]);

  const said = words.projector;
  const commands = [
    { keys: ['H'], label: words.hint, run: () => setHints(hints + 1) },
    { keys: ['A'], label: said.answer, run: () => setAnswered(true) },
    { keys: ['P'], label: paused ? said.resume : said.pause, run: () => setPaused(!paused) },
  ];
  useCommandKeys(commands);
  const meter = (
    <p class="meter" role="timer">
      {clock(limit ? Math.max(0, limit - seconds) : seconds)}
    </p>
  );
  return (
    <>
      <div class="projected" data-time-up={timeUp} data-helped={answered || hints > 0}>
        <PuzzleCard puzzle={puzzle} meter={meter} />
        <p class="time-up" role="status">
          {timeUp && said.timeUp}
        </p>
        {!answered && <Hints puzzle={puzzle} ladder={ladder} count={hints} />}
        {!answered && hints > 0 && ladder && !hintsIn(ladder).length && <p>{words.noHints}</p>}
        {answered && answer && <Worked puzzle={puzzle} text={answer} />}
      </div>
      <CommandButtons commands={[...commands, ...turns]} />
    </>
  );
}

/** An answer with all its steps, since nobody is near enough to tap it open. */
function Worked({ puzzle, text }: { puzzle: Puzzle; text: string }) {
  useLayoutEffect(() => void noteAnswers(puzzle), []);
  return (
    <div class="worked" style={{ '--length': text.length }}>
      <Maths class="answer" text={text} />
      <Lines puzzle={puzzle} text={text} />
    </div>
  );
}
