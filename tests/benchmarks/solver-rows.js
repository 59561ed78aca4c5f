// The work that the solver benchmark times. Each `run` checks its answer and returns its steps.
import assert from 'node:assert/strict';
import { EVERY_OPERATOR, hands } from '../package/support.js';

export const COUNTDOWN = { useAll: false, steps: 'positive' };
export const TILES = [3, 6, 25, 50, 75, 100, 7, 8, 9, 10];
export const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29];

const cardHands = hands(1, 13).map((numbers) => ({ numbers, target: 24 }));

const allIdeas = (method) => (solver) => {
  let ideas = 0;
  let work = 0;
  for (const puzzle of cardHands) {
    const found = solver[method](puzzle);
    ideas += found.ideas.length;
    work += found.work;
  }
  assert.equal(ideas, 3017);
  return work;
};

const tiles = (count, target) => ({ numbers: TILES.slice(0, count), target, rules: COUNTDOWN });
const primes = (count, target) => ({ numbers: PRIMES.slice(0, count), target });

const impossible = (puzzle) => (solver) => {
  const { verdict, work } = solver.solve(puzzle, { limit: 0 });
  assert.equal(verdict, 'impossible');
  return work;
};

function twoIdeas(solver) {
  const { ideas, complete, work } = solver.solve(tiles(6, 952));
  assert.deepEqual([ideas.length, complete], [2, true]);
  return work;
}

/** The digit set that takes longest with every operator on, each timed at its best of two. */
function slowestDigits(solver) {
  const timed = hands(0, 9).map((numbers) => {
    const puzzle = { numbers, target: 10, rules: { operators: EVERY_OPERATOR } };
    const once = () => {
      const start = performance.now();
      const { verdict } = solver.solve(puzzle, { limit: 1 });
      return { puzzle, verdict, time: performance.now() - start };
    };
    return [once(), once()].sort((a, b) => a.time - b.time)[0];
  });
  assert.equal(timed.filter(({ verdict }) => verdict === 'solved').length, 713);
  const { puzzle, verdict } = timed.sort((a, b) => b.time - a.time)[0];
  return () => {
    const found = solver.solve(puzzle, { limit: 1 });
    assert.equal(found.verdict, verdict);
    return found.work;
  };
}

const countdownPeer = (puzzle, solved = false) => ({ kind: 'countdown', puzzle, solved });
const sevenTiles = countdownPeer(tiles(7, 99989));
const eightTiles = countdownPeer(tiles(8, 987659));

/** `most` is the largest share of the rival's time that a row aims to take. */
export const ROWS = [
  {
    name: 'all ideas, 1,820 card hands',
    run: allIdeas('solve'),
    rival: { kind: 'plain', run: allIdeas('solvePlainly') },
    most: 1 / 10,
  },
  {
    name: 'all ideas, 1,820 card hands',
    run: allIdeas('solve'),
    rival: { kind: 'fractions', puzzles: cardHands, ideas: 3017 },
    most: 1.5,
  },
  {
    name: 'Countdown, all ideas, 6 tiles',
    run: twoIdeas,
    rival: countdownPeer(tiles(6, 952), true),
    most: 1 / 2,
  },
  {
    name: 'Countdown no, 7 tiles',
    run: impossible(sevenTiles.puzzle),
    rival: sevenTiles,
    most: 1 / 15,
  },
  {
    name: 'Countdown no, 8 tiles',
    run: impossible(eightTiles.puzzle),
    rival: eightTiles,
    most: 1 / 50,
  },
  {
    name: 'Countdown no, 9 tiles',
    run: impossible(tiles(9, 98765431)),
    rival: eightTiles,
    most: 1 / 2,
  },
  {
    name: 'fractions no, 7 primes',
    run: impossible(primes(7, 999983)),
    rival: { kind: 'fractions', puzzles: [primes(7, 999983)], ideas: 0 },
    most: 1 / 20,
  },
  {
    name: 'fractions no, 8 primes',
    run: impossible(primes(8, 9999991)),
    rival: eightTiles,
    most: 1 / 8,
  },
  { name: 'every operator, slowest digits', prepare: slowestDigits, rival: sevenTiles, most: 1 },
];
