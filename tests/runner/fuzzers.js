import { existsSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { compile } from '../../wasm/toolchain/cmake.js';
import { nativeTool } from '../../wasm/toolchain/native-tools.js';
import { root } from '../../wasm/toolchain/run.js';
import { sources } from './sources.js';

/**
 * Runs each target in tests/fuzz, with the dictionary of the same name if it has one.
 * @param {string[]} flags For libFuzzer.
 * @param {{ keepCorpus?: boolean }} [options] Go on from the inputs that earlier runs found.
 */
export function fuzz(flags, { keepCorpus } = {}) {
  compile('fuzz', 'make10_fuzzers');
  for (const source of sources('tests/fuzz', /\.cpp$/)) {
    const name = basename(source, '.cpp');
    const dictionary = `tests/fuzz/${name}.dict`;
    const corpus = `build/fuzz/corpus/${name}`;
    if (keepCorpus) mkdirSync(join(root, corpus), { recursive: true });
    console.log(`Fuzzing ${source}`);
    nativeTool(`build/fuzz/tests/fuzz_${name}`, [
      `-artifact_prefix=build/fuzz/${name}-`,
      ...(existsSync(join(root, dictionary)) ? [`-dict=${dictionary}`] : []),
      ...flags,
      ...(keepCorpus ? [corpus] : []),
    ]);
  }
}
