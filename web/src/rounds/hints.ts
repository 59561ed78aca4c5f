// The hints of a round. Each is taken for the tiles on screen, and is shown only while it is true of
// them. `offered` is what the solver has to say after `moves`.

import type { Fact, Move } from 'make10';
import { noteHints } from '../answers/help.ts';
import { change, hintsTaken, type Round } from './rounds.ts';

const HINTS_A_ROUND = 3;

const nameOf = ({ code, values }: Fact) => [code, ...values].join(' ');

const pathOf = (moves: Move[]) =>
  moves.map(({ operator, left, right = '' }) => `${left} ${operator} ${right};`).join('');

/** Hints that were taken before the round began are those of the untouched tiles. */
const takenIn = (round: Round, moves: Move[], offered: Fact[]) =>
  round.hinted ??
  offered
    .slice(0, moves.length ? 0 : hintsTaken(round))
    .map((it) => ({ path: '', hint: nameOf(it) }));

/** A hint does not return by itself on another path, where it would say for free how that is going. */
export function hintsShown(round: Round, moves: Move[], offered: Fact[]) {
  const taken = takenIn(round, moves, offered).filter(({ path }) => pathOf(moves).startsWith(path));
  return offered.filter((it) => taken.some(({ hint }) => hint === nameOf(it)));
}

/** How many the solver has for these tiles is a hint too, so it shows only once one of them has. */
export function hintsLeft(round: Round, moves: Move[], offered: Fact[]) {
  const shown = hintsShown(round, moves, offered).length;
  const allowed = Math.max(0, HINTS_A_ROUND - hintsTaken(round));
  return shown ? Math.min(allowed, offered.length - shown) : allowed;
}

export const takeHint = (round: Round, moves: Move[], offered: Fact[]) =>
  change(round, (latest) => {
    const shown = hintsShown(latest, moves, offered);
    const next = offered.find((it) => !shown.includes(it));
    if (!next || !hintsLeft(latest, moves, offered)) return {};
    const hints = hintsTaken(latest) + 1;
    const hinted = [
      ...takenIn(latest, moves, offered),
      { path: pathOf(moves), hint: nameOf(next) },
    ];
    noteHints(latest.puzzle, hints);
    return { hints, hinted };
  });
