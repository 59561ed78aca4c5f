import { grouped } from './grouped.js';

/** Each operator as a noun: "You’ll need a factorial". */
export const operators = {
  add: 'addition',
  subtract: 'subtraction',
  multiply: 'multiplication',
  divide: 'division',
  power: 'a power',
  root: 'a square root',
  factorial: 'a factorial',
  negate: 'a minus sign in front',
  join: 'joined digits',
  decimal: 'a decimal point',
  doubleFactorial: 'a double factorial',
};

const noun = (operator: string) => operators[operator as keyof typeof operators];

const COUNTS = 'one two three four five six seven eight nine'.split(' ');

const moves = (count: string) => (count === '1' ? 'one move' : `${count} moves`);

const withArticle = (number: string) => `${/^(8|11|18)/.test(number) ? 'an' : 'a'} ${number}`;

/** "a 2 and an 8". Larger numbers and fractions read better bare. */
const pairOf = (numbers: string[]) =>
  (numbers.every((it) => /^1?\d$/.test(it)) ? numbers.map(withArticle) : numbers).join(' and ');

const TYPE_A_PUZZLE = 'Type just the numbers and any target, as in 1 1 5 8 = 10.';
const WRITE_AN_ANSWER = 'Write just the arithmetic, as in 1 + 4 = 5, 5 × 2 = 10.';

const unknownName = (name: string, ...names: string[]) =>
  `“${name}” is not one of: ${names.join(', ')}.`;

const badChoice = (option: string, given: string, ...choices: string[]) =>
  `“${option}” can’t be “${given}”. Use one of: ${choices.join(', ')}.`;

