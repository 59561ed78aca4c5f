import type { Bridge } from '../bridge.js';
import type * as Wire from '../engine.js';
import { enumeration } from '../enumeration.js';
import { oneOf, refuse, toNumber, wholeOption } from '../input.js';
import type { Effort, GameId, Operator, Puzzle, Rules, Stopped } from '../types.js';
import { TRICKS, type Trick } from './coach.js';

export interface Game {
  id: GameId;
  /** How many numbers a puzzle of this game has. */
  count: number;
  /** What numbers are dealt from, ascending, each as often as one puzzle may hold it. */
  pool: number[];
  /** The numbers to start with, if any. */
  opening: number[];
  /** The most that `deal` takes for `large`; 0 where players are offered no such choice. */
  mostLarge: number;
  /** How a player gives the numbers: any digits, typed, or picked from the pool. */
  entry: 'digits' | 'cards' | 'tiles';
  /** Each round has its own target where it is `typed` after the numbers, or one more `card`. */
  targetChoice: 'fixed' | 'typed' | 'card' | 'free';
  /** The target to start with. */
  target: number;
  /** The range that targets are dealt from; both ends are `target` where it is fixed. */
  lowestTarget: number;
  highestTarget: number;
  /** The targets worth listing, as `targets` takes them. */
  targets: { from: number; to: number };
  rules: Rules;
  /** How long a round lasts; 0 where the game has no clock. */
  clockSeconds: number;
  /** The operators that players might agree to allow. */
  offered: Operator[];
  /** The numbers that are shown as letters: `{ 1: 'A', 11: 'J', … }`. Empty in most games. */
  cardLetters: Record<number, string>;
  /** The numbers come in an order, which an answer might keep. */
  ordered: boolean;
  /** Its puzzles are the carriages of `map`. */
  mapped: boolean;
  /** A value near the target scores `points`. */
  nearMisses: boolean;
  /** Answers are given as a working, a line a step. */
  byLines: boolean;
}

export type Level = 'easy' | 'medium' | 'hard';

export type Rating =
  { verdict: 'solved'; difficulty: number; level: Level } | { verdict: 'impossible' | 'undecided' };

/** Carriages (0 to 9999) that are the same puzzle under the rules, with its rating. */
export type MapEntry = Rating & { carriages: number[] };

export interface DealOptions extends Effort {
  /** Default: any. */
  level?: Level;
  /** The same seed (0 to 2^32 − 1) deals the same puzzle everywhere. */
  seed: number;
  /** In place of the game's own target. */
  target?: number;
  /** Laid over the game's own rules. */
  rules?: Partial<Rules>;
  /** How many numbers are above 10, up to the game's `mostLarge`. Default: any. */
  large?: number;
  /** The trick of its simplest answer. */
  trick?: Trick;
}

export interface DealsOptions extends DealOptions {
  /** How many puzzles, at most 10,000. */
  count: number;
}

export interface DailyOptions extends Effort {
  /** Default: medium. */
  level?: Level;
}

export interface Deal {
  game: GameId;
  numbers: number[];
  target: number;
  rules: Rules;
  level: Level;
}

export interface PracticeCalls {
  /** The games, Make 10 first. */
  games(): Game[];
  /** 10 for the target. Where near misses score, 7 within five and 5 within ten. Otherwise 0. */
  points(game: GameId, target: number, value: number): number;
  /** Larger is harder; Infinity without a solution. */
  difficulty(puzzle: Puzzle, options?: Effort): number;
  /** The difficulty with its level. */
  rate(puzzle: Puzzle, options?: Effort): Rating & Stopped;
  /**
   * Different solvable puzzles. There are fewer than `count` only if the game has no more, or if
   * `onStop` is told something other than `done`. A larger `count` only adds to the end.
   */
  deals(game: GameId, options: DealsOptions): Deal[];
  /** The first of `deals`. If that has none, a puzzle at the nearest level, or else null. */
  deal(game: GameId, options: DealOptions): Deal | null;
  /**
   * One of the three puzzles of a date, "2027-02-13", which are the same for everyone. Null only if
   * `effort` is too low.
   */
  daily(game: GameId, date: string, options?: DailyOptions): Deal | null;
  /** Rates share `part` (from 0) of `parts`; together the parts hold each carriage once. */
  map(
    setting: Omit<Puzzle, 'numbers'>,
    part?: number,
    parts?: number,
    options?: Effort,
  ): MapEntry[];
}

