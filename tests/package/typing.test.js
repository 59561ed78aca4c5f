import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'make10';
import { LONGEST_TEXT } from 'make10/words/limits';

const solver = await load();
const round = { numbers: [50, 75, 4, 9, 2, 8], target: 486, game: 'countdown' };

test('read takes full-width halves, and a round with its target', () => {
  assert.deepEqual(solver.read('６１ー２７'), { numbers: [6, 1, 2, 7] });
  assert.deepEqual(solver.read('№ 738\u00a0215', 'ticket100'), { numbers: [7, 3, 8, 2, 1, 5] });
  assert.deepEqual(solver.read('50 75 4 9 2 8 486', 'countdown'), {
    numbers: round.numbers,
    target: 486,
  });
  assert.throws(() => solver.read('3 8 14 2 21 9', 'krypto'), {
    code: 'ambiguous',
    message: 'Is 9 the target? Then end with = 9.',
  });
});

test('LONGEST_TEXT is the most characters that the solver reads', () => {
  const padded = (text, length) => text.padEnd(length, '、');
  assert.deepEqual(solver.read(padded('12', LONGEST_TEXT)), { numbers: [1, 2] });
  assert.throws(() => solver.read(padded('12', LONGEST_TEXT + 1)), { code: 'too-long' });
  const said = (length) => solver.check(round, padded('(50+4)×9', length)).fact.code;
  assert.deepEqual([said(LONGEST_TEXT), said(LONGEST_TEXT + 1)], ['correct', 'syntax/too-long']);
});

test('a working is one expression to check, steps and spellings', () => {
  const working = '５０＋４＝５４，５４×９＝４８６。';
  const { text, idea } = solver.check(round, working);
  assert.equal(text, '(50 + 4) × 9');
  assert.equal(idea, solver.check(round, text).idea);
  assert.deepEqual(solver.steps(round, working).lines, ['50 + 4 = 54', '54 × 9 = 486']);
  assert.equal(solver.spellings(round, working).texts[0], text);
});

test('a near miss has a score, however its value is stated', () => {
  const near = { ...round, target: 480 };
  for (const working of [
    '(50+4)×9',
    '50+4=54, 54×9=486',
    '486 = (50+4)×9',
    '50+4=54\n54×9=486\n486',
  ]) {
    const { outcome, score, text, idea } = solver.check(near, working);
    assert.deepEqual(score, { value: 486, distance: 6, points: 5 }, working);
    assert.deepEqual([outcome, text, idea], ['wrong-value', '(50 + 4) × 9', undefined]);
  }
  assert.equal(solver.check(round, '(50+4)×9').score.points, 10);
  const sum = solver.check({ numbers: [1, 2, 3, 5], target: 10 }, '1+2+3+5');
  assert.deepEqual(sum.score, { value: 11, distance: 1, points: 0 });
});

test('a false equation, an illegal step, an unused number or a fraction has no score', () => {
  for (const working of [
    '(50+4)×9=480',
    '480=(50+4)×9',
    '50+4=53, 53×9',
    '50÷4×8',
    '54×9',
    '50+',
  ]) {
    assert.equal(solver.check({ ...round, target: 480 }, working).score, undefined, working);
  }
  const carriage = { numbers: [1, 2, 3, 5], target: 10 };
  for (const answer of ['2×5', '5+3+1÷2']) {
    assert.equal(solver.check(carriage, answer).score, undefined, answer);
  }
  const { tiles } = solver.merge(carriage, [{ operator: 'multiply', left: 1, right: 3 }]);
  assert.deepEqual(tiles[1], { id: 4, value: '10', text: '2 × 5' });
});

test('a false step is named and placed', () => {
  const { outcome, message, place } = solver.check(round, '8÷2=4\n50+4=55\n55×9');
  assert.equal(outcome, 'wrong-value');
  assert.equal(message, '50+4 makes 54, not 55.');
  assert.deepEqual(place, { before: '8÷2=4\n', at: '50+4=55', after: '\n55×9' });
});

test('the longest working that is read leaves the solver whole', () => {
  const ones = { numbers: [1, 2], target: 1, rules: { operators: ['root'], useAll: false } };
  assert.equal(solver.steps(ones, '√1;'.repeat(150)).lines.length, 150);
  assert.equal(solver.check(ones, '√1;'.repeat(166)).fact.code, 'syntax/too-deep');
  assert.equal(solver.check(round, '(50+4)×9').outcome, 'correct');
});

test('merge gives the tiles, then the answer and its idea', () => {
  const add = { operator: 'add', left: 0, right: 2 };
  const { tiles, answer } = solver.merge(round, [add]);
  const score = { value: 54, distance: 432, points: 0 };
  assert.deepEqual(tiles[0], { id: 6, value: '54', text: '50 + 4', score });
  assert.equal(answer, undefined);
  const done = solver.merge(round, [add, { operator: 'multiply', left: 6, right: 3 }]);
  assert.deepEqual(done.lines, ['50 + 4 = 54', '54 × 9 = 486']);
  assert.equal(done.answer, '(50 + 4) × 9');
  assert.equal(done.idea, solver.check(round, done.answer).idea);
});

test('a player’s answer has only the brackets that its value or the rules need', () => {
  const carriage = { numbers: [1, 2, 3, 4], target: 10 };
  const add = (left, right) => ({ operator: 'add', left, right });
  assert.equal(solver.merge(carriage, [add(1, 2), add(0, 4)]).tiles[0].text, '1 + 2 + 3');
  assert.equal(solver.merge(carriage, [add(1, 2), add(0, 4), add(5, 3)]).answer, '1 + 2 + 3 + 4');
  assert.equal(solver.check(carriage, '1+(2+(3+4))').text, '1 + 2 + 3 + 4');
  const rules = { steps: 'positive' };
  const signed = { numbers: [-5, 2, 4], target: 1, rules };
  assert.equal(solver.check(signed, '-5+(2+4)').text, '−5 + (2 + 4)');
});

test('hints are about the tiles that the moves leave', () => {
  const cards = { numbers: [8, 10, 4, 2], target: 24, game: '24' };
  const hints = (...moves) => solver.hints(cards, { moves });
  const add = (left, right) => ({ operator: 'add', left, right });
  assert.deepEqual(hints({ operator: 'multiply', left: 0, right: 1 }), [
    'These tiles can’t get there. Undo one move.',
    '8 + 10 + 4 + 2 = 24',
  ]);
  assert.equal(hints(add(0, 1), add(2, 3))[0], 'One more move makes 24.');
  assert.deepEqual(hints(), solver.hints(cards));
  assert.throws(() => hints(add(0, 9)), { code: 'bad-option' });
  assert.throws(() => solver.hints(cards, { moves: 2 }), { code: 'bad-option' });

  const { rungs } = solver.ladder({ game: 'countdown', numbers: [2, 3, 100], target: 304 });
  assert.deepEqual(rungs[0].fact, { code: 'hint/closest', values: ['302'] });
});

test('merge says why a move is illegal, and refuses what is no move', () => {
  const { tiles, message } = solver.merge(round, [{ operator: 'divide', left: 0, right: 2 }]);
  assert.equal(tiles.length, 6);
  assert.equal(message, '50 ÷ 4 makes a fraction, and every step must be whole.');
  const add = { operator: 'add', left: 0 };
  for (const moves of [
    undefined,
    [null],
    [add],
    [{ ...add, right: 6 }],
    [{ ...add, right: 1.5 }],
  ]) {
    assert.throws(() => solver.merge(round, moves), { code: 'bad-option' });
  }
});
