import type { Closest, Puzzle, Rating, Rescue, Solutions, Verdict } from 'make10';
import { type Task, useTask, type Work } from '../../solver/useTask.ts';

const FIRST_LIMIT = 200;

interface Findings {
  effort: number;
  limit: number;
  solutions: Solutions;
  inOrder: Verdict;
  rating: Rating;
  rescue: Rescue | null;
  closest: Closest | null;
}

export type Search = Task<Findings>;

export const useSearch = (puzzle: Puzzle | undefined): Search =>
  useTask(puzzle, puzzle && study(puzzle));

/** Finds all that the page says about a puzzle, the most wanted first. */
const study =
  (puzzle: Puzzle): Work<Findings> =>
  async (ask, show, known) => {
    const { effort = 1, limit = FIRST_LIMIT } = known;
    const first =
      known.solutions && known.solutions.verdict !== 'undecided'
        ? known.solutions
        : await ask('solve', puzzle, { limit: 1, effort });
    show({ solutions: first, effort, limit });

    if (first.verdict === 'undecided') return;
    if (first.verdict === 'impossible') {
      show({ rescue: await ask('rescue', puzzle, { effort }) });
      return { closest: await ask('closest', puzzle, { effort }) };
    }
    if (!first.complete) {
      const more = await ask('solve', puzzle, { limit, effort });
      if (more.ideas.length >= first.ideas.length) show({ solutions: more });
    }
    show({ rating: await ask('rate', puzzle) });
    if (puzzle.rules?.inOrder) return;
    const ordered = { ...puzzle, rules: { ...puzzle.rules, inOrder: true } };
    return { inOrder: (await ask('solve', ordered, { limit: 0, effort })).verdict };
  };

/** How to search further, when that could find something. */
export function deepen({ found, status, resume }: Search): (() => void) | undefined {
  const { solutions, closest, effort = 1, limit = FIRST_LIMIT } = found;
  if (status !== 'done' || !solutions) return;
  if (solutions.outOfBudget || closest?.proven === false) {
    return () => resume({ effort: effort * 4 });
  }
  if (!solutions.complete && solutions.ideas.length === limit) {
    return () => resume({ limit: limit * 5 });
  }
}