const DEAL_KEYS = ['level', 'seed', 'target', 'rules', 'large', 'trick'];
const MOST_DEALS = 10_000;
const DAY_MS = 86_400_000;

/** Days since 1 January 2000. */
function toDay(date: string) {
  const time = /^(?!0000)\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  // Parsing alone would take 30 February.
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === date
    ? (time - Date.UTC(2000, 0)) / DAY_MS
    : refuse('bad-option/date');
}

export function practiceCalls(bridge: Bridge): PracticeCalls {
  const { engine, search, rowOf, toRules, fromRules } = bridge;
  const levels = enumeration(engine.Level);
  const toLevel = (level: Level) => engine.Level[oneOf('level', level, levels.names)];

  function fromRating({ difficulty, level, ...rating }: Wire.Rating): Rating {
    const verdict = bridge.verdictOf(rating.verdict);
    return verdict === 'solved'
      ? { verdict, difficulty, level: levels.nameOf(level) }
      : { verdict };
  }

  const gameOf = (setting?: Pick<Puzzle, 'game'>) =>
    setting?.game === undefined ? undefined : rowOf(setting.game).id;

  function toDealOptions(game: GameId, options?: DealOptions): Wire.DealOptions {
    const { level, seed, target, rules, large, trick } = options ?? {};
    return {
      rules: toRules({ game, rules }),
      seed: wholeOption('seed', seed, 2 ** 32 - 1),
      level: level === undefined ? level : toLevel(level),
      target: target === undefined ? target : toNumber(target),
      large: large === undefined ? large : wholeOption('large', large, rowOf(game).mostLarge),
      trick: trick === undefined ? trick : oneOf('trick', trick, TRICKS),
    };
  }

  const fromDeal = (id: string, { puzzle, level }: Wire.Deal): Deal => ({
    game: id as GameId,
    ...puzzle,
    rules: fromRules(puzzle.rules),
    level: levels.nameOf(level),
  });

  const rate: PracticeCalls['rate'] = (puzzle, options) => {
    const [rating, stopped] = search(options, (effort) =>
      engine.rate(bridge.toPuzzle(puzzle), gameOf(puzzle), effort),
    );
    return { ...fromRating(rating), stopped };
  };

  return {
    games: () =>
      engine.games().map((game) => ({
        ...game,
        id: game.id as GameId,
        entry: enumeration(engine.Entry).nameOf(game.entry),
        targetChoice: enumeration(engine.TargetChoice).nameOf(game.targetChoice),
        rules: fromRules(game.rules),
        offered: bridge.fromOperators(game.offered),
      })),
    points(game, target, value) {
      if (!Number.isInteger(target)) refuse('not-a-number/named', 'target');
      if (!Number.isInteger(value)) refuse('not-a-number/named', 'value');
      return engine.points(rowOf(game).id, Math.abs(value - target));
    },
    rate,
    difficulty(puzzle, options) {
      const rating = rate(puzzle, options);
      return rating.verdict === 'solved' ? rating.difficulty : Number.POSITIVE_INFINITY;
    },
    deals(game, options) {
      const { id } = rowOf(game);
      const run = (effort: number) => {
        const count = wholeOption('count', options?.count, MOST_DEALS);
        return engine.deals(id, toDealOptions(game, options), count, effort);
      };
      const [dealt] = search(options, run, [...DEAL_KEYS, 'count']);
      return dealt.map((it) => fromDeal(id, it));
    },
    deal(game, options) {
      const { id } = rowOf(game);
      const run = (effort: number) => engine.deal(id, toDealOptions(game, options), effort);
      const [dealt] = search(options, run, DEAL_KEYS);
      return dealt ? fromDeal(id, dealt) : null;
    },
    daily(game, date, options) {
      const { id } = rowOf(game);
      const { level = 'medium' } = options ?? {};
      const run = (effort: number) => engine.daily(id, toDay(date), toLevel(level), effort);
      const [dealt] = search(options, run, ['level']);
      return dealt ? fromDeal(id, dealt) : null;
    },
    map(setting, part = 0, parts = 1, options = undefined) {
      wholeOption('part', part, wholeOption('parts', parts, 10_000, 1) - 1);
      const game = gameOf(setting);
      const given = { game, target: toNumber(setting?.target), rules: toRules(setting) };
      const [entries] = search(options, (effort) => engine.map({ ...given, part, parts }, effort));
      return entries.map(({ rating, carriages }) => ({ ...fromRating(rating), carriages }));
    },
  };
}
