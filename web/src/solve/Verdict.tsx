import { GradeBadge } from '../components/Grade.tsx';
import { allowsFractions } from '../game/rules.ts';
import { signed, spoken, words } from '../words/index.ts';
import type { VerdictProps } from './analyse.ts';

/** The solver proves that no change of rules helps only for this many numbers or fewer. */
const MOST_NUMBERS_FULLY_RESCUED = 4;

/** Whether it can be done, without giving away how. */
export function Verdict(props: VerdictProps) {
  const { place, puzzle, search } = props;
  const { solutions, rating, rescue, closest } = search.found;
  const headline = headlineOf(props);
  const answer = place.stage === 'revealed' && (solutions?.ideas[0] ?? rescue ?? closest)?.text;
  const unusual = puzzle.numbers.length !== place.game.count;
  const judged = unusual && words.verdict.judged(puzzle.numbers.map(signed));
  if (!headline) return null;
  return (
    <>
      <div class="headline" data-verdict={solutions?.verdict}>
        <h2>{headline}</h2> {rating?.verdict === 'solved' && <GradeBadge grade={rating.level} />}
      </div>{' '}
      <p>{words.sentences([judged, ...reasonsOf(props)])}</p>{' '}
      {answer && <p class="unseen">{spoken(answer)}</p>}
    </>
  );
}

function headlineOf({ puzzle, search: { status, found } }: VerdictProps) {
  const { solutions } = found;
  const said = words.verdict;
  if (solutions?.verdict === 'solved') return said.yes(solutions.ideas.length, solutions.complete);
  if (solutions?.verdict === 'impossible') return said.no(signed(puzzle.target));
  if (status === 'slow') return said.searching;
  if (status === 'stopped') return said.stopped;
  return solutions && said.undecided;
}

/** The sentences under the headline. */
function reasonsOf({ puzzle, search: { status, found } }: VerdictProps) {
  const { solutions, inOrder, rescue, rescueStopped, closest } = found;
  const said = words.verdict;
  if (solutions?.verdict === 'solved') {
    return [inOrder === 'solved' && said.inOrderToo, inOrder === 'impossible' && said.notInOrder];
  }
  if (solutions?.verdict === 'impossible') {
    const proven = rescueStopped === 'done' && puzzle.numbers.length <= MOST_NUMBERS_FULLY_RESCUED;
    return [
      closest && said.closest(signed(closest.value), closest.proven, allowsFractions(puzzle.rules)),
      rescue && said.butYes(rescue.changes),
      rescue === null && (proven ? said.noRulesHelp : said.noRulesFound),
    ];
  }
  if (status === 'slow') return [];
  const stop = status === 'done' && solutions?.stopped;
  return [stop && stop !== 'done' && said.why[stop], said.mayStillBe];
}
