import type { Bridge } from '../bridge.js';
import { toText } from '../input.js';
import type { Answered, Effort, Fact, Puzzle, Stopped } from '../types.js';
import { gameOf, type Move, toMoves } from './text.js';

export const TRICKS = [
  'trick/fraction',
  'trick/zero',
  'trick/cancel',
  'trick/spare',
  'trick/operator',
  'trick/sum',
  'trick/negative',
  'trick/top-up',
  'trick/overshoot',
  'trick/divide',
  'trick/factors',
] as const;

/** A way that answers work. These codes never change, so they can be stored. */
export type Trick = (typeof TRICKS)[number];
export type TrickFact = Fact & { code: Trick };

export interface HintOptions extends Effort {
  /** What the player has done so far, as for `merge`. The hints are about the tiles that are left. */
  moves?: readonly Move[];
}

export interface Ladder extends Stopped {
  /** They give away more and more, and the last is the answer. None if there is no answer to lead to. */
  rungs: { text: string; fact: Fact }[];
  /** The trick of that answer. */
  trick: TrickFact | null;
}

export interface Working {
  /** The arithmetic, a line a step: "1 − 1/5 = 4/5". */
  lines: string[];
  /** The postfix form, with the stack (bottom first) after each token. */
  postfix: { token: string; stack: string[] }[];
}

export interface CoachCalls {
  /** Hints, each with its fact. */
  ladder(puzzle: Puzzle, options?: HintOptions): Ladder;
  /** The ladder's sentences alone. */
  hints(puzzle: Puzzle, options?: HintOptions): string[];
  /** The trick of a correct answer. */
  trick(puzzle: Answered, solution: string): TrickFact;
  /** The arithmetic of a correct answer. */
  steps(puzzle: Answered, solution: string): Working;
}

export function coachCalls({
  engine,
  call,
  search,
  say,
  toPuzzle,
  toAnswered,
  toOperators,
}: Bridge): CoachCalls {
  const ladder: CoachCalls['ladder'] = (puzzle, options) => {
    const [{ rungs, trick }, stopped] = search(
      options,
      (effort) =>
        engine.ladder(
          toPuzzle(puzzle),
          gameOf(puzzle),
          toMoves(options?.moves ?? [], toOperators),
          effort,
        ),
      ['moves'],
    );
    return {
      rungs: rungs.map((fact) => ({ text: say(fact), fact })),
      trick: rungs.length ? (trick as TrickFact) : null,
      stopped,
    };
  };
  return {
    ladder,
    hints: (puzzle, options) => ladder(puzzle, options).rungs.map(({ text }) => text),
    trick: (puzzle, solution) =>
      call(() => engine.trick(toAnswered(puzzle), toText(solution)) as TrickFact),
    steps(puzzle, solution) {
      const { lines, tokens, taken, values } = call(() =>
        engine.explain(toAnswered(puzzle), toText(solution)),
      );
      const stack: string[] = [];
      const postfix = tokens.map((token, place) => {
        stack.splice(stack.length - (taken[place] as number), 2, values[place] as string);
        return { token, stack: [...stack] };
      });
      return { lines, postfix };
    },
  };
}
