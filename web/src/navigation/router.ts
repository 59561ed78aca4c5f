// The place, kept in step with the browser's address and history.

import { keepEntry } from '../game/entries.ts';
import { isPuzzleView } from './address.ts';
import {
  arrival,
  cleared,
  hasOwnRules,
  holdsEntry,
  linkToPlace,
  type Memo,
  moved,
  type Navigation,
  type Place,
  towards,
} from './place.ts';

/** Browsers refuse history calls that come too fast; Safari allows 100 in 30 seconds. */
const RETRY_MS = 500;
/** A step back that has not happened by now was refused. */
const BACK_MS = 2000;

export interface Router extends Navigation {
  /** Closes the settings, or else leaves the view. */
  back(): void;
}

const placeInHistory = () => arrival(location.search, history.state?.memo);

/** How many of the page's own entries lie behind this one. */
const depth = (): number => history.state?.depth ?? 0;

export function startRouter(onMove: () => void): Router {
  const router: Router = { place: placeInHistory(), go, back };
  /** The next write adds an entry to the history, and does not replace the last. */
  let needsEntry = false;
  /** Set from a call of `history.back` until it takes effect, during which nothing is written. */
  let leaving: Place | undefined;
  let retry: ReturnType<typeof setTimeout>;

  function write() {
    clearTimeout(retry);
    if (leaving || router.place.refusal === 'damagedLink') return;
    const { stage, hints, roundId, settingsOpen } = router.place;
    const memo: Memo = { stage, hints, roundId, settingsOpen };
    const state = { memo, depth: depth() + Number(needsEntry) };
    const address = linkToPlace(router.place);
    try {
      history[needsEntry ? 'pushState' : 'replaceState'](state, '', address);
    } catch {
      // Safari throws and Chromium ignores the call, so the outcome is what tells.
    }
    if (depth() === state.depth) needsEntry = false;
    if (needsEntry || location.href !== address) retry = setTimeout(write, RETRY_MS);
  }

  function show(place: Place) {
    router.place = place;
    if (holdsEntry(place)) keepEntry(place);
    write();
    onMove();
  }

  function go(change: Partial<Place>, keep?: boolean) {
    const from = router.place;
    const to = moved(from, change);
    // The settings have one entry, whatever is chosen in them.
    if (!from.settingsOpen && (keep || to.settingsOpen || to.view !== from.view)) {
      // The entry that is left must be up to date first.
      if (!needsEntry) write();
      needsEntry = true;
    }
    show(to);
  }

  function back() {
    const { place } = router;
    if (leaving) return;
    const next = moved(
      place,
      place.settingsOpen ? { settingsOpen: false } : towards(place, 'solve'),
    );
    // An entry that was never written needs no undoing.
    if (needsEntry) {
      needsEntry = false;
      return show(next);
    }
    // A view that a link opened has nothing behind it, and Back must still find it.
    if (!depth()) return go(next);
    leaving = place;
    history.back();
    const giveUp = () => leaving === place && arrive(place.settingsOpen ? router.place : next);
    setTimeout(giveUp, BACK_MS);
    if (place.settingsOpen) show(next);
  }

  function arrive(place: Place) {
    leaving = undefined;
    show(place);
  }

  function onPopState() {
    const { place } = router;
    const earlier = placeInHistory();
    const hadPuzzle = isPuzzleView(earlier.view) && !!earlier.text;
    if (!leaving) needsEntry = false;
    if ((leaving ?? place).settingsOpen) {
      // What was chosen outlives the settings' entry, and Back then finds the last game's puzzle.
      needsEntry ||= hadPuzzle && earlier.game !== place.game;
      arrive(leaving ? place : { ...place, settingsOpen: false });
    } else if (leaving) {
      // The header's arrow leaves a view, and does not undo what was chosen in it.
      const next = towards(place, isPuzzleView(earlier.view) ? 'solve' : earlier.view);
      needsEntry ||= hadPuzzle && (earlier.game !== next.game || earlier.text !== next.text);
      arrive(moved(place, next));
    } else {
      arrive(earlier);
    }
  }

  if (holdsEntry(router.place)) keepEntry(router.place);
  write();
  addEventListener('popstate', onPopState);
  // Another tab may have changed the player's game or rules. Only empty fields follow.
  addEventListener('storage', () => {
    const { place } = router;
    if (place.view === 'solve' && !place.text && !place.refusal && !hasOwnRules(place)) {
      router.place = cleared(place);
      write();
    }
    onMove();
  });
  return router;
}
