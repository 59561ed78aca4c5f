import type { Puzzle } from 'make10';
import { useState } from 'preact/hooks';
import { Button } from '../../parts/Button.tsx';
import { Hints } from '../../parts/Hints.tsx';
import { Link } from '../../parts/Link.tsx';
import { Progress } from '../../parts/Progress.tsx';
import { Share } from '../../parts/Share.tsx';
import { linkTo } from '../../state/address.ts';
import { needsPicker } from '../../state/setup.ts';
import type { Reading } from '../../state/useReading.ts';
import { gameWords } from '../../words/games.ts';
import { signed } from '../../words/numbers.ts';
import type { ViewProps } from '../view.ts';
import { BestAnswers, OtherAnswers } from './Answers.tsx';
import { withNumber } from './editing.ts';
import { Picker } from './Picker.tsx';
import { deepen, type Search } from './useSearch.ts';
import { Verdict } from './Verdict.tsx';

type Props = ViewProps & { reading: Reading; search: Search };

/** What stands under the carriage: a prompt or a picker, and then the verdict and the answers. */
export function SolveView(props: Props) {
  const { place, go, reading, search } = props;
  const { game, rules, text, target, stage } = place;
  const typing = stage === 'typing';
  // The fields as the picker left them on completing a hand whose next card is the target.
  const [dealt, setDealt] = useState<{ text: string; target: string }>();
  const pickingTarget = typing && dealt?.text === text && dealt.target === target;
  const puzzle = pickingTarget ? undefined : reading.puzzle;
  const unfinished = pickingTarget || reading.seated.length < game.count;

  const pick = (number: number) => {
    const hand = withNumber(reading.spaced, number);
    const completes = hand.split(' ').length === game.count;
    const targetIsCard = game.pool.includes(game.highestTarget);
    setDealt(completes && targetIsCard ? { text: hand, target } : undefined);
    go(pickingTarget ? { target: `${number}` } : { text: hand, stage: 'typing' });
  };
  const prompt = pickingTarget ? 'Now pick the target card.' : gameWords[game.id].prompt;
  const begun = search.found.solutions || search.status !== 'busy';
  const loading = reading.slow && text;
  return (
    <>
      <div role="status" class="verdict">
        {puzzle && <Verdict {...{ puzzle, rules, search }} revealed={stage === 'revealed'} />}
        {loading && <p class="prompt">Loading…</p>}
      </div>
      {puzzle && begun && <Outcome key={JSON.stringify(puzzle)} {...props} puzzle={puzzle} />}
      {!puzzle && unfinished && (typing || !reading.pending) && (
        <>
          {!loading && !reading.problem && <p class="prompt">{prompt}</p>}
          {needsPicker(game) && <Picker game={game} taken={reading.seated} onPick={pick} />}
        </>
      )}
    </>
  );
}

function Outcome({ place, go, rulesLine, search, puzzle }: Props & { puzzle: Puzzle }) {
  const { solutions, rescue, closest, effort } = search.found;
  const revealed = place.stage === 'revealed';
  const solved = solutions?.verdict === 'solved';
  const keepGoing = !solved && deepen(search);
  const numbers = puzzle.numbers.map(signed).join(' ');
  const challenge = `Can you make ${signed(puzzle.target)} from ${numbers}?\n${linkTo(place)}`;
  return (
    <>
      {rulesLine}
      {revealed && <BestAnswers puzzle={puzzle} search={search} />}
      {!revealed && (rescue || closest) && (
        <Button onClick={() => go({ stage: 'revealed' })}>Show me how</Button>
      )}
      <Progress task={search} />
      {keepGoing && <Button onClick={keepGoing}>Keep going</Button>}
      <Hints puzzle={puzzle} offered={solved && !revealed} effort={effort}>
        <Link {...{ place, go }} view="check" class="button">
          Check
        </Link>
        <Link {...{ place, go }} view="targets" class="button">
          Targets
        </Link>
        <Share text={challenge} />
      </Hints>
      {revealed && <OtherAnswers puzzle={puzzle} search={search} />}
    </>
  );
}
