// Every call of the package, with the inputs that the benchmark draws for it.
import { BASIC } from '../../package/support.js';
import { written } from './puzzles.js';

// Each source of inputs gives `{ args, label }`, or nothing for a draw that does not suit.

/** Digits, tiles or six-digit numbers, with a target of two to twelve digits, now and then negative. */
function puzzle(solver, draw, size) {
  const highest = draw.pick([9, 9, 100, 1e6]);
  const numbers = draw.numbers(draw.between(...size), 0, highest);
  const most = draw.pick([100, 100, 1000, 1e6, 1e12]);
  const target = draw.between(draw.pick([0, 0, 0, -most]), most);
  const drawn = { numbers, target, rules: draw.rules(solver) };
  return { args: [drawn], label: written(drawn) };
}

/** A source made of the drawn puzzle's parts. */
const from = (inputOf) => (solver, draw, size) =>
  inputOf(puzzle(solver, draw, size).args[0], draw, solver);

const answered = from((drawn, _, solver) => {
  const [idea] = solver.solve(drawn, { limit: 1, effort: 0.002 }).ideas;
  return idea && { args: [drawn, idea.text], label: `${idea.text} for ${written(drawn)}` };
});

const without = (part) =>
  from(({ [part]: _, ...setting }) => ({ args: [setting], label: written(setting) }));

const typed = (textOf) => from((drawn) => ({ args: [textOf(drawn)], label: textOf(drawn) }));

const dealt = from(({ rules }, draw, solver) => {
  const { id } = draw.pick(solver.games());
  const [level, seed] = [draw.pick(['easy', 'medium', 'hard']), draw.between(0, 999)];
  return {
    args: [id, { level, seed, rules }],
    label: `${id}, ${level}, seed ${seed} ${written({ rules })}`,
  };
});

/** Adds up all the numbers, a tile at a time. */
const added = from((drawn) => {
  const count = drawn.numbers.length;
  const moves = Array.from({ length: count - 1 }, (_, index) => ({
    operator: 'add',
    left: index === 0 ? 0 : count + index - 1,
    right: index + 1,
  }));
  return { args: [drawn, moves], label: written(drawn) };
});

/** Plays one legal move on the first two tiles. */
const begun = from((drawn, draw, solver) => {
  const operator = draw.pick(BASIC);
  const moves = [{ operator, left: 0, right: 1 }];
  if (solver.merge(drawn, moves).fact) return undefined;
  return { args: [drawn, { moves }], label: `${written(drawn)}, after ${operator}` };
});

const scored = from(({ numbers: [value], target }) => ({
  args: ['countdown', target, value],
  label: `${value} for ${target}`,
}));

const dated = (level) => (solver, draw) => {
  const date = new Date(Date.UTC(2027, 0, draw.between(1, 3650))).toISOString().slice(0, 10);
  const { id } = draw.pick(solver.games());
  return { args: [id, date, { level }], label: `${id}, ${date}` };
};

const nothing = () => ({ args: [], label: '' });

const FEW = [
  [4, 4],
  [5, 6],
];
const ALL = [...FEW, [7, 10]];

/** Each key is a call, with any variant after a comma. It has a source, and any counts of numbers. */
export const CALLS = {
  solve: [puzzle, ALL],
  closest: [puzzle, ALL],
  rescue: [puzzle, ALL],
  ladder: [puzzle, ALL],
  'ladder, after a move': [begun, ALL],
  hints: [puzzle, FEW],
  rate: [puzzle, ALL],
  difficulty: [puzzle, FEW],
  targets: [without('target'), ALL],
  spellings: [answered, ALL],
  check: [answered, ALL],
  steps: [answered, ALL],
  trick: [answered, ALL],
  merge: [added, ALL],
  map: [without('numbers')],
  deal: [dealt],
  'daily, easy': [dated('easy')],
  'daily, medium': [dated('medium')],
  'daily, hard': [dated('hard')],
  read: [typed(({ numbers, target }) => `${numbers.join(', ')} = ${target}`)],
  readTarget: [typed(({ target }) => `${target}`)],
  points: [scored],
  operators: [nothing],
  games: [nothing],
  memory: [nothing],
};
