import type { Puzzle } from 'make10';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../parts/Button.tsx';
import { Solution } from '../../parts/Solution.tsx';
import { grouped, signed } from '../../words/numbers.ts';
import { withChanges } from '../../words/rules.ts';
import { deepen, type Search } from './useSearch.ts';

const FIRST_SHOWN = 12;

interface Props {
  puzzle: Puzzle;
  search: Search;
}

/** In large type: the simplest answer, or after a "no" the nearest things to one. */
export function BestAnswers({ puzzle, search }: Props) {
  const { solutions, rescue, closest } = search.found;
  const best = solutions?.ideas[0];
  return (
    <>
      {best && (
        <Solution
          puzzle={puzzle}
          text={best.text}
          caption={solutions.complete ? 'Simplest answer' : 'Simplest found'}
        />
      )}
      {rescue && (
        <Solution
          puzzle={{ ...puzzle, rules: rescue.rules }}
          text={rescue.text}
          caption={`${signed(puzzle.target)} ${withChanges(rescue.changes)}`}
        />
      )}
      {closest && (
        <Solution
          puzzle={{ ...puzzle, target: Number(closest.value) }}
          text={closest.text}
          caption={`Closest${closest.proven ? '' : ' found'}: ${signed(closest.value)}`}
        />
      )}
    </>
  );
}

export function OtherAnswers({ puzzle, search }: Props) {
  const [unfolded, setUnfolded] = useState(false);
  // Effects run after a paint, so the answer in large type does not wait for this list's layout.
  const [painted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  if (!painted) return null;
  const { ideas = [] } = search.found.solutions ?? {};
  const shown = ideas.slice(1, unfolded ? undefined : FIRST_SHOWN);
  const folded = ideas.length - 1 - shown.length;
  const findMore = ideas.length > 0 && deepen(search);
  return (
    <>
      {shown.length > 0 && <h2 class="label">Other ways</h2>}
      <ol class="line ideas" aria-label="Other ways">
        {shown.map(({ id, text }) => (
          <li key={id}>
            <Solution puzzle={puzzle} text={text} />
          </li>
        ))}
      </ol>
      {folded > 0 ? (
        <Button onClick={() => setUnfolded(true)}>Show {grouped(folded)} more</Button>
      ) : (
        findMore && <Button onClick={findMore}>Look for more</Button>
      )}
    </>
  );
}
