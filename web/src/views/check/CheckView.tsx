import type { Puzzle, Solutions } from 'make10';
import { Solution } from '../../parts/Solution.tsx';
import { Coach } from '../../parts/Windows.tsx';
import { useKept } from '../../state/useKept.ts';
import type { Search } from '../solve/useSearch.ts';
import type { ViewProps } from '../view.ts';
import { AnswerPad } from './AnswerPad.tsx';

type Props = ViewProps & { puzzle: Puzzle; search: Search };

/** Judges the player's answers to one puzzle, and keeps the ideas they have found. */
export function CheckView({ place, rulesLine, puzzle, search }: Props) {
  const [found, setFound] = useKept(['found', puzzle], () => new Map<string, string>());
  const { solutions } = search.found;
  return (
    <>
      <Coach puzzle={puzzle} />
      {rulesLine}
      <AnswerPad
        key={JSON.stringify(puzzle)}
        puzzle={puzzle}
        rules={place.rules}
        onCorrect={(idea, text) => setFound(new Map(found).set(idea, text))}
        praise={(idea) => solutions && <p>{standing(idea, found, solutions)}</p>}
      />
      {found.size > 0 && <h2 class="label">You’ve found</h2>}
      <ol class="line ideas" aria-label="You’ve found">
        {[...found].map(([idea, text]) => (
          <li key={idea}>
            <Solution puzzle={puzzle} text={text} />
          </li>
        ))}
      </ol>
    </>
  );
}

/** Which idea this is, and how many are left. */
function standing(idea: string, found: Map<string, string>, { ideas, complete }: Solutions) {
  const rank = ideas.findIndex(({ id }) => id === idea) + 1;
  const left = ideas.filter(({ id }) => id !== idea && !found.has(id)).length;
  if (!complete) {
    const which = rank ? `That’s way ${rank}` : 'That one isn’t listed yet';
    return `${which}, ${left ? `with at least ${left} left to find` : 'and there may be more'}.`;
  }
  if (ideas.length === 1) return 'That’s the only way.';
  const rest = left ? `with ${left} left to find` : 'and you’ve found them all';
  return `That’s way ${rank} of ${ideas.length}, ${rest}.`;
}
