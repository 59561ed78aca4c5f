import type { Bridge } from '../bridge.js';
import { onlyKeys, refuse, toText, wholeOption } from '../input.js';
import type { Fact, GameId, Operator, Puzzle } from '../types.js';
import { kindOf } from '../words/fact.js';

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

/** How near a legal answer comes to the target. Only a whole value has a score. */
export interface Score {
  value: number;
  distance: number;
  /** What the puzzle's game gives for that distance. */
  points: number;
}

export interface Judgement {
  outcome: Outcome;
  /** A sentence for the player, and the fact that it words. */
  message: string;
  fact: Fact;
  /** The answer cut in three around the place that the message is about, when there is one. */
  place?: { before: string; at: string; after: string };
  /** What the answer makes ("15", "−4/5"); for an unfinished one, what it makes so far. */
  value?: string;
  /** The `id` of a correct answer's idea. */
  idea?: string;
  /** Present if the answer keeps every rule and each `=` is true, whether or not it makes the target. */
  score?: Score;
  /** An answer with a score as one expression, with no needless brackets. */
  text?: string;
}

/**
 * Tiles are named by id: the given numbers are 0, 1, 2 and so on, and each move's result takes the
 * next. A one-sided operator takes `left` alone. So does `decimal` for .4, or both for 4.4.
 */
export interface Move {
  operator: Operator;
  left: number;
  right?: number;
}

export interface Tile {
  id: number;
  /** What the tile shows: "54", "−4/5", or digits as they are written, ".4". */
  value: string;
  /** The expression that makes it. */
  text: string;
  /** Present if the tile is a legal answer, whether or not it makes the target. */
  score?: Score;
}

export interface Merged {
  /** The tiles that are left. A result stands where its first operand stood. */
  tiles: Tile[];
  /** A line for each legal move: "50 + 4 = 54", or just "44" for digits written as one number. */
  lines: string[];
  /** Why a move is illegal. The tiles are as they were before it. */
  message?: string;
  fact?: Fact;
  /** Once the target is reached: the answer as one expression, and the `id` of its idea. */
  answer?: string;
  idea?: string;
}

export interface TextCalls {
  /** Numbers as people type them, and the target if the text has one. */
  read(text: string, game?: GameId): { numbers: number[]; target?: number };
  /** A target as people type it. */
  readTarget(text: string): number;
  check(puzzle: Puzzle, answer: string): Judgement;
  /** Plays moves on the puzzle's tiles, up to the first that is illegal. */
  merge(puzzle: Puzzle, moves: readonly Move[]): Merged;
}

// Well past the engine's limit on moves, so it still objects to a list that is cut here.
const MOVES_CUT = 100;
const NO_TILE = -1;

export const gameOf = ({ game = 'make10' }: Puzzle) => String(game);

function toMove(move: Move, toOperators: Bridge['toOperators']) {
  onlyKeys(move, ['operator', 'left', 'right'], 'bad-option/name');
  const { operator, left, right } = move ?? refuse('bad-option/move');
  return {
    bit: toOperators([operator], 'operator'),
    left: wholeOption('left', left, MOVES_CUT),
    right: right === undefined ? NO_TILE : wholeOption('right', right, MOVES_CUT),
  };
}

export const toMoves = (moves: readonly Move[], toOperators: Bridge['toOperators']) =>
  Array.isArray(moves)
    ? Array.from(moves.slice(0, MOVES_CUT), (move) => toMove(move, toOperators))
    : refuse('bad-option/move');

export const textCalls = ({ engine, call, say, toPuzzle, toOperators }: Bridge): TextCalls => ({
  read(text, game = 'make10') {
    const { numbers, target } = call(() => engine.read(toText(text), String(game)));
    return target !== undefined ? { numbers, target } : { numbers };
  },
  readTarget: (text) => call(() => engine.readTarget(toText(text))),
  check(puzzle, answer) {
    const { fact, value, idea, text, score, ...place } = call(() =>
      engine.check(toPuzzle(puzzle), gameOf(puzzle), toText(answer)),
    );
    return {
      outcome: kindOf(fact) as Outcome,
      message: say(fact),
      fact,
      ...(place.at && { place }),
      ...(value && { value }),
      ...(idea && { idea }),
      ...(score && { score, text }),
    };
  },
  merge(puzzle, moves) {
    const list = toMoves(moves, toOperators);
    const { tiles, lines, fact, answer, idea } = call(() =>
      engine.merge(toPuzzle(puzzle), gameOf(puzzle), list),
    );
    return {
      tiles: tiles.map(({ score, ...tile }) => ({ ...tile, ...(score && { score }) })),
      lines,
      ...(fact.code && { message: say(fact), fact }),
      ...(answer && { answer, idea }),
    };
  },
});
