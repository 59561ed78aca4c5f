// Who played a challenge, and who won. Both follow from the link and the player's own results.

import { gameOf } from '../game/games.ts';
import type { Puzzle } from '../game/puzzle.ts';
import { addressOf, linkTo } from '../navigation/address.ts';
import { type Result, resultFor, resultsWithHand } from '../record/results.ts';
import type { Ask } from '../solver/protocol.ts';
import { type Claim, isClaimOf, readClaims, writeClaims } from './claims.ts';

/** How a round went: a result, or a claim that the solver has checked. */
export interface Score extends Claim {
  solved: boolean;
  /** What the answer makes, how far that is from the target, and its points, if it scores. */
  value?: number;
  distance?: number;
  points?: number;
  /** It was played against the game's own clock. */
  timed?: boolean;
}

/** What the solver makes of an answer, if it scores. */
export async function judge(ask: Ask, puzzle: Puzzle, typed: string) {
  const { score, text: answer = typed } = await ask('check', puzzle, typed);
  return score?.points ? { ...score, answer } : undefined;
}

/** The scores in a link's `vs`. Undefined if it is damaged, or an answer in it does not hold. */
export async function readScores(ask: Ask, puzzle: Puzzle, vs: string, timed?: boolean) {
  const claims = readClaims(vs);
  const scores: Score[] = [];
  for (const { answer, ...claim } of claims ?? []) {
    const scored = answer ? await judge(ask, puzzle, answer).catch(() => undefined) : undefined;
    if (answer && !scored) return;
    const points = gameOf(puzzle.game).nearMisses ? scored?.points : undefined;
    scores.push({ ...claim, ...scored, points, timed, solved: scored?.distance === 0 });
  }
  return claims && scores;
}

/** The player's results that a link may name. Their result for the puzzle comes first. */
export const ownResults = (puzzle: Puzzle) => ({
  first: resultFor(puzzle),
  all: resultsWithHand(puzzle),
});

/**
 * The two sides of a challenge. The link has its sender's score and, in a reply, the score that it
 * answers. Either may be the player's own. If neither is, their first attempt meets the sender's.
 */
export function sidesOf([sender, answered]: Score[], own: ReturnType<typeof ownResults>) {
  const mine = (score?: Score) => score && own.all.find((result) => isClaimOf(score, result));
  const sent = mine(sender);
  if (sent) return { you: sent, friend: answered as Score | undefined };
  return { you: mine(answered) ?? own.first, friend: sender as Score | undefined };
}

export const hasAnswer = ({ solved, points }: Score) => solved || !!points;

/** A player may declare at once and work it out later, so against a clock the time says nothing. */
export const isTimed = (...scores: (Score | undefined)[]) => scores.some((it) => it?.timed);

/** Above zero when `one` did better: by not having seen an answer, by closeness, hints, then time. */
export function compare(one: Score, other: Score): number {
  if (!hasAnswer(one) || !hasAnswer(other)) return +hasAnswer(one) - +hasAnswer(other);
  const rank = ({ peeked, points, distance = 0, hints, seconds }: Score) => [
    peeked ? 0 : 1,
    points ?? 0,
    -distance,
    -hints,
    isTimed(one, other) ? 0 : -seconds,
  ];
  const theirs = rank(other);
  const leads = rank(one).map((value, place) => value - theirs[place]);
  return Math.sign(leads.find(Boolean) ?? 0);
}

/** Both came as close, and the slower one wins. */
export const helpDecided = (one: Score, other: Score) =>
  hasAnswer(one) &&
  !isTimed(one, other) &&
  one.distance === other.distance &&
  compare(one, other) * (one.seconds - other.seconds) > 0;

/** The link that challenges a friend to beat a result, or that replies to the friend's own. */
export function challengeLink(result: Result, friend?: Score) {
  const vs = writeClaims(friend ? [result, friend] : [result]);
  return linkTo(
    addressOf(result.puzzle, 'play', { clock: isTimed(result, friend) ? 'on' : undefined, vs }),
  );
}
