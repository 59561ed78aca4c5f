// From whatever callers pass to what the engine takes. The engine holds values to their limits.
import type * as Wire from './engine.js';
import { OPERATORS, STEPS } from './names.js';
import type { ErrorCode, Make10Error, Puzzle, Rules } from './types.js';

export function refuse(code: ErrorCode, message: string): never {
  throw Object.assign(new Error(message), { code }) satisfies Make10Error;
}

// Both are well past the engine's limits, so it still refuses what they cut, without a copy of it.
const TEXT_CUT = 4096;
const LIST_CUT = 32;

/** NFKC, but not on superscripts and their kin, where it would turn 3² into 32 and 3½ into 31⁄2. */
export function toText(text: string): string {
  if (typeof text !== 'string') refuse('not-a-number', 'That isn’t text.');
  return text
    .slice(0, TEXT_CUT)
    .replace(/\p{Surrogate}/gu, '\uFFFD')
    .replace(/(?:[^\p{No}⁺⁻]|[⓪①-⑨])+/gu, (run) => run.normalize('NFKC'));
}

export const toNumber = (value: unknown) => (typeof value === 'number' ? value : Number.NaN);

export function placeIn<Name>(names: readonly Name[], name: Name, code: ErrorCode): number {
  const place = names.indexOf(name);
  return place >= 0 ? place : refuse(code, `“${String(name)}” is not one of: ${names.join(', ')}.`);
}

export function wholeOption(name: string, value: number, most: number, least = 0): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse('bad-option', `“${name}” must be a whole number from ${least} to ${most}.`);
}

export const toLimit = (limit: number) =>
  limit > 2 ** 31 ? 2 ** 31 : wholeOption('limit', limit, 2 ** 31);

export function toEffort(effort = 1): number {
  if (toNumber(effort) > 0) return Math.min(effort, 1e6);
  return refuse('bad-option', '“effort” must be a number above 0.');
}

const RULE_NAMES = ['operators', 'inOrder', 'useAll', 'steps'];

/** `rules` laid over `base`. */
export function toRules(rules: Partial<Rules> | undefined, base: Wire.Rules): Wire.Rules {
  if (rules === undefined || rules === null) return base;
  const { operators, inOrder = base.inOrder, useAll = base.useAll, steps } = rules;
  if (
    typeof rules !== 'object' ||
    typeof inOrder !== 'boolean' ||
    typeof useAll !== 'boolean' ||
    (operators !== undefined && !Array.isArray(operators))
  ) {
    refuse('bad-rules', '“operators” must be a list, and “inOrder” and “useAll” true or false.');
  }
  // A misspelt rule would otherwise be ignored, and change the verdict unseen.
  for (const name in rules) placeIn(RULE_NAMES, name, 'bad-rules');
  let bits = operators ? 0 : base.operators;
  for (const name of operators ?? []) bits |= 1 << placeIn(OPERATORS, name, 'bad-rules');
  return {
    operators: bits,
    inOrder,
    useAll,
    steps: steps === undefined ? base.steps : placeIn(STEPS, steps, 'bad-rules'),
  };
}

export function toPuzzle(puzzle: Puzzle, defaults: Wire.Rules): Wire.Puzzle {
  if (!Array.isArray(puzzle?.numbers)) refuse('not-a-number', 'A puzzle needs a list of numbers.');
  if (RULE_NAMES.some((name) => name in puzzle)) refuse('bad-rules', 'Rules go inside “rules”.');
  return {
    numbers: puzzle.numbers.slice(0, LIST_CUT).map(toNumber),
    target: toNumber(puzzle.target),
    rules: toRules(puzzle.rules, defaults),
  };
}
