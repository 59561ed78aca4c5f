import { kindOf } from 'make10/words/fact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keepsTarget, textOf } from '../game/games.ts';
import type { Puzzle } from '../game/puzzle.ts';
import { type Navigation, type Place, withTarget } from '../navigation/place.ts';
import type { Problem } from '../solver/protocol.ts';
import { useCall } from '../solver/useTask.ts';
import { awaitsTarget } from './entry.ts';

/** Text that is being typed may yet come right, so its refusal waits this long. */
const PAUSE_MS = 900;

/** The two fields as the solver reads them. */
export interface Reading {
  numbers?: number[];
  /** The numbers so far. They stay put only while a keystroke is being read. */
  tiles: number[];
  /** The solver has yet to answer; `slow`: for so long that it must still be downloading. */
  pending: boolean;
  slow: boolean;
  target?: number;
  /** The target, when the text sets it, as in "= 24". */
  targetInText?: number;
  /** There is one once the game has all its numbers and its target, or the player has asked. */
  puzzle?: Puzzle;
  /** What to tell the player, once they have paused or asked. */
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
export function retargeted(place: Place, { numbers, targetInText }: Reading, target: string) {
  const next = withTarget(place, target);
  if (numbers && targetInText !== undefined)
    return { ...next, text: textOf(numbers, place.game, target) };
  // A list that was written with its target cannot be read while that is half typed.
  const [list, named] = place.text.split(' = ');
  return named === place.target ? { ...next, text: `${list} = ${target}` } : next;
}

/** The target to deal puzzles to, once it has been read. A game that deals its own needs none. */
export const dealingTarget = ({ place, reading }: ViewProps) =>
  keepsTarget(place.game)
    ? { target: reading.target, ready: reading.target !== undefined }
    : { target: undefined, ready: true };

/** A first number, which the solver will not read without a second. */
const loneNumber = (text: string) => (/^(\d|\d+,)$/.test(text) ? [Number.parseInt(text, 10)] : []);

/** Whether `value` has stayed the same for a moment. */
function usePause(value: string) {
  const [settled, setSettled] = useState<string>();
  useLayoutEffect(() => {
    setSettled(undefined);
    const timer = setTimeout(setSettled, PAUSE_MS, value);
    return () => clearTimeout(timer);
  }, [value]);
  return settled === value;
}

export function useReading(place: Place): Reading {
  const { text, game, rules, stage, refusal } = place;
  const fields = {
    numbers: useCall('read', [text, game.id]),
    target: useCall('readTarget', !awaitsTarget(place) && [place.target]),
  };
  const read = fields.numbers.found.value;
  const targetInText = read?.target;
  const target = targetInText ?? fields.target.found.value;
  const typing = stage === 'typing';
  const paused = usePause(`${text}\n${place.target}`);

  const tiles = useRef<number[]>([]);
  if (fields.numbers.status === 'done') tiles.current = read?.numbers ?? loneNumber(text);

  const problemIn = (field: keyof typeof fields) => {
    const { problem } = fields[field];
    const fact = problem?.fact;
    const unfinished = fact && (!paused || ['empty', 'too-few-numbers'].includes(kindOf(fact)));
    return problem && !(typing && unfinished) ? { ...problem, field } : undefined;
  };
  const ready = read && !refusal && (!typing || read.numbers.length >= game.count);
  return {
    numbers: read?.numbers,
    tiles: tiles.current,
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
