import { postfixSign, prefixSign } from '../words/signs.ts';

/** An exponent, once `masked` has replaced what is inside its brackets. */
const operand = `${prefixSign}*(?:\\d*\\.?\\d+|\\(_*\\))${postfixSign}*`;
const exponent = new RegExp(`^${operand}(?:\\^${operand})*`);

/** The text with "_" for every character inside brackets, since a pattern cannot count them. */
function masked(text: string) {
  let depth = 0;
  return text.replace(/./gs, (character) => {
    if (character === ')') depth--;
    const inside = depth > 0;
    if (character === '(') depth++;
    return inside ? '_' : character;
  });
}

export interface Power {
  before: string;
  /** Without its brackets, if one pair holds all of it. */
  exponent: string;
  bracketed: boolean;
  after: string;
}

/** Splits text at its first exponent. A "^" that has none, as in postfix, is left in the text. */
export function firstPower(text: string): Power | undefined {
  for (const { index } of text.matchAll(/\^/g)) {
    const rest = text.slice(index + 1);
    const [found] = masked(rest).match(exponent) ?? [];
    if (!found) continue;
    const bracketed = /^\(_*\)$/.test(found);
    return {
      before: text.slice(0, index),
      exponent: bracketed ? rest.slice(1, found.length - 1) : rest.slice(0, found.length),
      bracketed,
      after: rest.slice(found.length),
    };
  }
}
