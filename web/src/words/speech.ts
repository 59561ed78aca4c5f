import type { Operator } from 'make10';
import { anyOf, prefixSign, signs } from './signs.ts';

const punctuation = ['(', ')', '='] as const;

/** What is said for each operator and mark, and a pattern for what is not read sign by sign. */
export interface Speech
  extends Record<Exclude<Operator, 'join' | 'decimal'> | (typeof punctuation)[number], string> {
  /** `$1` is above the line and `$2` below it. */
  fraction: string;
  /** `$1` is an exponent that is a plain number. */
  plainPower: string;
}

const anySign = new RegExp(anyOf([...signs.map(({ symbol }) => symbol), ...punctuation]), 'g');
const operandStart = new RegExp(`^(?:\\.?\\d|\\(|${prefixSign})`);

/** Where two operators share a sign, as in 5 − 2 and −2, the prefix one touches its operand. */
function nameOf(sign: string, following: string) {
  const rows = signs.filter(({ symbol }) => symbol === sign);
  const touches = operandStart.test(following);
  const row = rows.find(({ fixity }) => (fixity === 'prefix') === touches) ?? rows[0];
  return (row?.name ?? sign) as keyof Speech;
}

/** Puts arithmetic into words, because screen readers skip brackets, "!" and "^" as punctuation. */
export const speak = (text: string, speech: Speech) =>
  text
    .replace(/\^(\d+)(?![\d!^/]|\.\d)/g, ` ${speech.plainPower}`)
    .replace(/(\d+)\/(\d+)/g, speech.fraction)
    .replace(anySign, (sign, at, all) => ` ${speech[nameOf(sign, all.slice(at + sign.length))]} `)
    .replace(/\s+/g, ' ')
    .trim();
