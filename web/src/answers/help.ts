// The hints and answers that the player has seen lately, so that no round claims to have done without.
// Help with some numbers is help with them in any order and under any rules.

import * as v from 'valibot';
import { DaySchema, isRecent, today } from '../game/day.ts';
import { handOf, type Puzzle } from '../game/puzzle.ts';
import { Count } from '../storage/schemas.ts';
import { table } from '../storage/table.ts';

export const HelpSchema = v.object({
  hand: v.string(),
  /** Which hint, from 1, or the answer itself. */
  help: v.union([Count, v.literal('answer')]),
  /** When it was last shown. Without a day, it was long ago. */
  day: v.optional(DaySchema),
});

type Help = v.InferOutput<typeof HelpSchema>;

const seen = table('help', HelpSchema);

const idOf = ({ hand, help }: Help) => `${hand} ${help}`;

export const allHelp = seen.all;

export const addHelp = (list: Help[]) =>
  seen.add(
    list.map((it) => [idOf(it), it]),
    (given, kept) => (given.day ?? '') > (kept.day ?? ''),
  );

const shownNow = (puzzle: Puzzle, help: Help['help']) => ({
  hand: handOf(puzzle),
  help,
  day: today(),
});

export const noteAnswers = (...puzzles: Puzzle[]) =>
  addHelp(puzzles.map((puzzle) => shownNow(puzzle, 'answer')));

/** Notes the first `count` hints. */
export const noteHints = (puzzle: Puzzle, count: number) =>
  addHelp(Array.from({ length: count }, (_, index) => shownNow(puzzle, index + 1)));

const hasSeen = (puzzle: Puzzle, help: Help['help']) =>
  isRecent(seen.get(idOf({ hand: handOf(puzzle), help }))?.day);

export const hasSeenAnswer = (puzzle: Puzzle) => hasSeen(puzzle, 'answer');

export function hintsSeen(puzzle: Puzzle) {
  let count = 0;
  while (hasSeen(puzzle, count + 1)) count++;
  return count;
}
