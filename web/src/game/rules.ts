import operators from 'virtual:operators';
import type { Rules, Steps } from 'make10';
import * as v from 'valibot';
import type { RuleChanges, RulesToSay } from '../words/types.ts';

export const allOperators = operators.map(({ name }) => name);
export const allSteps: Steps[] = ['any', 'whole', 'nonNegative', 'positive'];

export const RulesSchema: v.GenericSchema<Rules> = v.object({
  operators: v.array(v.picklist(allOperators)),
  inOrder: v.boolean(),
  useAll: v.boolean(),
  steps: v.picklist(allSteps),
});

/** The rows of the operators that the rules allow. */
export const operatorsIn = (rules: Rules) =>
  operators.filter(({ name }) => rules.operators.includes(name));

/** The same rules in a fixed order, so that equal rules have equal JSON. */
export const ordered = (rules: Rules): Rules => ({
  operators: operatorsIn(rules).map(({ name }) => name),
  inOrder: rules.inOrder,
  useAll: rules.useAll,
  steps: rules.steps,
});

export const sameRules = (one: Rules, other: Rules) =>
  JSON.stringify(ordered(one)) === JSON.stringify(ordered(other));

/** A decimal such as .4 is not a step, so it is allowed even where steps must be whole. */
export const allowsFractions = ({ steps, operators }: Rules) =>
  steps === 'any' || operators.includes('decimal');

export function rulesToSay(rules: Rules): RulesToSay {
  const rows = operatorsIn(rules);
  const signs = rows.filter(({ basic }) => basic).map(({ symbol }) => symbol);
  const others = rows.filter(({ basic }) => !basic).map(({ name }) => name);
  return { ...rules, signs: signs.join('\u00a0'), others };
}

export function ruleChanges(rules: Rules, from: Rules): RuleChanges | undefined {
  if (sameRules(rules, from)) return;
  const only = (one: Rules, other: Rules) =>
    ordered(one).operators.filter((it) => !other.operators.includes(it));
  const changed = <Name extends keyof Rules>(name: Name) =>
    rules[name] === from[name] ? undefined : rules[name];
  return {
    added: only(rules, from),
    removed: only(from, rules),
    inOrder: changed('inOrder'),
    useAll: changed('useAll'),
    steps: changed('steps'),
  };
}
