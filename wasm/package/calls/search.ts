import type { Bridge, Returned } from '../bridge.js';
import type * as Wire from '../engine.js';
import { toText, wholeOption } from '../input.js';
import type {
  Answered,
  Effort,
  Operator,
  Puzzle,
  Rules,
  Stop,
  Stopped,
  Verdict,
} from '../types.js';

export interface SolveOptions extends Effort {
  /** The most ideas to return; 0 asks for the verdict alone. Default: 100. */
  limit?: number;
}

export interface Resume extends Effort {
  /** Continue from where this call last ran out of budget on this puzzle. */
  resume?: boolean;
}

export interface ResumeOptions extends SolveOptions, Resume {}

export interface Idea {
  /** The idea's most natural spelling. */
  text: string;
  /** The same for every spelling of this idea. */
  id: string;
}

export interface Solutions extends Stopped {
  verdict: Verdict;
  /** Simplest first. */
  ideas: Idea[];
  /** No idea is missing from `ideas`. */
  complete: boolean;
  /** `stopped` is `budget`, so a larger `effort` may find more. */
  outOfBudget: boolean;
  /** Search steps spent: the same on every run and every machine. */
  work: number;
}

export interface Spellings extends Stopped {
  /** Most natural first. */
  texts: string[];
  complete: boolean;
}

export interface Closest extends Stopped {
  /** A bigint only when a number could not hold it exactly. */
  value: number | bigint;
  text: string;
  /** False when the search stopped before every nearer value was ruled out. */
  proven: boolean;
}

/** One more operator, rearranging, or freer steps (`whole`: any whole number; `any`: fractions). */
export type Change = Operator | 'rearrange' | 'whole' | 'any';

export interface Rescue extends Stopped {
  rules: Rules;
  text: string;
  /** Empty when the puzzle can be solved as it is. */
  changes: Change[];
}

export interface TargetsOptions extends Effort {
  /** Default: 0 and 100. At most 10,000 targets. */
  from?: number;
  to?: number;
}

export interface SearchCalls {
  solve(puzzle: Puzzle, options?: ResumeOptions): Solutions;
  /** The same ideas from the plain solver, which tries every expression. For small puzzles. */
  solvePlainly(puzzle: Puzzle, options?: SolveOptions): Solutions;
  /** The ways to write the idea of `solution`. Default limit: 200. */
  spellings(puzzle: Answered, solution: string, options?: SolveOptions): Spellings;
  /** The whole number nearest the target that can be made, the lower one on a tie. */
  closest(puzzle: Puzzle, options?: Resume): Closest | null;
  /** The fewest changes of rules that make the puzzle possible, the most familiar first. */
  rescue(puzzle: Puzzle, options?: Resume): Rescue | null;
  /** The verdict for each target from `from` to `to`. */
  targets(setting: Omit<Puzzle, 'target'>, options?: TargetsOptions): Verdict[];
}

const toLimit = (limit: number) =>
  limit > 2 ** 31 ? 2 ** 31 : wholeOption('limit', limit, 2 ** 31);

/** Each line is an id of 16 digits, and then the text. */
function fromIdeas(lines: string) {
  const ideas: Idea[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end + 1) {
    end = lines.indexOf('\n', start);
    ideas.push({ text: lines.slice(start + 16, end), id: lines.slice(start, start + 16) });
  }
  return ideas;
}

export function searchCalls(bridge: Bridge): SearchCalls {
  const { engine, search, toPuzzle, verdictOf } = bridge;
  const verdictByValue: Verdict[] = [];
  for (const name of ['solved', 'impossible', 'undecided'] as const) {
    verdictByValue[engine.Verdict[name].value] = name;
  }

  const fromSolutions = ([found, stopped]: [Returned<Wire.Solutions>, Stop]): Solutions => ({
    verdict: verdictOf(found.verdict),
    ideas: fromIdeas(found.ideas),
    complete: found.complete,
    outOfBudget: stopped === 'budget',
    stopped,
    work: found.work,
  });

  const resumable = <Value>(
    options: Resume | undefined,
    run: (resume: boolean, effort: number) => Value,
  ) => search(options, (effort) => run(Boolean(options?.resume), effort), ['resume']);

  return {
    solve(puzzle, options) {
      const run = (resume: boolean, effort: number) =>
        engine.solve(toPuzzle(puzzle), toLimit(options?.limit ?? 100), resume, effort);
      return fromSolutions(resumable(options, run));
    },
    solvePlainly(puzzle, options) {
      const run = (effort: number) =>
        engine.solvePlainly(toPuzzle(puzzle), toLimit(options?.limit ?? 100), effort);
      return fromSolutions(search(options, run));
    },
    spellings(puzzle, solution, options) {
      const [found, stopped] = search(options, (effort) =>
        engine.spellings(
          bridge.toAnswered(puzzle),
          toText(solution),
          toLimit(options?.limit ?? 200),
          effort,
        ),
      );
      return { ...found, stopped };
    },
    closest(puzzle, options) {
      const [{ value, text, proven }, stopped] = resumable(options, (resume, effort) =>
        engine.closest(toPuzzle(puzzle), resume, effort),
      );
      if (!text) return null;
      const exact = BigInt(value.replace('−', '-'));
      const number = Number(exact);
      return { value: Number.isSafeInteger(number) ? number : exact, text, proven, stopped };
    },
    rescue(puzzle, options) {
      const given = toPuzzle(puzzle);
      const [way, stopped] = resumable(options, (resume, effort) =>
        engine.rescue(given, resume, effort),
      );
      if (!way.text) return null;
      const rules = bridge.fromRules(way.rules);
      const changes: Change[] = bridge.fromOperators(way.rules.operators & ~given.rules.operators);
      if (way.rules.steps !== given.rules.steps) changes.unshift(rules.steps as Change);
      if (rules.inOrder !== given.rules.inOrder) changes.unshift('rearrange');
      return { rules, text: way.text, changes, stopped };
    },
    targets(setting, options) {
      const { from = 0, to = 100 } = options ?? {};
      const [first, last] = Object.entries({ from, to }).map(([name, end]) =>
        wholeOption(name, end, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER),
      ) as [number, number];
      const given = toPuzzle({ ...setting, target: first });
      const run = (effort: number) => engine.targets(given, last, effort);
      const [codes] = search(options, run, ['from', 'to']);
      const verdicts = new Array<Verdict>(codes.length);
      for (let place = 0; place < codes.length; place++) {
        verdicts[place] = verdictByValue[codes[place] as number] as Verdict;
      }
      return verdicts;
    },
  };
}
