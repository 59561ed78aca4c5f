import type { Fact, Puzzle, Solver, Stop } from 'make10';
import type { UNASKED } from './unasked.ts';

/** What a worker can be asked. */
export interface Calls extends Omit<Solver, (typeof UNASKED)[number]> {
  /** The simplest answer for each target. A request for each would cost more than the solving. */
  simplest(puzzle: Puzzle, targets: number[]): (string | undefined)[];
}

export type Method = keyof Calls;

export interface Request {
  method: Method;
  args: unknown[];
  /** The second piece of the wasm, if the call may need it and the worker lacks it. */
  rest?: ArrayBuffer;
}

/** Input that the solver refused, with its `fact`; without one, the solver itself failed. */
export interface Problem {
  fact?: Fact;
}

/** What a worker says before it takes requests. `arriving` comes with each piece of the wasm. */
export type Greeting = 'arriving' | 'not-downloaded' | 'cannot-run' | 'ready';

export type Reply =
  | { kind: 'progress'; share: number }
  | { kind: 'result'; value: unknown; stopped?: Stop }
  | { kind: 'refusal'; problem: Problem }
  | { kind: 'failure' };
