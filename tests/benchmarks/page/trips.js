// The ways through the page that are timed. Each action names its rows, with the selector of what
// each waits for: ANY_CHANGE for the first thing that the page does, and SOLVER_DONE for the last.
import { anyGame, anyMap, anyPuzzle, queryOf, solvablePuzzle } from './inputs.js';

const ANY_CHANGE = 'body';
const SOLVER_DONE = '';
const VERDICT = '.headline[data-verdict]';
const ANSWER_FIELD = '.answer-field';
const TILES = '.hand button';

/** For each trip, its source of inputs, what a player does with one, and any sizes of its own. */
export const TRIPS = {
  verdict: [
    anyPuzzle,
    async ({ open, type, tap, has }, puzzle) => {
      await open(queryOf(puzzle));
      const rows = {
        'Last number to the verdict': VERDICT,
        'Last number to the level, or the ways out of a "no"': SOLVER_DONE,
      };
      // Countdown gives no verdict until Solve.
      const waits = puzzle.game === 'countdown';
      await type('#numbers', puzzle.numbers.join(', '), waits ? {} : rows);
      if (waits) await tap('#solve', rows);
      if (await has('Show me how')) await tap('Show me how', { 'Show me how': '.board' });
    },
  ],

  answers: [
    solvablePuzzle,
    async ({ open, tap, has }, puzzle) => {
      await open(queryOf(puzzle, puzzle.numbers), 'A link to its verdict');
      await tap('Hint', { Hint: '.hints li' });
      await tap('#solve', { Solve: '.board', 'Solve to the list of ways': '.ideas' });
      await tap('.board summary', { Steps: '.steps li' });
      await tap('The same idea', { Spellings: '.spellings' });
      if (await has('Show ')) await tap('Show ', { 'More ways': '.ideas li:nth-child(12)' });
    },
  ],

  check: [
    solvablePuzzle,
    async ({ open, tap, type }, puzzle) => {
      await open(queryOf(puzzle, puzzle.numbers));
      await tap('Check an answer', {
        'Check an answer': ANSWER_FIELD,
        'Check an answer, to the count of ways': '.count:not(:empty)',
      });
      await tap('Use tiles');
      await tap(TILES, { 'Tap a tile': ANY_CHANGE });
      await tap('.keys button');
      await tap('.hand button:nth-child(2)', { 'Merge two tiles': ANY_CHANGE });
      await tap('Type it');
      await type(ANSWER_FIELD, puzzle.answer, { 'Type an answer, to its value': '.said .speech' });
      await tap('Check', { 'Submit an answer': '.ideas li' });
    },
  ],

  targets: [
    solvablePuzzle,
    async ({ open, tap }, puzzle) => {
      await open(queryOf(puzzle, puzzle.numbers));
      await tap('More');
      await tap('See what else', { Targets: '.targets button' });
      await tap('.targets button:last-child', {
        "One target's answer": '.opened > :not(.progress)',
      });
      await tap('All answers', { 'List every answer': '.actions .primary:enabled' });
      await tap('Worksheet', { Worksheet: ANY_CHANGE });
    },
  ],

  map: [
    anyMap,
    async ({ open, tap }, setting) => {
      await open(queryOf(setting, [1, 1, 5, 8]));
      await tap('More');
      await tap('Map', { 'The map': SOLVER_DONE });
      await tap('.close-up button', { 'A carriage from the map': VERDICT });
    },
  ],

  daily: [
    () => ({ label: 'Make 10' }),
    ({ open }) => open('?view=daily', 'A link to Daily'),
    ['no results', 'small', 'large'],
  ],

  practice: [
    anyGame,
    async ({ open, tap }, setting) => {
      await open(queryOf(setting));
      await tap('Daily', { "The day's train": '.train' });
      await tap('.train button:nth-child(2)', { 'Start a round': TILES });
      await tap('Hint', { 'Hint in a round': '.hints li' });
      await tap('More');
      await tap('Give up');
      await tap('Show the answer', { 'Give up': '.result', 'Give up, to the answer': '.board' });
      await tap('Practice', { "Practice's deal": `${TILES}, .prompt` });
      await tap('.crumb');
      await tap('Print a worksheet', { 'A sheet of 20': SOLVER_DONE });
      await tap('Answers', { 'The key to a sheet': SOLVER_DONE });
    },
  ],

  timed: [
    () => ({ label: 'Countdown' }),
    async ({ open, tap }) => {
      await open('?game=countdown&view=practice');
      await tap('.crumb');
      await tap('30 s');
      await tap('Done', { 'Deal a timed round': '.start' });
      await tap('.start', { 'Start the clock': TILES });
      await tap('More');
      await tap('Stop the clock', { 'Stop the clock': '.declarations button' });
      await tap('.exact');
      await tap('Declare', { Declare: TILES });
    },
  ],

  record: [
    () => ({ label: 'Make 10' }),
    async ({ open, tap }) => {
      await open('?view=record', 'A link to the record');
      await tap('Try again', { 'A puzzle that got away': `${TILES}, .prompt` });
      await tap('[href*="view=record"]', { 'The record': '.scores' });
    },
  ],

  friends: [
    solvablePuzzle,
    async ({ open, tap, type, shared }, puzzle) => {
      await open(queryOf(puzzle, puzzle.numbers));
      await tap('Play', { Play: TILES });
      await tap('More');
      await tap('Type it');
      await type(ANSWER_FIELD, puzzle.answer);
      await tap('Check', { 'Win a round': '.result' });
      await tap('Challenge');
      await open(new URL(await shared()).search, "A friend's challenge");
    },
  ],

  rules: [
    solvablePuzzle,
    async ({ open, tap }, puzzle) => {
      await open(queryOf(puzzle, puzzle.numbers));
      await tap('#solve');
      await tap('.game', { 'The settings': '.settings[open]' });
      await tap('Use every', { 'Change a rule': ANY_CHANGE });
      await tap('日本語', { 'Change the language': '[lang=ja] body' });
      await tap('.settings-foot .primary', { 'Close the settings': 'body:not(:has(.settings))' });
    },
  ],
};
