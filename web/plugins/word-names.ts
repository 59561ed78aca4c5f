import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { minifySync, type Plugin } from 'vite';

const SOURCE = join(import.meta.dirname, '../src');
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LONG_KEY = /\b[a-z]+[A-Z]\w*(?=:)/g;

const textsIn = (folder: string, wanted: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => wanted.test(path))
    .sort()
    .map((path) => readFileSync(join(folder, path), 'utf8'))
    .join('\n');

const folderOf = (module: string) => dirname(fileURLToPath(import.meta.resolve(module)));

/**
 * Short names for those keys of `words` that the `rest` of the program only ever reads after a dot.
 * So no other type has such a key, nothing stores or sends it, and no string looks it up.
 */
export function shortNames(words: string, rest: string): Record<string, string> {
  const taken = new Set(
    `${rest} ${words.replace(LONG_KEY, '')}`.match(/(?<![\w.])\w+|(?<=\.\.)\w+/g),
  );
  const own = [...new Set(words.match(LONG_KEY))].filter((key) => !taken.has(key));
  const nameAt = (index: number) =>
    `${LETTERS[index % LETTERS.length]}${Math.floor(index / LETTERS.length) || ''}`;
  return Object.fromEntries(own.map((key, index) => [key, nameAt(index)]));
}

/** Shortens keys such as `notEvenWithAll`, in the words and wherever they are read. */
export function wordNames(): Plugin {
  const cache = shortNames(
    textsIn(SOURCE, /^words\/.*\/(?!first\.)/),
    [
      textsIn(SOURCE, /^(?!words\/.*\/(?!first\.)).*\.tsx?$/),
      textsIn(folderOf('make10'), /\.d\.ts$/),
      textsIn(folderOf('typescript'), /^lib\.(dom|es).*\.d\.ts$/),
    ].join('\n'),
  );
  const include = new RegExp(`\\b(${Object.keys(cache).join('|')})\\b`);
  return {
    name: 'word-names',
    apply: 'build',
    transform(code, id) {
      if (!id.startsWith(SOURCE) || !include.test(code)) return;
      const options = { module: true, compress: false, mangle: false };
      return minifySync(`${id}.js`, code, { ...options, mangleProps: { include, cache } }).code;
    },
  };
}
