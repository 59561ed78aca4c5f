import games from 'virtual:games';
import type { Game, GameId, Level, Rules } from 'make10';
import { sameRules } from './rules.ts';

/** A game, with the rules and the target that it is played to. The target is as typed. */
export interface Setup {
  game: Game;
  rules: Rules;
  target: string;
}

export const levels: Level[] = ['easy', 'medium', 'hard'];

export const isLevel = (name: unknown): name is Level => levels.includes(name as Level);

export const gameIds = games.map(({ id }) => id);

export const gameOf = (id: GameId) => games.find((game) => game.id === id) ?? games[0];

/** Whether each round draws a target of its own, which must never be left over from the last. */
export const drawsTarget = ({ targetChoice }: Game) =>
  targetChoice === 'typed' || targetChoice === 'card';

/** Whether one target serves round after round, as 10 and 24 do. */
export const keepsTarget = ({ targetChoice }: Game) => targetChoice === 'fixed';

export const openingTarget = (game: Game) => (drawsTarget(game) ? '' : `${game.target}`);

export const isStandard = ({ game, rules, target }: Setup) =>
  sameRules(rules, game.rules) && (!keepsTarget(game) || target === openingTarget(game));

export const openingText = (game: Game) => game.opening.join('');

/** A hand as the picker writes it. A comma keeps a lone "25" from being read as two digits. */
export const spacedOut = (numbers: readonly (number | string)[]) =>
  numbers.length === 1 ? `${numbers[0]},` : numbers.join(' ');

/**
 * A puzzle's one written form, which the solver reads back exactly. A hand that the game could deal
 * is written as its players would. Any other is a list, which names the target too if the count is
 * not the game's, since its last number could otherwise be taken for that.
 */
export function textOf(numbers: readonly number[], game: Game, target: number | string): string {
  const list = numbers.join(', ');
  if (numbers.length !== game.count) return `${list} = ${target}`;
  if (game.entry === 'digits')
    return numbers.every((it) => it >= 0 && it <= 9) ? numbers.join('') : list;
  return numbers.every((it) => game.pool.includes(it)) ? numbers.join(' ') : list;
}
