import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ESTree, type Plugin, parseAst } from 'vite';

const WORDS = join(import.meta.dirname, '../src/words');
/** The modules of one language: the page's, and the package's. */
const LANGUAGE = /\/words\/[\w-]+\/[\w-]+\.[jt]s$/;
/** A module of the first script, which is given `wordTable` to export. */
const HOST = join(WORDS, 'format.ts');

type Table = ESTree.ObjectExpression & { properties: ESTree.ObjectProperty[] };

/** A key that is written out, and can stand in a list of keys. */
function keyOf(entry: ESTree.ObjectPropertyKind) {
  if (entry.type !== 'Property' || entry.computed || entry.kind !== 'init') return;
  const { key, value, method } = entry;
  if (method && value.type === 'FunctionExpression' && (value.async || value.generator)) return;
  const name = key.type === 'Identifier' ? key.name : key.type === 'Literal' && `${key.value}`;
  return name && !name.includes(' ') ? name : undefined;
}

const keysOf = (table: Table) => table.properties.map(keyOf).join(' ');

/** The objects that are made once, as their module loads. */
function tablesIn(node: unknown): Table[] {
  if (!node || typeof node !== 'object') return [];
  const it = node as ESTree.Node;
  if (/Function|Class/.test(it.type)) return [];
  const isTable = it.type === 'ObjectExpression' && it.properties[1] && it.properties.every(keyOf);
  return [...(isTable ? [it as Table] : []), ...Object.values(it).flatMap(tablesIn)];
}

/**
 * Writes `{ yes: 'はい', no: 'いいえ' }` as `wordTable('yes no', 'はい', 'いいえ')`. Keys that are
 * `known` are given by their place there.
 */
export function packTables(code: string, known: string[]) {
  const edits = tablesIn(parseAst(code)).flatMap((table) => {
    const keys = keysOf(table);
    const named = JSON.stringify(known.includes(keys) ? known.indexOf(keys) : keys);
    return [
      { start: table.start, end: table.start + 1, text: `/* @__PURE__ */ wordTable(${named},` },
      { start: table.end - 1, end: table.end, text: ')' },
      ...(table.properties as ESTree.ObjectProperty[])
        .filter(({ shorthand }) => !shorthand)
        .map(({ start, key, method }) => ({
          start,
          end: method ? key.end : code.indexOf(':', key.end) + 1,
          text: method ? 'function' : '',
        })),
    ];
  });
  return edits
    .sort((one, other) => other.start - one.start)
    .reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), code);
}

/** The script of `wordTable`, which makes the objects again. */
export const tableMaker = (known: string[]) => `
  const wordTable = (keys, ...values) => Object.fromEntries(
    (${JSON.stringify(known)}[keys] ?? keys).split(' ').map((key, index) => [key, values[index]]));`;

/**
 * Makes the site pay once for the keys that every language repeats, and changes no object. Set apart
 * from its sentences, a list of keys compresses to almost nothing when it comes again. Each
 * language's first words are a download of their own, so their keys go in the first script.
 */
export function wordTables(): Plugin {
  const firstKeys = readdirSync(WORDS, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('/first.ts'))
    .sort()
    .flatMap((path) => tablesIn(parseAst(readFileSync(join(WORDS, path), 'utf8'), { lang: 'ts' })))
    .map(keysOf);
  const known = [...new Set(firstKeys)];
  return {
    name: 'word-tables',
    apply: 'build',
    transform(code, id) {
      if (id === HOST) return `${code} ${tableMaker(known)} export { wordTable };`;
      if (!LANGUAGE.test(id)) return;
      return `import { wordTable } from ${JSON.stringify(HOST)}; ${packTables(code, known)}`;
    },
  };
}
