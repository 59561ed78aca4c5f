import { compile, jobs } from '../../wasm/toolchain/cmake.js';
import { nativeTool } from '../../wasm/toolchain/native-tools.js';

/**
 * @param {string} preset
 * @param {string[]} args
 */
function ctest(preset, args) {
  const flags = ['--output-on-failure', '--no-tests=error', '--parallel', jobs];
  nativeTool('ctest', ['--test-dir', `build/${preset}`, ...flags, ...args]);
}

/**
 * Runs the core's tests.
 * @param {string} preset
 * @param {string[]} args For CTest.
 */
export function googleTest(preset, args) {
  compile(preset, 'make10_tests', ['-DBUILD_TESTING=ON']);
  ctest(preset, args);
}

/**
 * Runs the targets in tests/fuzz, one on each core, each in build/fuzz/corpus/<target>.
 * @param {string[]} args For libFuzzer.
 */
export function fuzz(args) {
  compile('fuzz', 'make10_fuzzers', [`-DMAKE10_FUZZ_ARGS=${args.join(';')}`]);
  ctest('fuzz', ['--tests-regex', '^fuzz_']);
}
