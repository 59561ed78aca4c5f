// The hints of a round. Each is taken for the tiles on screen, and is shown only while it is true of
// them. `offered` is what the solver has to say after `moves`.

import type { Fact, Move } from 'make10';
import { noteHints } from '../answers/help.ts';
import { change, hintsTaken, openRound, type Round } from './rounds.ts';

const HINTS_A_ROUND = 3;

const nameOf = ({ code, values }: Fact) => [code, ...values].join(' ');

const pathOf = (moves: Move[]) =>
  moves.map(({ operator, left, right = '' }) => `${left} ${operator} ${right};`).join('');

/**
 * A hint is shown only after the moves that it was taken for, or it would judge other moves for
 * free. Hints seen before the round began are shown while no move has been made.
 */
export function hintsShown(round: Round, moves: Move[], offered: Fact[]) {
  const { hinted = [] } = round;
  const earlier = moves.length ? 0 : hintsTaken(round) - hinted.length;
  const onPath = hinted.filter(({ path }) => pathOf(moves).startsWith(path));
  return offered.filter(
    (it, index) => index < earlier || onPath.some(({ hint }) => hint === nameOf(it)),
  );
}

export const hintsLeft = (round: Round) => Math.max(0, HINTS_A_ROUND - hintsTaken(round));

/** Takes the next hint. Says whether there was one. */
export function takeHint({ id }: Round, moves: Move[], offered: Fact[]) {
  const round = openRound(id);
  if (!round || !hintsLeft(round)) return false;
  const shown = hintsShown(round, moves, offered);
  const next = offered.find((it) => !shown.includes(it));
  if (!next) return false;
  const hints = hintsTaken(round) + 1;
  const hinted = [...(round.hinted ?? []), { path: pathOf(moves), hint: nameOf(next) }];
  change(round, () => ({ hints, hinted }));
  noteHints(round.puzzle, hints);
  return true;
}
