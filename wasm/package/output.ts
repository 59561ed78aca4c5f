// From what the engine gives to the public types.
import type * as Wire from './engine.js';
import { LEVELS, nameOf, OPERATORS, OUTCOMES, STEPS, VERDICTS } from './names.js';
import type { Change, Closest, Judgement, Rating, Rescue, Rules, Solutions } from './types.js';

const operatorsIn = (bits: number) => OPERATORS.filter((_, place) => (bits >> place) & 1);

export const fromRules = (rules: Wire.Rules): Rules => ({
  ...rules,
  operators: operatorsIn(rules.operators),
  steps: nameOf(STEPS, rules.steps),
});

const fromIdea = (line: string) => ({ text: line.slice(16), id: line.slice(0, 16) });

export const fromSolutions = (found: Wire.Solutions): Solutions => ({
  verdict: nameOf(VERDICTS, found.verdict),
  ideas: found.ideas ? (found.ideas as string).split('\n').map(fromIdea) : [],
  complete: found.complete,
  outOfBudget: found.outOfBudget,
  work: found.work,
});

export function fromClosest({ text, value, proven }: Wire.WayOut): Closest | null {
  if (!text) return null;
  const exact = BigInt((value as string).replace('−', '-'));
  const number = Number(exact);
  return { value: Number.isSafeInteger(number) ? number : exact, text: text as string, proven };
}

export function fromRescue({ text, rules }: Wire.WayOut, before: Wire.Rules): Rescue | null {
  if (!text) return null;
  const changes: Change[] = operatorsIn(rules.operators & ~before.operators);
  if (rules.steps !== before.steps) changes.unshift(nameOf(STEPS, rules.steps) as Change);
  if (rules.inOrder !== before.inOrder) changes.unshift('rearrange');
  return { rules: fromRules(rules), text: text as string, changes };
}

export function fromJudgement(judged: Wire.Judgement): Judgement {
  const [before = '', at, after = ''] = judged.place;
  return {
    outcome: nameOf(OUTCOMES, judged.outcome),
    message: judged.message as string,
    ...(at && { place: { before, at, after } }),
    ...(judged.value && { value: judged.value as string }),
    ...(judged.idea && { idea: judged.idea as string }),
  };
}

export function fromRating({ difficulty, level, ...rating }: Wire.Rating): Rating {
  const verdict = nameOf(VERDICTS, rating.verdict);
  return verdict === 'solved' ? { verdict, difficulty, level: nameOf(LEVELS, level) } : { verdict };
}
