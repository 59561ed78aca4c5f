import { Button } from '../components/Button.tsx';
import { NumberTiles } from '../components/NumberTiles.tsx';
import { Progress } from '../components/Progress.tsx';
import { Notice, RulesLine } from '../navigation/RulesNotes.tsx';
import type { ViewProps } from '../solve/useReading.ts';
import { useCall } from '../solver/useTask.ts';
import { words } from '../words/index.ts';
import { AnswerKey, Worksheet } from './AnswerList.tsx';
import { TargetGrid } from './TargetGrid.tsx';

const forms = { grid: TargetGrid, key: AnswerKey, worksheet: Worksheet };

/** Which of the game's targets the current numbers can make, and how. */
export default function TargetsView({ place, go, reading: { puzzle } }: ViewProps) {
  const { game, rules } = place;
  const { from, to } = game.targets;
  const task = useCall('targets', puzzle && [{ numbers: puzzle.numbers, rules }, game.targets]);
  const verdicts = task.found.value;
  const { list } = place.options;
  const Form = forms[list ?? 'grid'];
  const made = verdicts?.filter((it) => it === 'solved').length ?? 0;
  const said = words.targets;
  if (!puzzle) return null;
  return (
    <>
      <div class="carriage card">
        <NumberTiles numbers={puzzle.numbers} game={game} />
      </div>
      <div role="status">
        {verdicts && <h2>{said.made(made, !verdicts.includes('undecided'), from, to)}</h2>}
      </div>
      <Notice place={place} />
      <RulesLine rules={rules} />
      <fieldset class="tabs" aria-label={said.showAs}>
        {([undefined, 'key', 'worksheet'] as const).map((it) => (
          <Button aria-pressed={it === list} onClick={() => go({ options: { list: it } })}>
            {said[it ?? 'grid']}
          </Button>
        ))}
      </fieldset>
      <Progress task={task} label={said.trying} />
      {verdicts && <Form {...{ puzzle, verdicts, from }} />}
    </>
  );
}
