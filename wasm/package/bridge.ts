// What every call needs to cross to the engine and back.
import type * as Wire from './engine.js';
import { enumeration } from './enumeration.js';
import {
  oneOf,
  onlyKeys,
  optionalFunction,
  Refusal,
  refuse,
  toNumber,
  toNumbers,
} from './input.js';
import type { Answered, Effort, Fact, Operator, Puzzle, Rules, Stop } from './types.js';
import type { Say } from './words/fact.js';

/** Embind takes text in several forms, and its types do not say that it returns only strings. */
export type Returned<Value> = ArrayBuffer extends Value
  ? string
  : Value extends Wire.Fact
    ? Fact
    : Value extends object
      ? { [Key in keyof Value]: Returned<Value[Key]> }
      : Value;

export type Engine = {
  [Name in keyof Wire.MainModule]: Wire.MainModule[Name] extends (
    ...args: infer Args
  ) => infer Value
    ? (...args: Args) => Returned<Value>
    : Wire.MainModule[Name];
};

export type Bridge = ReturnType<typeof bridgeTo>;

// `level` is allowed so that the result of `deal` can be passed as a puzzle.
const PUZZLE_KEYS = ['numbers', 'target', 'rules', 'game', 'level'];
const RULE_KEYS = ['operators', 'inOrder', 'useAll', 'steps'];
// `limit` is there so that one object of options can serve every call.
const EFFORT_KEYS = ['effort', 'onProgress', 'onStop', 'limit'];

/** `onProgress` may call the solver, but the module's stack holds only so many calls at once. */
const MOST_NESTED = 4;

/** `limits` are the default options of every searching call. */
export function bridgeTo(engine: Engine, say: Say, limits: Effort = {}) {
  const operators = engine.operators();
  const operatorNames = operators.map(({ name }) => name);
  const games = engine.games();
  const steps = enumeration(engine.Steps);
  const stops = enumeration(engine.Stop);

  /** The current call's progress callback, and what the engine has reported during it. */
  let heard: { onProgress?: Effort['onProgress']; stop?: Stop; thrown?: unknown[] } = {};
  let depth = 0;
  // Unwinding C++ would leak its memory, so whatever is thrown waits for the call to end.
  const throwLater = (error: unknown) => {
    heard.thrown ??= [error];
  };
  engine.listen(
    (fact, wrongAnswer) =>
      throwLater(new Refusal(fact as Fact, wrongAnswer ? 'bad-answer' : undefined)),
    (share) => {
      try {
        if (!heard.thrown) heard.onProgress?.(share);
      } catch (error) {
        throwLater(error);
      }
    },
    (stop) => {
      heard.stop = stops.nameOf(stop);
    },
  );

  /** `onProgress` may itself call the solver, so the outer call's state is put back. */
  function listening<Value>(run: () => Value, onProgress?: Effort['onProgress']): [Value, Stop] {
    if (depth === MOST_NESTED) refuse('bad-option/nested');
    const outer = heard;
    depth++;
    heard = { onProgress };
    try {
      const value = run();
      if (heard.thrown) throw heard.thrown[0];
      return [value, heard.stop ?? 'done'];
    } finally {
      heard = outer;
      depth--;
    }
  }

  /** Runs a searching call within the limits in `options`, which may also hold `ownKeys`. */
  function search<Value>(
    options: Effort | undefined,
    run: (effort: number) => Value,
    ownKeys: string[] = [],
  ): [Value, Stop] {
    if (typeof (options ?? {}) !== 'object') refuse('bad-option/object');
    if (options) onlyKeys(options, [...EFFORT_KEYS, ...ownKeys], 'bad-option/name');
    const {
      effort = limits.effort ?? 1,
      onProgress = limits.onProgress,
      onStop = limits.onStop,
    } = options ?? {};
    if (!(toNumber(effort) > 0)) refuse('bad-option/effort');
    optionalFunction('onProgress', onProgress);
    optionalFunction('onStop', onStop);
    const ended = listening(() => run(Math.min(effort, 1e6)), onProgress);
    onStop?.(ended[1]);
    return ended;
  }

  const rowOf = (game: unknown) =>
    games.find(({ id }) => id === String(game)) ?? refuse('unknown-game', game);

  /** The game's rules, with any that the caller gave in their place. */
  function toRules(setting: Partial<Answered> | undefined): Wire.Rules {
    onlyKeys(setting, PUZZLE_KEYS, 'bad-rules/name');
    const { game = games[0]?.id, rules } = setting ?? {};
    const base = rowOf(game).rules;
    if (rules === undefined || rules === null) return base;
    if (typeof rules !== 'object') refuse('bad-rules/object');
    onlyKeys(rules, RULE_KEYS, 'bad-rules/name');
    const {
      inOrder = base.inOrder,
      useAll = base.useAll,
      steps: stepsName = steps.nameOf(base.steps),
    } = rules;
    if (typeof inOrder !== 'boolean') refuse('bad-rules/boolean', 'inOrder');
    if (typeof useAll !== 'boolean') refuse('bad-rules/boolean', 'useAll');
    return {
      operators: rules.operators === undefined ? base.operators : toOperators(rules.operators),
      inOrder,
      useAll,
      steps: engine.Steps[oneOf('steps', stepsName, steps.names, 'bad-rules/choice')],
    };
  }

  /** The bits of these operators. `option` is where the caller gave them. */
  function toOperators(names: readonly Operator[], option = 'operators') {
    if (!Array.isArray(names)) refuse('bad-rules/list');
    for (const name of names) oneOf(option, name, operatorNames, 'bad-rules/choice');
    return operators.reduce((bits, row) => (names.includes(row.name) ? bits | row.bit : bits), 0);
  }

  const fromOperators = (bits: number) =>
    operators.filter(({ bit }) => bits & bit).map(({ name }) => name as Operator);

  const toPuzzle = (puzzle: Puzzle): Wire.Puzzle => ({
    numbers: toNumbers(puzzle?.numbers),
    target: toNumber(puzzle.target),
    rules: toRules(puzzle),
  });

  return {
    engine,
    say,
    rowOf,
    verdictOf: enumeration(engine.Verdict).nameOf,
    /** Runs a call that may be refused. */
    call: <Value>(run: () => Value) => listening(run)[0],
    search,
    toRules,
    toPuzzle,
    toAnswered: (puzzle: Answered) =>
      toPuzzle(
        typeof puzzle?.target === 'bigint'
          ? { ...puzzle, target: Number(puzzle.target) }
          : (puzzle as Puzzle),
      ),
    toOperators,
    fromOperators,
    fromRules: (rules: Wire.Rules): Rules => ({
      ...rules,
      operators: fromOperators(rules.operators),
      steps: steps.nameOf(rules.steps),
    }),
  };
}
