// How often the standard budget decides a large puzzle drawn at random.
import { load } from 'make10';
import { draws } from './draws.js';
import { median, megabytes, slowest, timed } from './meters.js';
import { assertIdeas } from './puzzles.js';

const decided = (size, count) => ({
  name: `${size} numbers up to 100, a target near 10^9`,
  async measure(settings) {
    const solver = await load();
    const draw = draws(settings);
    const timings = draw.several(count, () => {
      const puzzle = { numbers: draw.numbers(size, 1, 100), target: draw.between(0.9e9, 1.1e9) };
      const timing = timed(() => solver.solve(puzzle, { limit: 1 }));
      assertIdeas(solver, puzzle, timing.result);
      return timing;
    });
    const judged = (verdict) => timings.filter(({ result }) => result.verdict === verdict).length;
    return {
      Decided: `${timings.length - judged('undecided')} of ${timings.length}`,
      Solved: judged('solved'),
      'Median ms': median(timings.map(({ ms }) => ms)),
      'Worst ms': slowest(timings).ms,
      MB: megabytes(solver),
    };
  },
});

export const LARGE_ROWS = [decided(9, 10), decided(10, 40)];
