// Puts like functions side by side, where gzip finds more that they share.
import { writeFileSync } from 'node:fs';
import { binaryen, fieldsIn } from './toolchain/binaryen.js';

/** After so many other phrases, one that was seen counts for about a third. */
const FADING = 200;

/**
 * Each instruction with the next.
 * @param {string} text A function.
 */
function phrasesOf(text) {
  const lines = text.split(/\s*\n\s*/).filter((line, index) => index > 0 && line !== ')');
  return [...new Set(lines.map((line, index) => line + lines[index + 1]))];
}

/**
 * Takes, again and again, the function that is most like those just taken.
 * @param {string[]} functions
 */
function byLikeness(functions) {
  const left = new Map(functions.map((text) => [text, phrasesOf(text)]));
  /** @type {Map<string, number>} */
  const lastSeen = new Map();
  let now = 0;
  /** @param {string} phrase */
  const freshness = (phrase) => Math.exp(((lastSeen.get(phrase) ?? -Infinity) - now) / FADING);
  return functions.map(() => {
    const { text, phrases } = [...left]
      .map(([text, phrases]) => {
        const likeness = phrases.reduce((sum, it) => sum + freshness(it) / phrases.length, 0);
        return { text, phrases, likeness };
      })
      .reduce((best, it) => (it.likeness > best.likeness ? it : best));
    left.delete(text);
    now += phrases.length;
    for (const phrase of phrases) lastSeen.set(phrase, now);
    return text;
  });
}

/**
 * @param {string} named A wasm with the names of its functions.
 * @param {string} sorted Where to write it in the new order.
 */
export function order(named, sorted) {
  const fields = fieldsIn(named);
  const isFunction = (/** @type {string} */ field) => field.startsWith('func');
  const ordered = [
    ...fields.filter((it) => !isFunction(it)),
    ...byLikeness(fields.filter(isFunction)),
  ];
  writeFileSync(`${sorted}.wat`, `(module\n (${ordered.join('\n (')}\n)`);
  binaryen('wasm-as', [`${sorted}.wat`, '--debuginfo', '-o', sorted]);
}
