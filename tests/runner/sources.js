import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/toolchain/run.js';

/**
 * The files under a folder of the checkout whose names match.
 * @param {string} folder
 * @param {RegExp} pattern
 */
export function sources(folder, pattern) {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file))
    .sort();
}

export const cppSources = () =>
  ['core', 'wasm', 'tests'].flatMap((folder) => sources(folder, /\.[ch]pp$/));
