import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { HintButton, HintList } from '../answers/Hints.tsx';
import { judge } from '../challenge/challenge.ts';
import { Button } from '../components/Button.tsx';
import { intoView } from '../components/focus.ts';
import { Progress } from '../components/Progress.tsx';
import { gameOf } from '../game/games.ts';
import { AnswerPad } from '../pad/AnswerPad.tsx';
import type { Candidate } from '../pad/props.ts';
import { afterQuickCalls, useTask } from '../solver/useTask.ts';
import { clock, signed, words } from '../words/index.ts';
import { Declaring } from './Declaring.tsx';
import { RoundMenu } from './RoundMenu.tsx';
import * as rounds from './rounds.ts';
import { useClock } from './useClock.ts';
import { useHints } from './useHints.ts';

interface Props {
  round: rounds.Round;
  secondsToBeat?: number;
  /** What the view has to say above the tiles. */
  children?: ComponentChildren;
}

/** A round under way. Whatever comes and goes stands above the tiles, so that no key ever moves. */
export function Playing({ round, secondsToBeat, children }: Props) {
  const { puzzle, timed, declared } = round;
  const countTime = useClock(round);
  const { trick } = useTask(puzzle, async (ask) => {
    await afterQuickCalls();
    return { trick: (await ask('ladder', puzzle)).trick?.code };
  }).found;
  const finish = (scored?: rounds.Scored) => {
    countTime();
    rounds.finish(round, scored, trick);
  };
  const [answer, submit] = useState<string>();
  const judging = useTask(
    answer,
    !!answer && (async (ask) => void finish(await judge(ask, puzzle, answer))),
  );
  const hints = useHints(round);
  const help = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    intoView([...(help.current?.querySelectorAll('li, p') ?? [])].at(-1) ?? null);
  }, [hints.shown.length, hints.exhausted]);

  const phase = rounds.phaseOf(round);
  const said = words.round;
  if (phase === 'declaring') return <Declaring round={round} onNothing={() => finish()} />;

  const thinking = phase === 'thinking';
  const stopClock = () => {
    countTime();
    rounds.stopClock(round);
  };
  /** The way to end the round with the nearest tile, once that would score. */
  const settling = ({ answer, value, distance, points }: Candidate) => {
    if (!thinking)
      return !distance && { label: said.thatsMyWorking, onClick: () => submit(answer) };
    if (!points || !gameOf(puzzle.game).nearMisses) return;
    if (timed) return { label: said.declareNow, onClick: stopClock };
    return { label: said.settle(signed(value), points), onClick: () => submit(answer) };
  };
  const above = (nearest?: Candidate) => {
    const settle = nearest && settling(nearest);
    return (
      <>
        {children}
        <div ref={help} class="help">
          {thinking && <HintList hints={hints.shown} />}
          {thinking && hints.exhausted && (
            <p class="note">{hints.shown.length ? said.noMoreHints : words.noHints}</p>
          )}
        </div>
        {!thinking && <p class="caption">{said.showWorking(signed(declared ?? 0))}</p>}
        <Progress task={judging.problem ? judging : hints.task} />
        {settle && (
          <Button class="primary settle" onClick={settle.onClick}>
            {settle.label}
          </Button>
        )}
      </>
    );
  };
  // Hint is on the right, away from where the button that starts the next round was.
  const tools = (rare: ComponentChildren) => (
    <>
      <RoundMenu
        question={round.kind === 'daily' ? said.sureDaily : said.sure}
        onGiveUp={() => finish()}
      >
        {rare}
        {thinking && timed && <Button onClick={stopClock}>{said.stopClock}</Button>}
      </RoundMenu>
      {thinking && <HintButton left={hints.left} onClick={hints.take} />}
    </>
  );
  const meter = (
    <p class="meter">
      {secondsToBeat !== undefined && <small>{said.toBeat(secondsToBeat)} </small>}
      <span role="timer">{clock(timed ? rounds.secondsLeft(round) : rounds.secondsOf(round))}</span>
    </p>
  );
  return (
    <AnswerPad
      key={phase}
      puzzle={{ ...puzzle, target: declared ?? puzzle.target }}
      draftId={round.id}
      onSolved={submit}
      meter={thinking && meter}
      {...{ above, tools }}
    />
  );
}
