import { join } from 'node:path';
import { nativeTool } from './native-tools.js';

// What the oldest browsers that the page serves can run. With reference types too, a piece that is
// split off would get a table of its own.
const FEATURES = ['bulk-memory', 'mutable-globals', 'nontrapping-float-to-int', 'sign-ext', 'simd'];

/** @type {string | undefined} */
let folder;

/**
 * Runs one of Binaryen's programs, and gives what it printed.
 * @param {string} program
 * @param {string[]} args
 */
export function binaryen(program, args) {
  folder ??= nativeTool('em-config', ['BINARYEN_ROOT'], { stdio: 'pipe' }).trim();
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  return nativeTool(join(folder, 'bin', program), ['--mvp-features', ...features, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: Infinity,
  });
}

/**
 * The text of each of a module's types, imports, functions and so on, without its first bracket.
 * @param {string} wasm
 */
export function fieldsIn(wasm) {
  const text = binaryen('wasm-dis', [wasm]);
  return text.slice(0, text.lastIndexOf('\n)')).split('\n (').slice(1);
}
