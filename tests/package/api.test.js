import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'make10';
import { BASIC, EVERY_OPERATOR, LAST_RESORTS } from './support.js';

const solver = await load();
const fraction = { numbers: [1, 1, 5, 8], target: 10 };
const countdown = { useAll: false, steps: 'positive' };
const plainRules = { operators: BASIC, inOrder: false, useAll: true, steps: 'any' };
const texts = ({ ideas }) => ideas.map(({ text }) => text);

test('read normalises what people type, but not superscripts', () => {
  assert.deepEqual(solver.read('Ｄ１１５８', 'make10'), { numbers: [1, 1, 5, 8] });
  assert.deepEqual(solver.read('①，①，⑤，⑧'), { numbers: [1, 1, 5, 8] });
  assert.deepEqual(solver.read('A\u00a0J\u2009Q\u3000K ＝ 24', '24'), {
    numbers: [1, 11, 12, 13],
    target: 24,
  });
  for (const text of ['3²45', '3½ 4', '12₃4', '1⑩2', '12\ud8003']) {
    assert.throws(() => solver.read(text), { code: 'not-a-number' }, text);
  }
  assert.equal(solver.readTarget('−２４'), -24);
});

test('solve gives ideas, and the verdict alone for a limit of 0', () => {
  const found = solver.solve(fraction);
  assert.deepEqual(
    [found.verdict, texts(found), found.complete],
    ['solved', ['8 ÷ (1 − 1 ÷ 5)'], true],
  );
  assert.deepEqual(texts(solver.solvePlainly(fraction)), texts(found));
  const bare = solver.solve(fraction, { limit: 0 });
  assert.deepEqual([bare.verdict, bare.ideas, bare.complete], ['solved', [], false]);
  assert.equal(
    solver.solve({ numbers: [1, 2, 3, 4], target: 10 }, { limit: Infinity }).ideas.length,
    7,
  );
});

test('each rule reaches the core under its own name', () => {
  const needs = {
    add: [2, 3, 5],
    subtract: [2, 3, 1],
    multiply: [2, 5, 10],
    divide: [6, 3, 2],
    power: [2, 3, 8],
    root: [9, 7, 3],
    factorial: [3, 7, 6],
    negate: [3, 7, -3],
    join: [2, 3, 23],
    doubleFactorial: [5, 7, 15],
  };
  for (const [needed, [first, second, target]] of Object.entries(needs)) {
    const enough = [...EVERY_OPERATOR, ...LAST_RESORTS].filter((operator) => {
      const rules = { operators: [operator], useAll: false };
      return solver.solve({ numbers: [first, second], target, rules }).verdict === 'solved';
    });
    assert.deepEqual(enough, [needed]);
  }
  const verdict = (puzzle, rules) => solver.solve({ ...puzzle, rules }).verdict;
  assert.equal(verdict(fraction, { inOrder: true }), 'impossible');
  assert.equal(verdict(fraction, { steps: 'whole' }), 'impossible');
  assert.equal(verdict({ numbers: [2, 3], target: -1 }, { steps: 'whole' }), 'solved');
  assert.equal(verdict({ numbers: [2, 3], target: -1 }, { steps: 'positive' }), 'impossible');
});

test('a search out of budget is undecided, reports progress and goes on with more effort', () => {
  const puzzle = { numbers: [2, 3, 5, 7, 11, 13, 17, 19, 23], target: 2750159 };
  const stopped = solver.solve(puzzle, { effort: 0.001 });
  assert.deepEqual([stopped.verdict, stopped.outOfBudget], ['undecided', true]);
  const shares = [];
  const finished = solver.solve(puzzle, { onProgress: (share) => shares.push(share) });
  assert.deepEqual([finished.verdict, finished.outOfBudget], ['impossible', false]);
  assert.ok(shares.length > 0 && shares.every((share) => share > 0 && share < 1));
  assert.equal(solver.solve(puzzle).work, finished.work, 'nothing is kept between calls');
  assert.throws(() => solver.solve(puzzle, { onProgress: () => assert.fail('mine') }), /mine/);
});

test('closest is exact, as a bigint where it must be', () => {
  const puzzle = { numbers: [25, 50, 75, 100, 3, 6], target: 340, rules: countdown };
  assert.equal(solver.closest(puzzle).value, 339);
  const only = (operator, numbers) =>
    solver.closest({ numbers, target: -9, rules: { operators: [operator] } });
  assert.deepEqual(only('subtract', [2, 3]), {
    value: -1,
    text: '2 − 3',
    proven: true,
    stopped: 'done',
  });
  assert.equal(only('multiply', [999999, 999999, 999999]).value, 999999n ** 3n);
  assert.equal(only('divide', [2, 3]), null);
});

