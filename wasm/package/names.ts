// The core's enumerations, each in the core's order.
import type { Level, Operator, Outcome, Steps, Verdict } from './types.js';

export const OPERATORS: readonly Operator[] = [
  'add',
  'subtract',
  'multiply',
  'divide',
  'power',
  'root',
  'factorial',
  'negate',
  'join',
];

export const STEPS: readonly Steps[] = ['any', 'whole', 'positive'];

export const VERDICTS: readonly Verdict[] = ['solved', 'impossible', 'undecided'];

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

export const OUTCOMES: readonly Outcome[] = [
  'correct',
  'wrong-value',
  'unused-number',
  'unknown-number',
  'out-of-order',
  'operator-not-allowed',
  'step-not-allowed',
  'undefined',
  'syntax',
];

export const nameOf = <Name>(names: readonly Name[], place: number) => names[place] as Name;
