// What each choice in the settings does to the place, and to what is saved.

import type { Game, Rules } from 'make10';
import { blankEntry, entryOf, keepEntry } from '../game/entries.ts';
import { isStandard, openingTarget } from '../game/games.ts';
import { followLink, forgetLink, isLinked, ownSetup, setOwnTarget } from '../game/own.ts';
import { ordered } from '../game/rules.ts';
import { savedGame, saveGame, saveRules } from '../game/saved.ts';
import { isPuzzleView } from '../navigation/address.ts';
import { hasOwnRules, type Place, withOwnSetup, withTarget } from '../navigation/place.ts';

/** Whether the game and rules in force are the player's saved ones. */
export const hasSavedRules = (place: Place) => hasOwnRules(place) && !isLinked();

/** Changes the rules in force, which are saved only if they were the saved ones. */
export function changeRules(place: Place, change: Partial<Rules>): Place {
  const rules = { ...place.rules, ...change };
  if (hasSavedRules(place)) saveRules(place.game, rules);
  else if (hasOwnRules(place)) followLink({ ...ownSetup(), rules });
  return { ...place, rules };
}

/** "Back to the standard rules", which include a game's fixed target. */
export function withStandardRules(place: Place): Place {
  const { game } = place;
  const reset = changeRules(place, ordered(game.rules));
  return isStandard(reset) ? reset : withTarget(reset, openingTarget(game));
}

/** "Use mine" */
export function withSavedRules(place: Place): Place {
  forgetLink();
  return savedGame() === place.game ? withOwnSetup(place) : inGame(place, savedGame());
}

/** "Keep these" */
export function keepRules(place: Place): Place {
  forgetLink();
  saveGame(place.game);
  saveRules(place.game, place.rules);
  setOwnTarget(place.game, place.target);
  return place;
}

export function chooseGame(place: Place, game: Game): Place {
  forgetLink();
  saveGame(game);
  return inGame(place, game);
}

/** Takes up another game where the player left it. A view that is about no one puzzle stays open. */
function inGame({ view, options: { level, seed }, settingsOpen }: Place, game: Game): Place {
  const entry = entryOf(game);
  keepEntry(entry);
  return isPuzzleView(view)
    ? { ...entry, view: 'solve', options: {}, settingsOpen }
    : { ...blankEntry(game), view, options: { level, seed }, settingsOpen };
}