test('rescue names its changes', () => {
  const strict = { operators: ['add'], inOrder: true };
  assert.deepEqual(solver.rescue({ numbers: [2, 20], target: 10, rules: strict }), {
    rules: { ...plainRules, operators: ['add', 'divide'] },
    text: '20 ÷ 2',
    changes: ['rearrange', 'divide'],
    stopped: 'done',
  });
  const { changes } = solver.rescue({
    numbers: [25, 50, 75, 100, 3, 6],
    target: 340,
    rules: countdown,
  });
  assert.deepEqual(changes, ['any']);
  assert.deepEqual(solver.rescue(fraction), {
    rules: plainRules,
    text: '8 ÷ (1 − 1 ÷ 5)',
    changes: [],
    stopped: 'done',
  });
  assert.equal(solver.rescue({ numbers: [0, 0, 0, 0], target: 10 }), null);
});

test('check names the idea, or the place', () => {
  assert.deepEqual(solver.check(fraction, '８÷（１－１÷５）'), {
    outcome: 'correct',
    message: 'Yes, that makes 10.',
    fact: { code: 'correct', values: ['10'] },
    value: '10',
    idea: solver.solve(fraction).ideas[0].id,
    score: { value: 10, distance: 0, points: 10 },
    text: '8 ÷ (1 − 1 ÷ 5)',
  });
  assert.deepEqual(solver.check(fraction, '5 × 8 ÷ (1 − 1)'), {
    outcome: 'undefined',
    message: 'That divides by zero.',
    fact: { code: 'undefined/divides-by-zero', values: [] },
    place: { before: '5 × 8 ', at: '÷', after: ' (1 − 1)' },
  });
  const outcomes = ['1+1+5+8', '1+1+8', '1+9', '8+1+1*5', '1^1+5+8', '1/5', '+'].map((answer) => {
    const rules = { inOrder: true, steps: 'whole' };
    return solver.check({ ...fraction, rules }, answer).outcome;
  });
  assert.deepEqual(outcomes, [
    'wrong-value',
    'unused-number',
    'unknown-number',
    'out-of-order',
    'operator-not-allowed',
    'step-not-allowed',
    'syntax',
  ]);
});

test('hints, steps and spellings explain a solution', () => {
  assert.equal(solver.hints(fraction)[1], 'Aim for 8 ÷ 4/5.');
  assert.deepEqual(solver.hints({ numbers: [1, 1], target: 10 }), []);
  const simple = { numbers: [2, 5], target: 10 };
  assert.deepEqual(solver.steps(simple, '2x5'), {
    lines: ['2 × 5 = 10'],
    postfix: [
      { token: '2', stack: ['2'] },
      { token: '5', stack: ['2', '5'] },
      { token: '×', stack: ['10'] },
    ],
  });
  const negated = { numbers: [2, 5], target: -10, rules: { operators: ['multiply', 'negate'] } };
  assert.deepEqual(solver.steps(negated, '2x(-5)').postfix[2], { token: '±', stack: ['2', '−5'] });
  assert.deepEqual(solver.spellings(simple, '2x5'), {
    texts: ['2 × 5', '5 × 2'],
    complete: true,
    stopped: 'done',
  });
  assert.throws(() => solver.steps(simple, '2+5'), {
    code: 'bad-answer',
    message: 'That makes 7.',
  });
});

test('difficulty, deals, the map and the targets', () => {
  assert.ok(solver.difficulty(fraction) > solver.difficulty({ numbers: [1, 2, 3, 4], target: 10 }));
  assert.equal(solver.rate(fraction).level, 'hard');
  assert.equal(solver.difficulty({ numbers: [1, 1], target: 10 }), Infinity);

  const dealt = solver.deal('24', { level: 'hard', seed: 1, target: 36, rules: { inOrder: true } });
  assert.deepEqual(
    [dealt.target, dealt.level, dealt.rules],
    [36, 'hard', { ...plainRules, inOrder: true }],
  );
  assert.equal(solver.solve(dealt).verdict, 'solved');
  assert.equal(solver.deal('make10', { level: 'easy', seed: 1, target: 99999 }), null);

  const solved = solver.map({ target: 10 }).filter(({ verdict }) => verdict === 'solved');
  assert.deepEqual(
    [solved.length, solved.flatMap(({ carriages }) => carriages).length],
    [552, 8147],
  );
  assert.equal(solver.targets({ numbers: [2, 50] }).indexOf('solved'), 25);
});

test('a ladder and any correct answer name their trick', () => {
  const { rungs, trick } = solver.ladder({ numbers: [7, 2, 0, 2], target: 10 });
  assert.deepEqual(trick, { code: 'trick/factors', values: ['5', '2'] });
  assert.deepEqual(rungs[0], { text: 'Make a 5 and a 2, then multiply.', fact: trick });
  assert.deepEqual(solver.ladder({ numbers: [1, 1], target: 10 }), {
    rungs: [],
    trick: null,
    stopped: 'done',
  });
  const puzzle = { numbers: [3, 3, 5, 5], target: 10 };
  assert.equal(solver.trick(puzzle, '5+3+5-3').code, 'trick/cancel');
  assert.throws(() => solver.trick(puzzle, '5+3+5+3'), { code: 'bad-answer' });
  const dealt = solver.deal('24', { trick: 'trick/divide', seed: 1 });
  assert.equal(solver.ladder(dealt).trick.code, 'trick/divide');
});

