import { bridgeTo, type Engine } from './bridge.js';
import { type CoachCalls, coachCalls } from './calls/coach.js';
import { type OperatorCalls, operatorCalls } from './calls/operators.js';
import { type PracticeCalls, practiceCalls } from './calls/practice.js';
import { type SearchCalls, searchCalls } from './calls/search.js';
import { type TextCalls, textCalls } from './calls/text.js';
import createEngine from './engine.js';
import { inWords } from './errors.js';
import type { Effort } from './types.js';
import type { Say } from './words/fact.js';

export interface Solver extends TextCalls, SearchCalls, CoachCalls, PracticeCalls, OperatorCalls {
  /** The size of the WebAssembly memory, in bytes. It never shrinks, so this is also its peak. */
  memory(): number;
}

export interface SolverOptions {
  /** Puts a fact into words. Default: its code. */
  say?: Say;
  /** For every searching call, under the call's own. */
  limits?: Effort;
}

/** The calls, around the wasm that `instantiate` starts with the imports that it is given. */
export async function createSolver(
  instantiate: (imports: Record<string, Record<string, () => unknown>>) => Promise<unknown>,
  { say = ({ code }) => code, limits }: SolverOptions,
): Promise<Solver> {
  const engine = (await new Promise<unknown>((resolve, onFailure) => {
    createEngine({ instantiate, onFailure }).then(resolve, onFailure);
  })) as Engine;
  const bridge = bridgeTo(engine, say, limits);
  const calls: Solver = {
    ...textCalls(bridge),
    ...searchCalls(bridge),
    ...coachCalls(bridge),
    ...practiceCalls(bridge),
    ...operatorCalls(bridge),
    memory: engine.memory,
  };
  const withErrors =
    (call: (...args: unknown[]) => unknown) =>
    (...args: unknown[]) => {
      try {
        return call(...args);
      } catch (error) {
        throw inWords(error, say);
      }
    };
  return Object.fromEntries(
    Object.entries(calls).map(([name, call]) => [name, withErrors(call)]),
  ) as unknown as Solver;
}
