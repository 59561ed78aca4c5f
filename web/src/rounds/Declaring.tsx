import { useState } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { announce } from '../components/focus.ts';
import { Progress } from '../components/Progress.tsx';
import { PuzzleCard } from '../components/PuzzleCard.tsx';
import { useTask } from '../solver/useTask.ts';
import { signed, words } from '../words/index.ts';
import { scoringValues, valueInHand } from './declarations.ts';
import { declare, type Round } from './rounds.ts';

/** The clock has stopped, and the player says what they have. */
export function Declaring({ round, onNothing }: { round: Round; onNothing(): void }) {
  const { puzzle } = round;
  const task = useTask(puzzle, async (ask) => ({
    values: await scoringValues(ask, puzzle),
    inHand: await valueInHand(ask, round),
  }));
  // The clock may run out under a thumb aimed at a tile. So the keys there only choose a number,
  // and the button that declares it is above them.
  const [tapped, choose] = useState<number | 'nothing'>();
  const chosen = tapped ?? task.found.inHand;
  const said = words.round;
  const confirm = () => (typeof chosen === 'number' ? declare(round, chosen) : onNothing());
  return (
    <>
      <PuzzleCard puzzle={puzzle} />
      <h2 class="caption" ref={announce}>
        {said.whatHaveYouGot}
      </h2>
      <div class="actions">
        <Button aria-pressed={chosen === 'nothing'} onClick={() => choose('nothing')}>
          {said.nothing}
        </Button>
        <Button class="primary wide" disabled={chosen === undefined} onClick={confirm}>
          {typeof chosen === 'number' ? said.declare(signed(chosen)) : said.declareOnly}
        </Button>
      </div>
      <fieldset class="keys declarations" aria-label={said.whatHaveYouGot}>
        {task.found.values?.map((value) => (
          <Button
            class={value === puzzle.target ? 'exact' : undefined}
            aria-pressed={value === chosen}
            onClick={() => choose(value)}
          >
            {signed(value)}
          </Button>
        ))}
      </fieldset>
      <Progress task={task} />
    </>
  );
}
