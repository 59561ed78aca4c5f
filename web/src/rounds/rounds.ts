// A round: one puzzle, from the first look until it has a result. Each change is saved at once, so a
// round is the same after a reload and in every tab.

import type { Trick } from 'make10';
import * as v from 'valibot';
import { hintsSeen } from '../answers/help.ts';
import { type Day, DaySchema, isRecent, today } from '../game/day.ts';
import { gameOf, levels } from '../game/games.ts';
import { keyOf, type Puzzle, PuzzleSchema, puzzleIn } from '../game/puzzle.ts';
import { dropDrafts } from '../pad/drafts.ts';
import {
  addResults,
  Difficulty,
  dayEnded,
  isRecordSaved,
  kinds,
  knowsAnswer,
  type Result,
  resultFor,
  resultOfRound,
  resultsWithPuzzle,
} from '../record/results.ts';
import type { Ask } from '../solver/protocol.ts';
import { Count, Flag, Integer } from '../storage/schemas.ts';
import { randomId, table } from '../storage/table.ts';

/** A longer gap between ticks means that the device slept, so it is not counted. */
const LONGEST_TICK_MS = 120_000;

const RoundSchema = v.object({
  id: v.string(),
  puzzle: PuzzleSchema,
  kind: v.picklist(kinds),
  /** Which of a day's puzzles it is. */
  level: v.optional(v.picklist(levels)),
  /** The day it was dealt, or whose puzzle it is. */
  day: DaySchema,
  /** The choices in Practice that it was dealt for, and why it is not a new puzzle if it is not. */
  slot: v.optional(v.string()),
  reason: v.optional(v.picklist(['gotAway', 'runOut'])),
  /** Against the game's own clock. */
  timed: Flag,
  difficulty: v.optional(Difficulty),
  impossible: Flag,

  /** When the player started, the time on screen since, and up to when that has been counted. */
  began: v.optional(Count),
  ms: v.optional(Count),
  counted: v.optional(Count),
  hints: v.optional(Count),
  /** Each hint that was taken here, and the moves that it was taken after. */
  hinted: v.optional(v.array(v.object({ path: v.string(), hint: v.string() }))),
  /** In a timed round: the player has stopped the clock, and the number that they then declared. */
  stopped: Flag,
  declared: v.optional(Integer),
});

export type Round = v.InferOutput<typeof RoundSchema>;

const rounds = table('rounds', RoundSchema);

/** A puzzle that got away may have been dealt twice, and a result for either round ends both. */
const isFinished = ({ id, reason, puzzle, day }: Round) =>
  !!resultOfRound(id) ||
  (reason === 'gotAway' && resultsWithPuzzle(puzzle).some((it) => dayEnded(it) >= day));

/** A round that was never begun lapses with its day. A daily is begun as it is dealt. */
const isOpen = (round: Round) =>
  !isFinished(round) && (!!round.began || (round.kind !== 'daily' && round.day === today()));

export const findRound = (matches: (round: Round) => boolean) =>
  rounds.all().find((it) => matches(it) && isOpen(it));

export function openRound(id: string) {
  const round = rounds.get(id);
  return round && isOpen(round) ? round : undefined;
}

/** What a view that was showing a round shows now. A result is shown only on the day it ended. */
export function stillShown(id: string, day: Day): { round?: Round; result?: Result } | undefined {
  const result = resultOfRound(id);
  if (result) return dayEnded(result) === day ? { result } : undefined;
  const round = openRound(id);
  return round && { round };
}

/** Adds those that are new. */
export const addRounds = (added: Round[]) => rounds.add(added.map((it) => [it.id, it]));

/** Rounds are deleted at start-up, once their results are known to be saved. */
export function dropClosedRounds() {
  if (!isRecordSaved()) return;
  const ids = rounds.all().flatMap((it) => (isOpen(it) ? [] : it.id));
  rounds.remove(ids);
  dropDrafts(ids);
}

/**
 * Gives the id of the round on a puzzle from a verdict or a link. A recent one that is under way
 * keeps its clock, but a day's puzzle is always a round of its own.
 */
