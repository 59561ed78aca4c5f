import games from 'virtual:games';
import type { Game, Operator, Rules, Steps } from 'make10';
import { operatorWords, stepsWords } from '../words/rules.ts';

/** A game, and the house rules it is played by. */
export interface Setup {
  game: Game;
  rules: Rules;
}

export const allOperators = Object.keys(operatorWords) as Operator[];
export const allSteps = Object.keys(stepsWords) as Steps[];

export const findGame = (id: unknown) => games.find((game) => game.id === id);

/** Rules from a link or from storage; undefined when they are damaged. */
export function validRules(candidate: unknown): Rules | undefined {
  const { operators, inOrder, useAll, steps } = (candidate ?? {}) as Rules;
  const valid =
    Array.isArray(operators) &&
    operators.every((operator) => allOperators.includes(operator)) &&
    typeof inOrder === 'boolean' &&
    typeof useAll === 'boolean' &&
    allSteps.includes(steps);
  if (!valid) return;
  return { operators: allOperators.filter((it) => operators.includes(it)), inOrder, useAll, steps };
}

export const sameRules = (one: Rules, other: Rules) =>
  JSON.stringify(validRules(one)) === JSON.stringify(validRules(other));

/** A phone's number pad has no space, so numbers above 9 need keys of our own. */
export const needsPicker = (game: Game) => game.pool.some((number) => number > 9);

/** Text that the solver reads back as these numbers. */
export const textOf = (numbers: readonly number[], game: Game) =>
  numbers.join(needsPicker(game) ? ' ' : '');
