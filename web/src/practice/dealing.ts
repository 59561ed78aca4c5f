// The round that Practice shows next.

import type { Deal, Game, Rules } from 'make10';
import type { Day } from '../game/day.ts';
import { isLevel } from '../game/games.ts';
import { ordered, sameRules } from '../game/rules.ts';
import type { Practice } from '../game/saved.ts';
import { gotAway } from '../record/progress.ts';
import {
  knowsAnswer,
  levelOf,
  resultsOf,
  resultsWithHand,
  resultsWithPuzzle,
  type Tally,
} from '../record/results.ts';
import { addRound, findRound } from '../rounds/rounds.ts';
import type { Ask } from '../solver/protocol.ts';

/** The first deal is nearly always new to the player. Only a small game needs the longer lists. */
const DEALS_TO_TRY = [1, 8, 64, 512, 4096];

/** All that decides what Practice deals. `target` is missing where the game deals its own. */
export interface Request extends Practice {
  game: Game;
  rules: Rules;
  target?: number;
}

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** Each request keeps a round of its own, until that is solved or given up. */
export function slotOf({ game, tab, rules, target, large, trick, timed }: Request) {
  const house = tab === 'again' ? [] : [ordered(rules), target, large];
  return JSON.stringify([game.id, tab, ...house, tab === 'trick' && trick, ...(timed ? [1] : [])]);
}

/** Gives the id of the round under way for a request, or else of a new one, if there is any. */
export async function nextRound(ask: Ask, request: Request, day: Day) {
  const slot = slotOf(request);
  const underWay = findRound((it) => it.slot === slot);
  if (underWay) return underWay.id;
  const { timed } = request;

  for (const missed of dueAgain(request, day)) {
    const dealt = {
      puzzle: missed.puzzle,
      slot,
      timed,
      kind: levelFor(missed),
      reason: 'gotAway',
    } as const;
    // It may have come from a file, and be no puzzle at all.
    const id = await addRound(ask, dealt).catch(() => undefined);
    if (id) return id;
  }
  const puzzle = request.tab === 'again' ? undefined : await newPuzzle(ask, request);
  if (!puzzle) return;
  const reason = isNew(puzzle) ? undefined : 'runOut';
  // Naming the trick counts as one hint.
  const hints = request.tab === 'trick' ? 1 : undefined;
  return addRound(ask, { puzzle, slot, timed, kind: puzzle.level, reason, hints });
}

const levelFor = (missed: Tally) => levelOf(missed) ?? 'medium';

const isSolved = (puzzle: Deal) => resultsWithPuzzle(puzzle).some((it) => it.solved);

const isNew = (puzzle: Deal) => !knowsAnswer(puzzle) && !isSolved(puzzle);

/** A level deals again what got away on an earlier day, if its request could have dealt it. */
const dueAgain = ({ game, tab, rules, target, large }: Request, day: Day) =>
  gotAway(resultsOf(game.id), day).filter(
    ({ due, puzzle, ...missed }) =>
      due &&
      (tab === 'again' ||
        (tab === levelFor(missed) &&
          large === undefined &&
          sameRules(puzzle.rules, rules) &&
          puzzle.target === (target ?? puzzle.target))),
  );

/** A puzzle that is unsolved and not lately seen. When those have run out, the longest unplayed. */
async function newPuzzle(ask: Ask, request: Request): Promise<Deal | undefined> {
  const { game, tab, rules, target, large, trick } = request;
  const wanted = isLevel(tab) ? { level: tab } : { trick };
  const options = { ...wanted, seed: randomSeed(), rules, target, large };
  let dealt: Deal[] = [];
  for (const count of DEALS_TO_TRY) {
    dealt = await ask('deals', game.id, { ...options, count });
    const unseen = dealt.find(isNew);
    if (unseen) return unseen;
    if (dealt.length < count) break;
  }
  const lastPlayed = (deal: Deal) => resultsWithHand(deal).at(-1)?.ended ?? 0;
  const [oldest] = dealt.sort((one, other) => lastPlayed(one) - lastPlayed(other));
  if (oldest || !isLevel(tab)) return oldest;
  // Where the rules leave no puzzle at that level, `deal` gives one from the nearest.
  const nearest = await ask('deal', game.id, options);
  if (!nearest || nearest.level === tab) return nearest ?? undefined;
  return newPuzzle(ask, { ...request, tab: nearest.level });
}
