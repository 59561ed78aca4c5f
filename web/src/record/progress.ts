// What the results of one game say about the player. They are given oldest first.

import type { GameId, Trick } from 'make10';
import { type Day, dayBefore } from '../game/day.ts';
import { levels } from '../game/games.ts';
import {
  dailyResults,
  dayEnded,
  firstAttempts,
  hasPuzzle,
  keyOfResult,
  kinds,
  levelOf,
  type Result,
  type Tally,
} from './results.ts';

const FEWEST_FOR_TREND = 6;
const MOST_IN_TREND = 40;
/** A smaller change in the typical time than this is chance. */
const STEADY_SHARE = 0.1;
/** Older results say little about today's player. */
const RECENT_RESULTS = 100;
const HINT_COSTS_SECONDS = 30;
const MISS_COSTS_SECONDS = 120;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function median(values: number[]) {
  const sorted = [...values].sort((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Against a clock, the working is shown after the time is taken, so that time is not comparable. */
const isUnaidedTime = ({ solved, peeked, hints, timed }: Tally) =>
  solved && !peeked && !hints && !timed;

const alike = (one: Pick<Tally, 'kind' | 'level'>) => (other: Tally) =>
  one.kind === other.kind && one.level === other.level;

/** A row for each kind of round that has been played, with Daily's levels apart. */
export function totals(results: Tally[]) {
  const counted = firstAttempts(results);
  const groups = kinds.flatMap((kind) =>
    [...(kind === 'daily' ? levels : []), undefined].map((level) => ({ kind, level })),
  );
  return groups.flatMap((group) => {
    const played = counted.filter(alike(group));
    const times = played.filter(isUnaidedTime).map((it) => it.seconds);
    const row = {
      ...group,
      played: played.length,
      solved: played.filter((it) => it.solved).length,
      best: times.length ? times.reduce((best, time) => Math.min(best, time)) : undefined,
      points: sum(played.map((it) => it.points ?? 0)),
    };
    return played.length ? [row] : [];
  });
}

/** Whether a result beat every earlier time in its row of the totals. The first time beats none. */
export function isBestTime(result: Tally, results: Tally[]) {
  if (!levelOf(result) || !isUnaidedTime(result)) return false;
  const times = firstAttempts(results).filter(alike(result)).filter(isUnaidedTime);
  const position = times.findIndex(({ id }) => id === result.id);
  return position > 0 && times.slice(0, position).every((it) => it.seconds > result.seconds);
}

/** The points of the rounds against the game's own clock, if there are any. */
export function timedPoints(results: Tally[]) {
  const rounds = firstAttempts(results).filter((it) => it.timed);
  const points = sum(rounds.map((it) => it.points ?? 0));
  const mean = Math.round((10 * points) / rounds.length) / 10;
  return rounds.length ? { points, rounds: rounds.length, mean } : undefined;
}

/** Days in a row with a daily solved. Today counts against it only once all of its are missed. */
export function streaks(game: GameId, today: Day) {
  const dailies = [...dailyResults().values()].filter((it) => it.game === game);
  const runs = new Map<Day, number>();
  for (const day of dailies.flatMap((it) => (it.solved ? it.day : [])).sort()) {
    runs.set(day, (runs.get(dayBefore(day)) ?? 0) + 1);
  }
  const todayIsOpen = dailies.filter((it) => it.day === today).length < levels.length;
  return {
    current: runs.get(today) ?? (todayIsOpen ? runs.get(dayBefore(today)) : 0) ?? 0,
    longest: [...runs.values()].reduce((longest, run) => Math.max(longest, run), 0),
  };
}

export interface Trend {
  /** Each round's time, as it would have been on a puzzle of the player's usual difficulty. */
  times: number[];
  from: Day;
  to: Day;
  /** The typical time in the older half, and in the newer. */
  before: number;
  now: number;
  change: 'faster' | 'slower' | 'steady';
}

/** How the latest unaided times have moved; or how many more it would take to tell. */
export function trend(results: Tally[]): Trend | { needed: number } {
  const rounds = firstAttempts(results).filter(isUnaidedTime).slice(-MOST_IN_TREND);
  if (rounds.length < FEWEST_FOR_TREND) return { needed: FEWEST_FOR_TREND - rounds.length };

  // A result with no rating takes the usual one for its kind.
  const usualIn = (some: Tally[]) => median(some.flatMap((it) => it.difficulty ?? []));
  const usual = usualIn(rounds) || 1;
  const times = rounds.map(({ seconds, difficulty, kind }) => {
    const rated = difficulty ?? (usualIn(rounds.filter((it) => it.kind === kind)) || usual);
    return Math.round((seconds * usual) / rated);
  });
  const half = Math.floor(times.length / 2);
  const [before, now] = [times.slice(0, half), times.slice(half)].map(median).map(Math.round);
  const steady = Math.abs(now - before) <= before * STEADY_SHARE;
  return {
    times,
    from: dayEnded(rounds[0]),
    to: dayEnded(rounds[rounds.length - 1]),
    before,
    now,
    change: steady ? 'steady' : now < before ? 'faster' : 'slower',
  };
}

/** Whether a way of solving is worth naming. To end by adding up, as in 8 + 1 + 1 × 1, is not. */
export const isTrick = (trick: Trick) => trick !== 'trick/sum' && trick !== 'trick/top-up';

/** The trick whose puzzles take longest, counting hints and misses as time. It takes two to compare. */
export function costliestTrick(results: Tally[]): Trick | undefined {
  const costs = new Map<Trick, number[]>();
  const recent = firstAttempts(results).slice(-RECENT_RESULTS);
  for (const { trick, solved, seconds, hints, peeked } of recent) {
    if (!trick || !isTrick(trick) || peeked) continue;
    const cost = seconds + hints * HINT_COSTS_SECONDS + (solved ? 0 : MISS_COSTS_SECONDS);
    costs.set(trick, [...(costs.get(trick) ?? []), cost]);
  }
  if (costs.size < 2) return;
  const mean = (values: number[]) => sum(values) / values.length;
  return [...costs].sort(([, one], [, other]) => mean(other) - mean(one))[0][0];
}

/**
 * The puzzles that got away, the longest ago first. One is `due` from the day after its answer was
 * last shown, and only solving it then takes it off the list.
 */
export function gotAway(results: Tally[], today: Day) {
  const missed = new Map<string, { first: Result; shown: Day }>();
  for (const result of results.filter(hasPuzzle).filter((it) => !it.impossible)) {
    const key = keyOfResult(result);
    const earlier = missed.get(key);
    const shown = dayEnded(result);
    missed.delete(key);
    const isMissed = earlier
      ? !result.solved || shown <= earlier.shown
      : !result.solved && !result.replay;
    if (isMissed) missed.set(key, { first: earlier?.first ?? result, shown });
  }
  return [...missed.values()].map(({ first, shown }) => ({ ...first, due: shown < today }));
}
