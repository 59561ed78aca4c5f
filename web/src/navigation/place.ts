// Where the player is: an address, and the little that the history keeps beside it.

import { blankEntry, type Entry, latestEntry } from '../game/entries.ts';
import { keepsTarget, openingTarget } from '../game/games.ts';
import { followLink, linkedSetup, ownSetup, setOwnTarget } from '../game/own.ts';
import { sameRules } from '../game/rules.ts';
import {
  type Address,
  isPuzzleView,
  linkTo,
  type Options,
  parseLink,
  type View,
} from './address.ts';

/** What an entry of the history holds besides its address: a reload keeps it and a link doesn't. */
export interface Memo {
  stage: Entry['stage'];
  /** How many hints stand under the verdict. */
  hints?: number;
  /** The round on screen, or the one whose result is. */
  roundId?: string;
  settingsOpen?: boolean;
}

export interface Place extends Address, Memo {
  /** Why a link or a paste was turned away. It goes with the next move. */
  refusal?: 'damagedLink' | 'tooLong';
}

/** Moves on. Back returns to each view, and to the place left when `keep` is set. */
export type Go = (change: Partial<Place>, keep?: boolean) => void;

export interface Navigation {
  place: Place;
  go: Go;
}

export function hasOwnRules({ game, rules }: Place) {
  const own = ownSetup();
  return game === own.game && sameRules(rules, own.rules);
}

const samePuzzle = (one: Address, other: Address) =>
  one.text === other.text &&
  one.target === other.target &&
  one.game === other.game &&
  sameRules(one.rules, other.rules);

/** `from` with a change. Hints and a round belong to their puzzle, and a round to its view too. */
export function moved(from: Place, change: Partial<Place>): Place {
  const refusal = change.refusal === from.refusal ? undefined : change.refusal;
  const to = { ...from, ...change, refusal };
  if (!samePuzzle(from, to)) return { ...to, hints: undefined, roundId: undefined };
  return to.view === from.view ? to : { ...to, roundId: undefined };
}

/** The place at an address. Without a `memo` it is a link, and one with no numbers is followed. */
export function arrival(search: string, memo?: Memo): Place {
  const link = parseLink(search);
  if (!link) return { ...arrival(''), refusal: 'damagedLink' };
  const { address, posed, setup } = link;
  if (!memo && !posed && setup) followLink(setup);
  return { ...address, stage: posed ? 'posed' : 'typing', ...memo };
}

/** The place's link. With nothing entered or changed, it is the bare page. */
export function linkToPlace(place: Place) {
  const { game, text, target, view } = place;
  const blank =
    isPuzzleView(view) && !text && !game.opening.length && target === openingTarget(game);
  return linkTo(place, blank && hasOwnRules(place) && !linkedSetup());
}

/** The player's own game, with nothing entered. */
export const cleared = (place: Place): Place => ({ ...place, ...blankEntry() });

/** By the player's own game, rules and target. Another game's numbers stay behind. */
export function withOwnSetup(place: Place): Place {
  const { game, rules, target } = ownSetup();
  if (game !== place.game) return cleared(place);
  const mine = { ...place, rules, target: keepsTarget(game) ? target : place.target };
  // To ask for one puzzle's answer is not to ask for another's.
  return mine.stage === 'revealed' && !samePuzzle(mine, place) ? { ...mine, stage: 'posed' } : mine;
}

/** A target that the player types becomes their own for the visit, unless the game is not. */
export function withTarget(place: Place, target: string): Place {
  if (place.game === ownSetup().game) setOwnTarget(place.game, target);
  return { ...place, target, stage: 'typing' };
}

/** Whether the place has a puzzle that other views may show. They would spoil a challenge's. */
export const holdsEntry = ({ view, options }: Place) => isPuzzleView(view) && !options.vs;

/** The place in another view. The record is that of the game on screen. */
export function towards(place: Place, view: View, options: Options = {}): Place {
  if (view === place.view) return place;
  if (isPuzzleView(view))
    return { ...place, ...(!holdsEntry(place) && latestEntry()), view, options };
  return { ...place, ...blankEntry(view === 'record' ? place.game : undefined), view, options };
}

/** Plays on in the game on screen: if that is not the player's own, it becomes so for the visit. */
export function stayInGame(place: Place) {
  if (place.game !== ownSetup().game) followLink(place);
}
