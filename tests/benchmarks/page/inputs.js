// What a trip through the page starts from: a game, a puzzle, rules and a record, small or large.
import { load } from 'make10';
import { gameOf } from '../solver/draws.js';
import { written } from '../solver/puzzles.js';

export const solver = await load();

/** A new player, a week's play, and years of it. */
export const RESULTS = { 'no results': 0, small: 20, large: 20_000 };

function puzzleOf(draw, size) {
  if (size === 'large' && draw.pick([true, false])) {
    const numbers = draw.take(gameOf(solver, 'countdown').pool, 6);
    return { game: 'countdown', numbers, target: draw.between(101, 999) };
  }
  const count = size === 'small' ? 4 : draw.between(6, 10);
  const numbers = draw.numbers(count, 0, draw.pick([9, 9, 100]));
  const highest = size === 'small' ? 100 : draw.pick([100, 1000, 1e6]);
  return { game: 'make10', numbers, target: draw.between(0, highest) };
}

export function anyPuzzle(draw, size) {
  const puzzle = { ...puzzleOf(draw, size), rules: draw.rules(solver) };
  return { ...puzzle, label: `${puzzle.game}, ${written(puzzle)}` };
}

export function solvablePuzzle(draw, size) {
  const { label, ...puzzle } = anyPuzzle(draw, size);
  const [idea] = solver.solve(puzzle, { limit: 1, effort: 0.02 }).ideas;
  return idea ? { ...puzzle, label, answer: idea.text } : solvablePuzzle(draw, size);
}

/** A game of four numbers, or of more. */
export function anyGame(draw, size) {
  const games = solver.games().filter(({ count }) => count > 4 === (size === 'large'));
  const [{ id, target }, rules] = [draw.pick(games), draw.rules(solver)];
  return { game: id, target, rules, label: `${id} ${written({ rules })}`.trim() };
}

export function anyMap(draw, size) {
  const setting = {
    target: draw.between(0, size === 'small' ? 30 : 1000),
    rules: draw.rules(solver),
  };
  return { game: 'make10', ...setting, label: written(setting) };
}

/** A link to an input's game, rules and target, and to these numbers if there are any. */
export const queryOf = ({ game, target, rules }, numbers = []) =>
  `?${new URLSearchParams({
    n: numbers.join(', '),
    t: target,
    game,
    ops: rules.operators.join(' '),
    order: rules.inOrder ? 'keep' : 'any',
    use: rules.useAll ? 'all' : 'some',
    steps: rules.steps,
  })}`;

/** A Make 10 player's results, five a day, of which one in ten got away. Each id starts with "~". */
export function resultsOf(size) {
  const { id: game, rules, target } = gameOf(solver, 'make10');
  return Array.from({ length: RESULTS[size] }, (_, index) => {
    const ended = Date.UTC(2015, 0, 1 + index / 5);
    const numbers = [...`${index}`.padStart(4, '0')].map(Number);
    return {
      id: `~${index}`,
      game,
      kind: ['daily', 'easy', 'medium', 'hard', 'single'][index % 5],
      day: new Date(ended).toISOString().slice(0, 10),
      ended,
      solved: index % 10 < 9,
      seconds: 10 + (index % 97),
      hints: index % 3,
      difficulty: 1 + (index % 7),
      trick: index % 2 ? 'trick/sum' : 'trick/factors',
      puzzle: { game, numbers, target, rules },
    };
  });
}
