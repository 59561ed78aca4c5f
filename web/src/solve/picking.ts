// What the page's own keys do to the entry, in games of cards and tiles.

import { drawsTarget, spacedOut } from '../game/games.ts';
import { type Place, withTarget } from '../navigation/place.ts';
import { awaitsTarget, retyped } from './entry.ts';

/** `read`: the numbers as the solver read them. Until it has, the picker's own text serves. */
const handOf = ({ text }: Place, read?: readonly number[]) => read ?? text.match(/[^\s,]+/g) ?? [];

const withHand = (place: Place, hand: readonly (number | string)[]) =>
  retyped(place, spacedOut(hand), hand.length > 0);

/** A key of the picker: the next number of the hand, or after the last one, the target. */
export function picked(place: Place, key: number, read?: readonly number[]): Place {
  const hand = handOf(place, read);
  if (hand.length < place.game.count) return withHand(place, [...hand, key]);
  return awaitsTarget(place) ? withTarget(place, place.target + key) : place;
}

/** Takes back a digit of a whole hand's target, its target card, or else a number of the hand. */
export function takenBack(place: Place, read?: readonly number[]): Place {
  const { game, target } = place;
  const hand = handOf(place, read);
  const hasTarget = drawsTarget(game) && !!target && hand.length >= game.count;
  if (!hasTarget) return withHand(place, hand.slice(0, -1));
  return withTarget(place, game.targetChoice === 'typed' ? target.slice(0, -1) : '');
}
