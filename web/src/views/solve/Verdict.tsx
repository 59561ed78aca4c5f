import type { Puzzle, Rules } from 'make10';
import { GradeBadge } from '../../parts/Grade.tsx';
import { Maths } from '../../parts/Maths.tsx';
import { counted, signed } from '../../words/numbers.ts';
import { rescueSentence } from '../../words/rules.ts';
import { spoken } from '../../words/speech.ts';
import type { Search } from './useSearch.ts';

/** The solver proves that no change of rules helps only for this many numbers or fewer. */
const MOST_NUMBERS_FULLY_RESCUED = 4;

interface Props {
  puzzle: Puzzle;
  rules: Rules;
  search: Search;
  revealed: boolean;
}

/** Whether it can be done, without giving away how. */
export function Verdict(props: Props) {
  const { solutions, rating, rescue } = props.search.found;
  const [headline, ...sentences] = wording(props);
  const answer = props.revealed && (solutions?.ideas[0] ?? rescue)?.text;
  if (!headline) return null;
  return (
    <>
      <div class="headline" data-verdict={solutions?.verdict}>
        <h2>{headline}</h2> {rating?.verdict === 'solved' && <GradeBadge grade={rating.level} />}
      </div>{' '}
      {sentences.map(
        (sentence) =>
          sentence && (
            <p>
              <Maths text={sentence} />{' '}
            </p>
          ),
      )}
      {answer && <p class="unseen">{spoken(answer)}</p>}
    </>
  );
}

/** A headline, then the sentences that apply. */
function wording({ puzzle, rules, search }: Props): (string | false | null | undefined)[] {
  const { solutions, inOrder, rescue, closest } = search.found;
  const verdict = solutions?.verdict;
  if (solutions && verdict === 'solved') {
    const { ideas, complete } = solutions;
    const ways = counted(ideas.length, 'way');
    return [
      complete ? `Yes, ${ways}` : ideas.length > 1 ? `Yes, at least ${ways}` : 'Yes',
      inOrder === 'solved' && 'It can be done in order, too.',
      inOrder === 'impossible' && 'But not in order: you’ll have to rearrange.',
    ];
  }
  if (verdict === 'impossible') {
    return [
      `No, it can’t make ${signed(puzzle.target)}`,
      rescue && rescueSentence(rules, rescue.changes),
      rescue === null &&
        (puzzle.numbers.length <= MOST_NUMBERS_FULLY_RESCUED
          ? 'Not even with every operator, in any order.'
          : 'A search for rules that would help found none.'),
      closest && `The closest ${closest.proven ? '' : 'found '}is ${signed(closest.value)}.`,
      rules.operators.some((it) => it === 'power' || it === 'factorial') &&
        'The rules keep every step within 10^18.',
    ];
  }
  if (search.status === 'slow') return ['Searching…'];
  if (search.status === 'stopped') return ['Stopped', 'There may still be a way.'];
  if (!solutions) return [];
  return [
    'Undecided',
    solutions.outOfBudget ? 'The search reached its limit.' : 'Some steps grew too large to hold.',
    'There may still be a way.',
  ];
}
