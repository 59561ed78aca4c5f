// The ways through the page that are timed. Each action names its rows, with the selector of what
// each waits for: ANY_CHANGE for the first thing that the page does, and SOLVER_DONE for the last.
import { anyGame, anyMap, anyPuzzle, queryOf, solvablePuzzle } from './inputs.js';

const ANY_CHANGE = 'body';
const SOLVER_DONE = '';
const VERDICT = '.headline[data-verdict]';
const OTHER_SPELLING = '.spellings [aria-pressed=false]';
const TILES = '.hand button';

/** For each trip, its source of inputs and what a player does with one. */
export const TRIPS = {
  verdict: [
    anyPuzzle,
    async ({ open, type, tap, has }, puzzle) => {
      await open(queryOf(puzzle));
      await type('#numbers', puzzle.numbers.join(', '), {
        'Last number to the verdict': VERDICT,
        'Last number to the level, or the ways out of a "no"': SOLVER_DONE,
      });
      if (await has('Show me how')) await tap('Show me how', { 'Show me how': '.board' });
    },
  ],

  answers: [
    solvablePuzzle,
    async ({ open, tap, has }, puzzle) => {
      await open(queryOf(puzzle, puzzle.numbers), 'A link to its verdict');
      await tap('Hint', { Hint: '.hints li' });
      await tap('#solve', { Solve: '.board', 'Solve to the list of ways': '.ideas' });
      await tap('.board summary', { Steps: '.postfix li', Spellings: '.spellings' });
      if (await has(OTHER_SPELLING)) await tap(OTHER_SPELLING, { 'Choose a spelling': ANY_CHANGE });
      if (await has('Show ')) await tap('Show ', { 'More ways': '.ideas li:nth-child(12)' });
    },
  ],

  check: [
    solvablePuzzle,
    async ({ open, tap, type }, puzzle) => {
      await open(queryOf(puzzle, puzzle.numbers));
      await tap('Check', { Check: TILES, 'Check to the count of ways': '.count:not(:empty)' });
      await tap(TILES, { 'Tap a tile': ANY_CHANGE });
      await tap('.keys button');
      await tap('.hand button:nth-child(2)', { 'Merge two tiles': ANY_CHANGE });
      await tap('Type it');
      await type('.slate', puzzle.answer, { 'Type an answer, to its value': '.said .speech' });
      await tap('Check', { 'Submit an answer': '.ideas li' });
    },
  ],

  targets: [
    solvablePuzzle,
    async ({ open, tap }, puzzle) => {
      await open(queryOf(puzzle, puzzle.numbers));
      await tap('Targets', { Targets: '.targets button' });
      await tap('.targets button:last-child', {
        "One target's answer": '.opened > :not(.progress)',
      });
      await tap('List every', { 'List every answer': '.actions :last-child:enabled' });
      await tap('Worksheet', { Worksheet: ANY_CHANGE });
    },
  ],

  map: [
    anyMap,
    async ({ open, tap }, setting) => {
      await open(queryOf(setting));
      await tap('Map', { 'The map': SOLVER_DONE });
      await tap('.loupe button', { 'A carriage from the map': VERDICT });
    },
  ],

  practice: [
    anyGame,
    async ({ open, tap }, setting) => {
      await open(queryOf(setting));
      await tap('Practice', { 'The daily puzzle': '.start' });
      await tap('Start', { 'Start a round': TILES });
      await tap('Hint', { 'Hint in a round': '.hints li' });
      await tap('Give up');
      await tap('Show the answer', { 'Give up': '.result', 'Give up, to the answer': '.board' });
      await tap('Hard', { "Practice's deal": `${TILES}, .prompt` });
      await tap('Your record', { 'The record': '.scores' });
      await tap('Try again', { 'A puzzle that got away': `${TILES}, .prompt` });
    },
  ],

  friends: [
    solvablePuzzle,
    async ({ open, tap, type, shared }, puzzle) => {
      await open(queryOf(puzzle, puzzle.numbers));
      await tap('Play', { Play: TILES });
      await tap('Type it');
      await type('.slate', puzzle.answer);
      await tap('Check', { 'Win a round': '.result' });
      await tap('Challenge');
      await open(new URL((await shared()).split('\n').at(-1)).search, "A friend's challenge");
    },
  ],

  rules: [
    solvablePuzzle,
    async ({ open, tap }, puzzle) => {
      await open(queryOf(puzzle, puzzle.numbers));
      await tap('#solve');
      await tap('.game', { 'The rules sheet': '.sheet[open]' });
      await tap('Use every', { 'Change a rule': ANY_CHANGE });
      await tap('日本語', { 'Change the language': '[lang=ja] body' });
      await tap('.sheet .primary', { 'Close the sheet': 'body:not(:has(.sheet))' });
    },
  ],
};
