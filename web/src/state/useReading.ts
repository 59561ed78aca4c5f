import type { Puzzle } from 'make10';
import { useRef } from 'preact/hooks';
import type { Problem } from '../solver/protocol.ts';
import { useCall } from '../solver/useTask.ts';
import type { Place } from './usePlace.ts';

/** The two fields as the solver reads them. */
export interface Reading {
  /** The numbers so far. They stay put for the moment that it takes to read a keystroke. */
  seated: number[];
  /** The text for the picker to edit: its numbers spaced out, so that "115" stays three. */
  spaced: string;
  /** The solver has yet to answer; `slow`: for so long that it must still be downloading. */
  pending: boolean;
  slow: boolean;
  target?: number;
  /** The target, when the text sets it with "= 24". */
  targetInText?: number;
  /** There is one once the game has all its numbers, or the player has asked. */
  puzzle?: Puzzle;
  problem?: Problem & { field?: 'numbers' | 'target' };
  retry(): void;
}

/** A first number, which the solver will not read without a second. */
const loneNumber = (text: string) => (/^(\d|\d+,)$/.test(text) ? [Number.parseInt(text, 10)] : []);

export function useReading({ text, target: typed, game, rules, stage, refusal }: Place): Reading {
  const fields = {
    numbers: useCall('read', [text, game.id]),
    target: useCall('readTarget', [typed]),
  };
  const read = fields.numbers.found.value;
  const target = read?.target ?? fields.target.found.value;
  const seated = useRef<number[]>([]);
  seated.current = fields.numbers.problem ? loneNumber(text) : (read?.numbers ?? seated.current);
  const typing = stage === 'typing';

  const problemIn = (field: keyof typeof fields) => {
    const { problem } = fields[field];
    const unfinished = problem?.code === 'empty' || problem?.code === 'too-few-numbers';
    return problem && !(typing && unfinished) ? { ...problem, field } : undefined;
  };
  const ready = read && !refusal && (!typing || read.numbers.length >= game.count);
  return {
    seated: seated.current,
    spaced: read?.numbers.join(' ') ?? text,
    pending: fields.numbers.status !== 'done' || fields.target.status !== 'done',
    slow: fields.numbers.status === 'slow',
    target,
    targetInText: read?.target,
    puzzle: ready && target !== undefined ? { numbers: read.numbers, target, rules } : undefined,
    problem: refusal
      ? { message: refusal, code: 'too-long' }
      : (problemIn('numbers') ?? (target === undefined ? problemIn('target') : undefined)),
    retry() {
      fields.numbers.resume();
      fields.target.resume();
    },
  };
}