test('levels are those of the puzzle’s game', () => {
  const fours = { numbers: [4, 4, 4, 4], target: 3, rules: plainRules };
  assert.equal(solver.rate({ ...fours, game: 'fourfours' }).level, 'easy');
  assert.equal(solver.rate({ ...fours, game: 'make10' }).level, 'medium');
  const entries = solver.map({ target: 3, rules: plainRules, game: 'fourfours' });
  assert.equal(entries.find(({ carriages }) => carriages[0] === 4444).level, 'easy');
});

test('deals gives different puzzles, and deal gives the first of them', () => {
  const stops = [];
  const options = { level: 'hard', seed: 5, onStop: (stop) => stops.push(stop) };
  const sheet = solver.deals('24', { ...options, count: 20 });
  assert.equal(new Set(sheet.map(({ numbers }) => String(numbers.toSorted()))).size, 20);
  for (const puzzle of sheet) assert.equal(solver.rate(puzzle).level, 'hard');
  assert.deepEqual(solver.deal('24', options), sheet[0]);
  assert.deepEqual(solver.deals('24', { ...options, count: 20, target: 99_999 }), []);
  assert.deepEqual(stops, ['done', 'done', 'done']);
  const anyLevel = solver.deals('24', { seed: 1, count: 50 });
  assert.equal(new Set(anyLevel.map(({ level }) => level)).size, 3);
  assert.deepEqual(solver.deal('24', { seed: 1 }), anyLevel[0]);
});

test('Krypto bars negative steps and allows 0', () => {
  const puzzle = { game: 'krypto', numbers: [1, 3, 7, 8, 1], target: 1 };
  assert.equal(solver.check(puzzle, '(1-3)*(7-8)-1').outcome, 'step-not-allowed');
  assert.equal(solver.check(puzzle, '(1-1)*3+8-7').outcome, 'correct');
  const whole = { ...puzzle, rules: { steps: 'whole' } };
  assert.equal(solver.check(whole, '(1-3)*(7-8)-1').outcome, 'correct');
});

test('bad options for a deal get a code', () => {
  for (const date of [
    '2027-02-29',
    '2027-13-01',
    '2027-2-3',
    '0000-01-01',
    '',
    20270213,
    undefined,
  ]) {
    assert.throws(() => solver.daily('24', date), { code: 'bad-option' }, String(date));
  }
  for (const options of [
    { large: 5 },
    { large: -1 },
    { large: '2' },
    { trick: 'luck' },
    { level: 'expert' },
  ]) {
    assert.throws(() => solver.deal('countdown', { level: 'easy', seed: 1, ...options }), {
      code: 'bad-option',
    });
  }
  assert.throws(() => solver.deal('make10', { level: 'easy', seed: 1, large: 1 }), {
    code: 'bad-option',
  });
  assert.throws(() => solver.daily('chess', '2027-02-13'), { code: 'unknown-game' });
  assert.throws(() => solver.points('countdown', 500, '503'), { code: 'not-a-number' });
});

test('operators say whether they are basic, and how many tiles they take', () => {
  const named = (where) =>
    solver
      .operators()
      .filter(where)
      .map(({ name }) => name);
  assert.deepEqual(
    named(({ basic }) => basic),
    BASIC,
  );
  assert.deepEqual(
    named(({ operands }) => operands === 2),
    [...BASIC, 'power', 'join'],
  );
});

test('each card letter of a game is read as its number', () => {
  const [make10, cards] = solver.games();
  assert.deepEqual(make10.cardLetters, {});
  assert.deepEqual(cards.cardLetters, { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' });
  const typed = Object.values(cards.cardLetters).join(' ');
  assert.deepEqual(solver.read(typed, cards.id).numbers, [1, 11, 12, 13]);
});

test('games come with their rules', () => {
  const games = solver.games();
  assert.deepEqual(
    games.map(({ id }) => id),
    ['make10', '24', 'countdown', 'krypto', 'ticket100', 'fourfours'],
  );
  assert.deepEqual(games[2].rules, { ...plainRules, ...countdown });
  assert.deepEqual(
    games.map(({ clockSeconds }) => clockSeconds),
    [0, 0, 30, 0, 0, 0],
  );
  assert.deepEqual(games[2].pool.slice(-6), [10, 10, 25, 50, 75, 100]);
  const { entry, targetChoice, targets, offered, mostLarge, nearMisses, mapped } = games[2];
  assert.deepEqual(
    [entry, targetChoice, targets, offered, mostLarge, nearMisses, mapped],
    ['tiles', 'typed', { from: 100, to: 999 }, BASIC, 4, true, false],
  );
  assert.deepEqual(
    [494, 495, 500, 511].map((value) => solver.points('countdown', 500, value)),
    [5, 7, 10, 0],
  );
});