export async function openPuzzle(ask: Ask, puzzle: Puzzle, timed?: boolean) {
  const fits = (it: Round) =>
    it.kind !== 'daily' &&
    keyOf(it.puzzle) === keyOf(puzzle) &&
    (it.began ? isRecent(it.day) : it.timed === timed);
  return findRound(fits)?.id ?? addRound(ask, { kind: 'single', puzzle, timed });
}

type Dealt = Pick<Round, 'puzzle' | 'kind'> & Partial<Round>;

/** Gives the round's id; or nothing if it has no answer, in a game where only that scores. */
export async function addRound(ask: Ask, dealt: Dealt): Promise<string | undefined> {
  const puzzle = puzzleIn(dealt.puzzle);
  const rating = await ask('rate', puzzle);
  if (rating.verdict !== 'solved' && !gameOf(puzzle.game).nearMisses) return;
  // Another tab may have dealt meanwhile.
  const twin = findRound((it) => it.id === dealt.id || (!!it.slot && it.slot === dealt.slot));
  if (twin) return twin.id;
  const round: Round = {
    id: randomId(),
    day: today(),
    ...dealt,
    puzzle,
    difficulty: rating.verdict === 'solved' ? rating.difficulty : undefined,
    impossible: rating.verdict === 'impossible' || undefined,
  };
  rounds.update(round.id, round);
  return round.id;
}

/** A finished round never changes, so a late tap or a second tab cannot end it twice. */
export function change({ id }: Round, fields: (round: Round) => Partial<Round>) {
  const round = openRound(id);
  if (round) rounds.update(id, fields(round));
}

export const begin = (round: Round) => change(round, ({ began = Date.now() }) => ({ began }));

export const stopClock = (round: Round) => change(round, () => ({ stopped: true }));

export const declare = (round: Round, value: number) =>
  change(round, ({ declared = value }) => ({ declared }));

/** Counts the time on screen from `since` to now, less what another tab has counted already. */
export const countTime = (round: Round, since: number) =>
  change(round, ({ ms = 0, counted = 0, stopped }) => {
    const now = Date.now();
    const passed = now - (counted <= now ? Math.max(since, counted) : since);
    const counts = !stopped && passed > 0 && passed < LONGEST_TICK_MS;
    return counts ? { ms: ms + passed, counted: now } : { counted: now };
  });

const limitOf = ({ timed, puzzle }: Round) => (timed ? gameOf(puzzle.game).clockSeconds : Infinity);

export const secondsOf = (round: Round) =>
  Math.min(Math.floor((round.ms ?? 0) / 1000), limitOf(round));

export const secondsLeft = (round: Round) => limitOf(round) - secondsOf(round);

/** Only a timed round has the last two phases. */
export function phaseOf(round: Round) {
  if (round.declared !== undefined) return 'working';
  return round.stopped || !secondsLeft(round) ? 'declaring' : 'thinking';
}

/** Whether the puzzle has a recent result. A daily counts even so. */
const isReplay = ({ puzzle }: Round) => !!resultFor(puzzle);

/** Hints seen on another view are a first attempt's too. A replay starts afresh. */
export const hintsTaken = (round: Round) =>
  Math.max(round.hints ?? 0, isReplay(round) ? 0 : hintsSeen(round.puzzle));

/** An answer that scores, as the solver judged it. */
export type Scored = Required<Pick<Result, 'answer' | 'value' | 'distance' | 'points'>>;

/** Ends a round with an answer, or by giving up. */
export function finish({ id }: Round, scored?: Scored, trick?: Trick) {
  const round = openRound(id);
  if (!round) return;
  const { puzzle, kind, level, timed, difficulty, impossible } = round;
  addResults([
    {
      id: randomId(),
      roundId: id,
      game: puzzle.game,
      day: kind === 'daily' ? round.day : today(),
      ended: Date.now(),
      ...{ kind, level, puzzle, timed, difficulty, impossible, trick },
      ...scored,
      points: gameOf(puzzle.game).nearMisses ? scored?.points : undefined,
      solved: scored?.distance === 0,
      seconds: secondsOf(round),
      hints: hintsTaken(round),
      peeked: knowsAnswer(puzzle) || undefined,
      replay: isReplay(round) || undefined,
    },
  ]);
}
