// Every result that the player has had. None ever changes, so two records merge by their union.
// What counts is worked out from them: the first attempt at each puzzle.

import type { GameId } from 'make10';
import * as v from 'valibot';
import { hasSeenAnswer } from '../answers/help.ts';
import { type Day, DaySchema, dayAt } from '../game/day.ts';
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

/** The day's puzzle belongs to its own date, but may end on a later one. */
export const dayEnded = ({ ended }: Tally): Day => dayAt(ended);

/** Where the time cannot tell, a miss comes first, since it shows the answer. */
const inOrderPlayed = (one: Tally, other: Tally) =>
  one.ended - other.ended ||
  Number(one.solved) - Number(other.solved) ||
  (one.id < other.id ? -1 : 1);

const names = new WeakMap<Puzzle, { key: string; hand: string }>();

/** Worked out once for each result, because a view of the record goes through them all often. */
export function namesOf(puzzle: Puzzle) {
  const found = names.get(puzzle) ?? { key: keyOf(puzzle), hand: handOf(puzzle) };
  names.set(puzzle, found);
  return found;
}

function indexOf(stored: Tally[]) {
  const sorted = [...stored].sort(inOrderPlayed);
  const byHand = new Map<string, Result[]>();
  const byRound = new Map<string | undefined, Result>();
  for (const result of sorted.filter(isWhole)) {
    const roundId =
      result.kind === 'daily' ? dailyRoundId(result.game, result.day) : result.roundId;
    if (!byRound.has(roundId)) byRound.set(roundId, result);
    const { hand } = namesOf(result.puzzle);
    byHand.set(hand, [...(byHand.get(hand) ?? []), result]);
  }
  return { stored, sorted, byHand, byRound };
}

let latest = indexOf([]);

function index() {
  if (latest.stored !== results.all()) latest = indexOf(results.all());
  return latest;
}

/** The day's puzzle is one round, in whichever tab or browser it is played. */
export const dailyRoundId = (game: string, day: Day) => `${game} ${day}`;

/** Oldest first. */
export const allResults = () => index().sorted;

export const resultsOf = (game: GameId) => allResults().filter((it) => it.game === game);

export const resultOfRound = (id: string) => index().byRound.get(id);

/** The results for these numbers and this target, under any rules. */
export const resultsWithHand = (puzzle: Puzzle) => index().byHand.get(handOf(puzzle)) ?? [];

/** The player's result for a puzzle: their first attempt. */
export const resultFor = (puzzle: Puzzle) =>
  resultsWithHand(puzzle).find((it) => !it.replay && keyOf(it.puzzle) === keyOf(puzzle));

/** Every result shows an answer. */
export const knowsAnswer = (puzzle: Puzzle) =>
  hasSeenAnswer(puzzle) || resultsWithHand(puzzle).length > 0;

/**
 * The results of one game that count: the first at each puzzle, and the first at each day's puzzle
 * even if that is a replay, since the player could not choose it. Two browsers cannot know of each
 * other's attempts, so this is decided again after every merge.
 */
export function firstAttempts(ofGame: Tally[]): Tally[] {
  const played = new Set<string | undefined>();
  return ofGame.flatMap((result) => {
    const { replay, kind, day, id, puzzle } = result;
    if (replay && kind !== 'daily') return [];
    const { key, hand } = puzzle ? namesOf(puzzle) : { key: id, hand: id };
    const isFirst = !played.has(kind === 'daily' ? day : key);
    const counted = played.has(hand) ? { ...result, peeked: true } : result;
    if (!replay) played.add(key).add(hand);
    if (kind === 'daily') played.add(day);
    return isFirst ? [counted] : [];
  });
}
