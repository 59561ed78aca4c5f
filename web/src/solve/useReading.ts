import { kindOf } from 'make10/words/fact';
import { useRef } from 'preact/hooks';
import { keepsTarget, spacedOut } from '../game/games.ts';
import type { Puzzle } from '../game/puzzle.ts';
import { isPuzzleView } from '../navigation/address.ts';
import { type Navigation, type Place, withTarget } from '../navigation/place.ts';
import type { Problem } from '../solver/protocol.ts';
import { useCall } from '../solver/useTask.ts';
import { awaitsTarget } from './entry.ts';

/** The two fields as the solver reads them. */
export interface Reading {
  numbers?: number[];
  /** The numbers so far. They stay put while a keystroke is read, or is not yet part of a number. */
  tiles: number[];
  /** The solver has yet to answer; `slow`: for so long that it must still be downloading. */
  pending: boolean;
  slow: boolean;
  target?: number;
  /** The target, when the text sets it, as in "= 24". */
  targetInText?: number;
  /** There is one once the game has all its numbers and its target, or the player has asked. */
  puzzle?: Puzzle;
  /** What to tell the player. Text that is being typed may yet come right, so it has none. */
  problem?: Problem & { field: 'numbers' | 'target' };
  /** Why the target field cannot be read as it stands. */
  targetProblem?: Problem;
  retry(): void;
}

/** What every view is given. */
export interface ViewProps extends Navigation {
  reading: Reading;
}

/** The place with a target typed in its own field, which replaces one in the text. */
export const retargeted = (place: Place, { numbers, targetInText }: Reading, target: string) => ({
  ...withTarget(place, target),
  text: numbers && targetInText !== undefined ? spacedOut(numbers, place.game) : place.text,
});

/** The target to deal puzzles to, once it has been read. A game that deals its own needs none. */
export const dealingTarget = ({ place, reading }: ViewProps) =>
  keepsTarget(place.game)
    ? { target: reading.target, ready: reading.target !== undefined }
    : { target: undefined, ready: true };

/** A first number, which the solver will not read without a second. */
const loneNumber = (text: string) => (/^(\d|\d+,)$/.test(text) ? [Number.parseInt(text, 10)] : []);

export function useReading(place: Place): Reading {
  const { text, game, rules, stage, refusal, lastEdit } = place;
  const fields = {
    numbers: useCall('read', [text, game.id]),
    target: useCall('readTarget', !awaitsTarget(place) && [place.target]),
  };
  const read = fields.numbers.found.value;
  // Practice and the map are about no one puzzle, so they go by the player's own target.
  const targetInText = isPuzzleView(place.view) ? read?.target : undefined;
  const target = targetInText ?? fields.target.found.value;
  const typing = stage === 'typing';

  const last = useRef({ text, tiles: [] as number[] });
  if (read) last.current = { text, tiles: read.numbers };
  else if (fields.numbers.problem) {
    const goesOn = typing && last.current.tiles.length > 1 && text.startsWith(last.current.text);
    if (!goesOn) last.current = { text, tiles: loneNumber(text) };
  }

  const problemIn = (field: keyof typeof fields) => {
    const { problem } = fields[field];
    const fact = problem?.fact;
    const unfinished =
      fact && (lastEdit !== 'paste' || ['empty', 'too-few-numbers'].includes(kindOf(fact)));
    return problem && !(typing && unfinished) ? { ...problem, field } : undefined;
  };
  const ready = read && !refusal && (!typing || read.numbers.length >= game.count);
  return {
    numbers: read?.numbers,
    tiles: last.current.tiles,
    pending: fields.numbers.status !== 'done' || fields.target.status !== 'done',
    slow: fields.numbers.status === 'slow',
    target,
    targetInText,
    puzzle:
      ready && target !== undefined
        ? { game: game.id, numbers: read.numbers, target, rules }
        : undefined,
    problem: problemIn('numbers') ?? (target === undefined ? problemIn('target') : undefined),
    targetProblem: target === undefined ? fields.target.problem : undefined,
    retry() {
      fields.numbers.resume();
      fields.target.resume();
    },
  };
}
