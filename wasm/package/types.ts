export type Operator =
  'add' | 'subtract' | 'multiply' | 'divide' | 'power' | 'root' | 'factorial' | 'negate' | 'join';

/** What each operation may give: any fraction, whole numbers, or positive whole numbers. */
export type Steps = 'any' | 'whole' | 'positive';

export interface Rules {
  /** Default: add, subtract, multiply, divide. */
  operators: readonly Operator[];
  /** The numbers appear left to right as given. Default: false. */
  inOrder: boolean;
  /** Every number is used exactly once; false: at most once. Default: true. */
  useAll: boolean;
  /** Default: any. */
  steps: Steps;
}

export interface Puzzle {
  /** 2 to 10 integers, each within ±1,000,000. */
  numbers: readonly number[];
  /** An integer within ±10^12. */
  target: number;
  rules?: Partial<Rules>;
}

export type GameId = 'make10' | '24' | 'countdown' | 'krypto' | 'ticket100' | 'fourfours';

export interface Game {
  id: GameId;
  /** How many numbers a puzzle of this game has. */
  count: number;
  /** What numbers are dealt from, ascending, each as often as one puzzle may hold it. */
  pool: number[];
  /** The target to start with. */
  target: number;
  /** The range that targets are dealt from; both ends are `target` where it is fixed. */
  lowestTarget: number;
  highestTarget: number;
  rules: Rules;
}

/** `impossible` is a proof. `undecided`: the budget ran out, or a step was too large to hold. */
export type Verdict = 'solved' | 'impossible' | 'undecided';

export interface Effort {
  /** The most search steps to spend, as a multiple of the standard budget. Default: 1. */
  effort?: number;
  /** Called now and then during a long search with the share of the budget spent, 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface SolveOptions extends Effort {
  /** The most ideas to return; 0 asks for the verdict alone. Default: 100. */
  limit?: number;
}

export interface Idea {
  /** The idea's most natural spelling. */
  text: string;
  /** The same for every spelling of this idea. */
  id: string;
}

export interface Solutions {
  verdict: Verdict;
  /** Simplest first. */
  ideas: Idea[];
  /** No idea is missing from `ideas`. */
  complete: boolean;
  /** The search stopped at its budget, so a larger `effort` may find more. */
  outOfBudget: boolean;
  /** Search steps spent: the same on every run and every machine. */
  work: number;
}

export interface Spellings {
  /** Most natural first. */
  texts: string[];
  complete: boolean;
}

export interface Closest {
  /** A bigint only when a number could not hold it exactly. */
  value: number | bigint;
  text: string;
  /** False when the budget ran out before every nearer value was ruled out. */
  proven: boolean;
}

/** One more operator, rearranging, or freer steps (`whole`: zero and negatives; `any`: fractions). */
export type Change = Operator | 'rearrange' | 'whole' | 'any';

export interface Rescue {
  rules: Rules;
  text: string;
  /** Empty when the puzzle can be solved as it is. */
  changes: Change[];
}

export type Outcome =
  | 'correct'
  | 'wrong-value'
  | 'unused-number'
  | 'unknown-number'
  | 'out-of-order'
  | 'operator-not-allowed'
  | 'step-not-allowed'
  | 'undefined'
  | 'syntax';

export interface Judgement {
  outcome: Outcome;
  /** A sentence for the player. */
  message: string;
  /** The answer cut in three around the place that the message is about, when there is one. */
  place?: { before: string; at: string; after: string };
  /** What the answer makes ("15", "−4/5"); for an unfinished one, what it makes so far. */
  value?: string;
  /** The `id` of a correct answer's idea. */
  idea?: string;
}

export interface Working {
  /** The arithmetic, a line a step: "1 − 1/5 = 4/5". */
  lines: string[];
  /** The postfix form, with the stack (bottom first) after each token. */
  postfix: { token: string; stack: string[] }[];
}

export type Level = 'easy' | 'medium' | 'hard';

export type Rating =
  { verdict: 'solved'; difficulty: number; level: Level } | { verdict: 'impossible' | 'undecided' };

/** Carriages (0 to 9999) that are the same puzzle under the rules, with its rating. */
export type MapEntry = Rating & { carriages: number[] };

export interface DealOptions {
  level: Level;
  /** The same seed (0 to 2^32 − 1) deals the same puzzle everywhere. */
  seed: number;
  /** In place of the game's own target. */
  target?: number;
  /** Laid over the game's own rules. */
  rules?: Partial<Rules>;
}

export interface Deal {
  numbers: number[];
  target: number;
  rules: Rules;
  /** The level asked for, or the nearest one that these rules offer. */
  level: Level;
}

export type ErrorCode =
  | 'empty'
  | 'too-few-numbers'
  | 'too-many-numbers'
  | 'not-a-number'
  | 'ambiguous'
  | 'number-out-of-range'
  | 'target-out-of-range'
  | 'too-long'
  | 'too-large'
  | 'bad-rules'
  | 'bad-option'
  | 'bad-answer'
  | 'unknown-game';

/** What every call throws for input it cannot take. The solver works afterwards. */
export interface Make10Error extends Error {
  code: ErrorCode;
}

export interface Solver {
  /** The games, Make 10 first. */
  games(): Game[];
  /** Numbers as people type them, and the target if the text ends in "= 24". */
  read(text: string, game?: GameId): { numbers: number[]; target?: number };
  /** A target as people type it. */
  readTarget(text: string): number;
  solve(puzzle: Puzzle, options?: SolveOptions): Solutions;
  /** The same ideas from the plain solver, which tries every expression. For small puzzles. */
  solvePlainly(puzzle: Puzzle, options?: SolveOptions): Solutions;
  /** The ways to write the idea of `solution`. Default limit: 200. */
  spellings(puzzle: Puzzle, solution: string, options?: SolveOptions): Spellings;
  /** The whole number nearest the target that can be made, the lower one on a tie. */
  closest(puzzle: Puzzle, options?: Effort): Closest | null;
  /** The fewest changes of rules that make the puzzle possible, the most familiar first. */
  rescue(puzzle: Puzzle, options?: Effort): Rescue | null;
  check(puzzle: Puzzle, answer: string): Judgement;
  /** Sentences that give away more and more; the last is the answer. Empty without a solution. */
  hints(puzzle: Puzzle, options?: Effort): string[];
  /** The arithmetic of a correct answer. */
  steps(puzzle: Puzzle, solution: string): Working;
  /** Larger is harder; Infinity without a solution. */
  difficulty(puzzle: Puzzle): number;
  /** The difficulty with its level. */
  rate(puzzle: Puzzle): Rating;
  /** A solvable puzzle of the game, or null when these rules give none. */
  deal(game: GameId, options: DealOptions): Deal | null;
  /** Rates share `part` (from 0) of `parts`; together the parts hold each carriage once. */
  map(setting: Omit<Puzzle, 'numbers'>, part?: number, parts?: number): MapEntry[];
  /** The verdict for each target from 0 to 100. */
  targets(setting: Omit<Puzzle, 'target'>): Verdict[];
  /** The size of the WebAssembly memory, in bytes. It never shrinks, so this is also its peak. */
  memory(): number;
}
