// The numbers and the target as the player enters them.

import { drawsTarget } from '../game/games.ts';
import { ownSetup } from '../game/own.ts';
import { linkIn } from '../navigation/address.ts';
import { arrival, type Place, withOwnSetup } from '../navigation/place.ts';

function sharedStart(one: string[], other: string[]) {
  const difference = one.findIndex((it, index) => it !== other[index]);
  return difference < 0 ? one.length : difference;
}

/** Whether an edit changes at most one number, and leaves at least half of the old text. */
function corrects(old: string, text: string) {
  const start = sharedStart([...old], [...text]);
  const end = sharedStart([...old.slice(start)].reverse(), [...text.slice(start)].reverse());
  const replaced = old.slice(start, old.length - end);
  return !!text && replaced.length <= old.length / 2 && !/\w\W+\w/.test(replaced);
}

/**
 * The place with other numbers. They are played the player's own way, and a drawn target ends with
 * its round. But a `correction` keeps a round whole, and does not carry half a hand into another game.
 */
export function retyped(
  place: Place,
  text: string,
  correction = corrects(place.text, text),
): Place {
  const stays = correction && (drawsTarget(place.game) || place.game !== ownSetup().game);
  if (stays) return { ...place, text, stage: 'typing' };
  const next = withOwnSetup(place);
  return { ...next, text, target: drawsTarget(next.game) ? '' : next.target, stage: 'typing' };
}

/** The place that a pasted message leads to, if it holds a make10 link. */
export function linkedFrom(message: string): Place | undefined {
  const search = linkIn(message);
  return search ? arrival(search) : undefined;
}

/** Whether a drawn target has yet to be entered, or still lacks digits. */
export const awaitsTarget = ({ game, target, stage }: Place) =>
  drawsTarget(game) && target.length < (stage === 'typing' ? `${game.lowestTarget}`.length : 1);
