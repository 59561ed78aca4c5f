// Every result that the player has had. None ever changes, so two records merge by their union.
// What counts is worked out from them: the first attempt at each puzzle, until it is new again.

import type { GameId, Level } from 'make10';
import * as v from 'valibot';
import { hasSeenAnswer } from '../answers/help.ts';
import { type Day, DaySchema, dayAt, isRecent } from '../game/day.ts';
import { gameIds, isLevel, levels } from '../game/games.ts';
import { handOf, keyOf, type Puzzle, PuzzleSchema } from '../game/puzzle.ts';
import { TrickSchema } from '../game/saved.ts';
import { askToPersist } from '../storage/persist.ts';
import { Count, Flag, Integer, Time } from '../storage/schemas.ts';
import { table } from '../storage/table.ts';

/** `single`: a puzzle of the player's own choosing, or a friend's. */
export const kinds = ['daily', 'easy', 'medium', 'hard', 'single'] as const;
export type Kind = (typeof kinds)[number];

export const Difficulty = v.pipe(v.number(), v.finite(), v.gtValue(0));

/** docs/storage.md describes each field. A later release may have other games and kinds. */
export const TallySchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  game: v.string(),
  kind: v.string(),
  level: v.optional(v.picklist(levels)),
  day: DaySchema,
  ended: Time,
  solved: v.boolean(),
  seconds: Count,
  hints: Count,
  peeked: Flag,
  replay: Flag,
  timed: Flag,
  impossible: Flag,
  roundId: v.optional(v.string()),
  puzzle: v.optional(PuzzleSchema),
  difficulty: v.optional(Difficulty),
  trick: v.optional(TrickSchema),
  answer: v.optional(v.string()),
  value: v.optional(Integer),
  distance: v.optional(Count),
  points: v.optional(Count),
});

/** What totals and streaks count. The oldest records hold no more than this for most rounds. */
export type Tally = v.InferOutput<typeof TallySchema>;

export type Result = Tally & { puzzle: Puzzle };

export const hasPuzzle = (tally: Tally): tally is Result => !!tally.puzzle;

/** Only these are shown or shared: they have their puzzle, and the answer if one scored. */
const isWhole = (tally: Tally): tally is Result =>
  hasPuzzle(tally) && (!!tally.answer || !(tally.solved || tally.points));

const results = table('results', TallySchema);

export const isRecordSaved = results.isSaved;

export const hasResult = results.has;

/** Adds those that are new, or that say more than the stored copy. */
export function addResults(added: Tally[]) {
  if (added.length) askToPersist();
  return results.add(
    added.map((it) => [it.id, it]),
    (given, kept) => isWhole(given) && !isWhole(kept),
  );
}

/** Works once for each result or list of them, because a view goes through them all often. */
function memoised<Given extends object, Value>(work: (given: Given) => Value) {
  const known = new WeakMap<Given, Value>();
  return (given: Given) => {
    if (!known.has(given)) known.set(given, work(given));
    return known.get(given) as Value;
  };
}

/** The day's puzzle belongs to its own date, but may end on a later one. */
export const dayEnded = memoised(({ ended }: Tally): Day => dayAt(ended));

/** The level that it was dealt for, in Daily or in Practice. */
export const levelOf = ({ kind, level }: Tally) => (isLevel(kind) ? kind : level);

/** On equal times a miss sorts first, since it shows the answer. */
const inOrderPlayed = (one: Tally, other: Tally) =>
  one.ended - other.ended ||
  Number(one.solved) - Number(other.solved) ||
  (one.id < other.id ? -1 : 1);

export const keyOfResult = memoised(({ puzzle }: Result) => keyOf(puzzle));

const handOfResult = memoised(({ puzzle }: Result) => handOf(puzzle));

/**
 * One of a day's puzzles is one round, in whichever tab or browser it is played. A daily with no
 * level is from when a day had one puzzle, and takes the place of the medium one.
 */
export const dailyRoundId = (game: string, day: Day, level: Level = 'medium') =>
  level === 'medium' ? `${game} ${day}` : `${game} ${day} ${level}`;

const roundOf = ({ kind, game, day, level, roundId }: Tally) =>
  kind === 'daily' ? dailyRoundId(game, day, level) : roundId;

/** An index of the results, built when it is first wanted after a change. */
function indexed<Index>(build: (all: Tally[]) => Index) {
  const built = memoised(build);
  return () => built(results.all());
}

/** The first result of each round. */
const byRound = <Some extends Tally>(oldestFirst: Some[]) =>
  new Map([...oldestFirst].reverse().map((it) => [roundOf(it), it]));

/** Oldest first. */
export const allResults = indexed((all) => [...all].sort(inOrderPlayed));

const byGame = indexed(
  () => new Map(gameIds.map((id) => [id, allResults().filter((it) => it.game === id)])),
);

export const resultsOf = (game: GameId) => byGame().get(game) ?? [];

/** By the id of their round. */
export const dailyResults = indexed((all) =>
  byRound(all.filter(({ kind }) => kind === 'daily').sort(inOrderPlayed)),
);

const wholeByRound = indexed(() => byRound(allResults().filter(isWhole)));

export const resultOfRound = (id: string) => wholeByRound().get(id);

const wholeByHand = indexed(() => {
  const byHand = new Map<string, Result[]>();
  for (const result of allResults().filter(isWhole)) {
    const hand = handOfResult(result);
    if (!byHand.has(hand)) byHand.set(hand, []);
    byHand.get(hand)?.push(result);
  }
  return byHand;
});

/** The results for these numbers and this target, under any rules. */
export const resultsWithHand = (puzzle: Puzzle) => wholeByHand().get(handOf(puzzle)) ?? [];

export function resultsWithPuzzle(puzzle: Puzzle) {
  const key = keyOf(puzzle);
  return resultsWithHand(puzzle).filter((it) => keyOfResult(it) === key);
}

const endedLately = (result: Tally) => isRecent(dayEnded(result));

/** The player's result for a puzzle: their first attempt since it was last new to them. */
export function resultFor(puzzle: Puzzle) {
  const played = resultsWithPuzzle(puzzle);
  if (!played.some(endedLately)) return;
  let first: Result | undefined;
  for (const result of played.filter((it) => !it.replay)) {
    if (!first || !isRecent(dayEnded(first), dayEnded(result))) first = result;
  }
  return first;
}

/** Every result shows an answer. */
export const knowsAnswer = (puzzle: Puzzle) =>
  hasSeenAnswer(puzzle) || resultsWithHand(puzzle).some(endedLately);

/**
 * The results of one game that count: each first attempt, and the first at each of a day's puzzles
 * whatever came before it. Two browsers cannot know of each other's attempts, so this is decided
 * again after every merge.
 */
export const firstAttempts = memoised((ofGame: Tally[]): Tally[] => {
  const lastPlayed = new Map<string, Day>();
  const dailies = new Set<string | undefined>();
  return ofGame.flatMap((result) => {
    const { replay, kind, id } = result;
    const day = dayEnded(result);
    const [key, hand] = hasPuzzle(result) ? [keyOfResult(result), handOfResult(result)] : [id, id];
    const isKnown = (name: string) => isRecent(lastPlayed.get(name), day);
    const counts = kind === 'daily' ? !dailies.has(roundOf(result)) : !replay && !isKnown(key);
    const counted = isKnown(hand) ? { ...result, peeked: true } : result;
    if (!replay) lastPlayed.set(key, day).set(hand, day);
    if (kind === 'daily') dailies.add(roundOf(result));
    return counts ? [counted] : [];
  });
});
