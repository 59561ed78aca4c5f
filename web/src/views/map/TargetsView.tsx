import type { Puzzle, Verdict } from 'make10';
import { Button } from '../../parts/Button.tsx';
import { Progress } from '../../parts/Progress.tsx';
import { Windows } from '../../parts/Windows.tsx';
import { useCall } from '../../solver/useTask.ts';
import { withoutTarget } from '../solve/editing.ts';
import type { ViewProps } from '../view.ts';

const verdictWords: Record<Verdict, { name: string; mark: string }> = {
  solved: { name: 'yes', mark: '✓' },
  impossible: { name: 'no', mark: '×' },
  undecided: { name: 'undecided', mark: '?' },
};

/** Which targets from 0 to 100 the current numbers can make. */
export function TargetsView({ place, go, rulesLine, puzzle }: ViewProps & { puzzle: Puzzle }) {
  const { numbers, rules } = puzzle;
  const task = useCall('targets', [{ numbers, rules }]);
  const verdicts = task.found.value;
  const open = (target: number) =>
    go({ text: withoutTarget(place.text), target: `${target}`, view: 'solve', stage: 'posed' });
  return (
    <>
      <div class="carriage coach">
        <Windows numbers={numbers} />
      </div>
      <div role="status">
        {verdicts && (
          <h2>
            These make {verdicts.includes('undecided') && 'at least '}
            {verdicts.filter((it) => it === 'solved').length} of the targets from 0 to 100
          </h2>
        )}
      </div>
      {rulesLine}
      <Progress task={task} />
      <fieldset class="cells targets" aria-label="From 0 to 100">
        {verdicts?.map((verdict, target) => (
          <Button
            data-verdict={verdict}
            aria-current={target === puzzle.target}
            aria-label={`${target}, ${verdictWords[verdict].name}`}
            onClick={() => open(target)}
          >
            {target}
            <i>{verdictWords[verdict].mark}</i>
          </Button>
        ))}
      </fieldset>
    </>
  );
}
