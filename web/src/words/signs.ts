// The operators' signs, for finding them in text.

import operators from 'virtual:operators';

/** The operators that are steps. Joining and the decimal point are part of a number. */
export const signs = operators.filter(({ fixity }) => fixity !== 'digits');

/** A regular expression's source that matches any of these symbols, the longest first. */
export const anyOf = (symbols: string[]) =>
  `(?:${[...symbols]
    .sort((one, other) => other.length - one.length)
    .map((symbol) => symbol.replace(/\W/g, '\\$&'))
    .join('|')})`;

const written = (fixity: 'prefix' | 'postfix') =>
  anyOf(signs.filter((it) => it.fixity === fixity).map(({ symbol }) => symbol));

export const prefixSign = written('prefix');
export const postfixSign = written('postfix');
