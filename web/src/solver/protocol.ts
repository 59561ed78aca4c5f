import type { ErrorCode, Solver } from 'make10';

export type Method = keyof Solver;

export interface Request {
  method: Method;
  args: unknown[];
}

/** Input that the solver refused, with its `code`; without one, the solver itself failed. */
export interface Problem {
  message: string;
  code?: ErrorCode;
}

export type Reply =
  | { kind: 'ready' }
  | { kind: 'progress'; share: number }
  | { kind: 'result'; value: unknown }
  | { kind: 'refusal'; problem: Problem }
  | { kind: 'failure' };