export const catalogue = {
  // Why typed numbers or a target were refused.
  empty: () => 'Type the numbers first.',
  'empty/target': () => 'Type the target too.',
  'too-few-numbers': () => 'You need at least 2 numbers.',
  'too-few-numbers/none': (text: string) => `There are no numbers in “${text}”. ${TYPE_A_PUZZLE}`,
  'too-many-numbers': () => 'That’s too many numbers: the limit is 10.',
  'not-a-number/typed': (text: string) => `“${text}” isn’t a number. ${TYPE_A_PUZZLE}`,
  'not-a-number/typed-target': (text: string) =>
    `The target must be one whole number, such as 24, not “${text}”.`,
  ambiguous: (text: string) =>
    `“${text}” could be read two ways. Use whole numbers with spaces between, as in 4 4 10 10.`,
  'ambiguous/carriage': (text: string) =>
    `“${text}” could be read two ways. Type only the digits to use, as in 6127, or a list, as in 61, 27.`,
  'ambiguous/label': (text: string) => `What is “${text}” for? ${TYPE_A_PUZZLE}`,
  'ambiguous/target': (number: string) => `Is ${number} the target? Then end with = ${number}.`,
  'number-out-of-range': () => 'Each number must be between −1,000,000 and 1,000,000.',
  'target-out-of-range': () => 'The target can’t be more than a trillion, above or below zero.',
  'too-long': () => 'That’s too long: the limit is 500 characters.',

  // How an answer was judged.
  correct: (value: string) => `Yes, that makes ${grouped(value)}.`,
  'wrong-value': (value: string) => `That makes ${grouped(value)}.`,
  'wrong-value/read-as': (value: string, reading: string) =>
    `That makes ${grouped(value)}, because it is read as ${reading}.`,
  'wrong-value/step': (step: string, value: string, claim: string) =>
    `${step} makes ${grouped(value)}, not ${grouped(claim)}.`,
  'unused-number': (...numbers: string[]) =>
    `You haven’t used ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(numbers.map((it) => `the ${it}`))}.`,
  'unknown-number': (number: string) => `${number} isn’t one of your numbers.`,
  'unknown-number/too-often': (number: string) => `You’ve used the ${number} too often.`,
  'unknown-number/negative': (size: string) => `Your number is −${size}: write it as (−${size}).`,
  'unknown-number/leading-zero': () => 'A number can’t start with 0.',
  'out-of-order': (number: string) => `Keep the order: the ${number} is out of place.`,
  'out-of-order/tiles': () =>
    'Keep the order: pick two numbers that are side by side, the left one first.',
  'operator-not-allowed': (operator: string) => `These rules don’t allow ${noun(operator)}.`,
  'operator-not-allowed/double-factorial': () =>
    'These rules don’t allow a double factorial. A factorial taken twice is written (3!)!.',
  undefined: (step: string) => `${step} has no value.`,
  'undefined/divides-by-zero': () => 'That divides by zero.',
  'step-not-allowed/negative-root': (step: string) => `${step} takes a root of a negative number.`,
  'step-not-allowed/inexact': (step: string) => `${step} doesn’t come out exactly.`,
  'step-not-allowed/inexact-root': (step: string) =>
    `${step} doesn’t come out exactly. You can multiply first, as in √(2 × 8).`,
  'step-not-allowed/factorial': (step: string) =>
    `${step} isn’t allowed: factorials need a whole number from 0 up.`,
  'step-not-allowed/fraction': (step: string) =>
    `${step} makes a fraction, and every step must be whole.`,
  'step-not-allowed/not-positive': (step: string) =>
    `${step} makes zero or less, and every step must be above zero.`,
  'step-not-allowed/negative': (step: string) =>
    `${step} goes below zero, and these rules don’t allow that.`,
  'step-not-allowed/too-big': (step: string) => `${step} is too big: no step can go past 10^18.`,
  'step-not-allowed/not-digits': () =>
    'You can only join the digits you were given, or put a decimal point in them.',
  'step-not-allowed/two-points': () => 'A number can have only one decimal point.',
  'step-not-allowed/too-many': () => 'That’s too many moves: the limit is 50.',
  'too-large': () => 'A step is too large to check: the limit is about 10^37.',
  'syntax/empty': () => 'Write your answer first.',
  'syntax/stray': (text: string) => `“${text}” isn’t a number or an operator. ${WRITE_AN_ANSWER}`,
  'syntax/word': (text: string) => `“${text}” can’t be read here. ${WRITE_AN_ANSWER}`,
  'syntax/lone-number': (number: string) => `${number} isn’t part of a step. ${WRITE_AN_ANSWER}`,
  'syntax/no-number': () => 'A number is missing before this.',
  'syntax/no-operator': () => 'An operator is missing between these numbers.',
  'syntax/unfinished': () => 'A number is missing at the end.',
  'syntax/unclosed': () => 'That bracket is never closed.',
  'syntax/unopened': () => 'That bracket was never opened.',
  'syntax/factorials': () => 'Put brackets between the factorials, as in (3!)!.',
  'syntax/point': () => 'A decimal point goes just before a digit, as in .4 or 4.4.',
  'syntax/too-deep': () => 'That has too many brackets or steps inside one another.',
  'syntax/too-many-steps': () =>
    'That has too many steps to check. Leave out the ones that change nothing.',
  'syntax/too-long': () => 'That’s too long: the limit is 500 characters.',

  // Hints. A trick is a hint too, so its sentence is advice.
  'hint/closest': (value: string) =>
    `The target can’t be made. Go for ${grouped(value)}: you can’t make a closer whole number.`,
  'hint/undo': (count: string) => `These tiles can’t get there. Undo ${moves(count)}.`,
  'hint/go-back': (count: string) => `There is a way if you undo ${moves(count)}.`,
  'hint/made': (value: string) => `You’ve already made ${grouped(value)}.`,
  'hint/moves': (count: string, value: string) =>
    count === '1'
      ? `One more move makes ${grouped(value)}.`
      : `These tiles can make ${grouped(value)} in ${moves(count)}.`,
  'hint/need-fraction': () => 'You’ll need a fraction.',
  'hint/need': (operator: string) => `You’ll need ${noun(operator)}.`,
  'hint/pair': (number: string) => `The two ${number}s cancel each other out.`,
  'hint/numbers': (...numbers: string[]) =>
    `The ones that matter are ${new Intl.ListFormat('en-GB').format(numbers)}.`,
  'hint/aim': (step: string) => `Aim for ${step}.`,
  'hint/start': (step: string) => `Start with ${step}.`,
  'hint/answer': (answer: string, value: string) => `${answer} = ${value}`,
  'trick/fraction': () => 'Try making a fraction along the way.',
  'trick/zero': () => 'Use a 0 to get rid of the numbers you don’t need.',
  'trick/cancel': () => 'Two of the numbers cancel each other out.',
  'trick/spare': (count: string) =>
    `You can make it with just ${COUNTS[+count - 1]} of the numbers.`,
  'trick/operator': (operator: string) => `Try ${noun(operator)}.`,
  'trick/sum': () => 'Try just adding and taking away.',
  'trick/negative': () => 'Try going below zero.',
  'trick/top-up': () => 'Get part of the way, then add the rest.',
  'trick/overshoot': () => 'Overshoot, then take away.',
  'trick/divide': () => 'Finish by dividing.',
  'trick/factors': (left: string, right: string) => `Make ${pairOf([left, right])}, then multiply.`,

  // Mistakes that only a program can make.
  'not-a-number': () => 'Use whole numbers only.',
  'not-a-number/target': () => 'The target must be a whole number.',
  'not-a-number/list': () => 'A puzzle needs a list of numbers.',
  'not-a-number/text': () => 'That isn’t text.',
  'not-a-number/named': (name: string) => `“${name}” must be a whole number.`,
  'unknown-game': (name: string) => `There is no game named “${name}”.`,
  'bad-rules/name': unknownName,
  'bad-rules/object': () => '“rules” must be an object.',
  'bad-rules/list': () => '“operators” must be a list.',
  'bad-rules/boolean': (name: string) => `“${name}” must be true or false.`,
  'bad-option/name': unknownName,
  'bad-option/move': () => 'Moves go in a list, each with an operator and the tiles that it takes.',
  'bad-option/object': () => 'Options go in an object.',
  'bad-option/whole': (name: string, least: string, most: string) =>
    `“${name}” must be a whole number from ${least} to ${most}.`,
  'bad-option/date': () => 'Give a real date as YYYY-MM-DD.',
  'bad-option/nested': () => 'Calls made from onProgress are nested too deeply.',
  'bad-option/effort': () => '“effort” must be a number above 0.',
  'bad-option/function': (name: string) => `“${name}” must be a function.`,
  'bad-option/targets': () => '“from” and “to” must span 1 to 10,000 targets.',
  'bad-rules/choice': badChoice,
  'bad-option/choice': badChoice,
  'bad-option/missing': (option: string) => `“${option}” is missing.`,
};

/** What each trick is called, whatever the puzzle. */
export const trickNames: Record<Extract<keyof typeof catalogue, `trick/${string}`>, string> = {
  'trick/fraction': 'Go through a fraction',
  'trick/zero': 'Wipe out with a 0',
  'trick/cancel': 'Two of them cancel',
  'trick/spare': 'Make it with fewer',
  'trick/operator': 'Finish with an extra operator',
  'trick/sum': 'Just add and take away',
  'trick/negative': 'Go below zero',
  'trick/top-up': 'Get part way, then add',
  'trick/overshoot': 'Overshoot, then take away',
  'trick/divide': 'Finish by dividing',
  'trick/factors': 'Make two factors',
};
