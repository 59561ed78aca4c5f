// The compilers and C++ checkers: pinned, from conda-forge, and kept outside the checkout.
// Without micromamba, the ones on the PATH are used instead.
import { createHash } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { find, root, run, stop } from './run.js';

const compilers = ['emscripten=4.0.9', 'clang-tools=21', 'cmake=4', 'ninja=1', 'python=3.13'];
// Emscripten's package insists on Binaryen 117, which cannot link its output at -O3.
const optimiser = ['binaryen=121'];

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'make10');

/**
 * The folder that holds these conda-forge packages, installed on first use.
 * @param {string[]} packages
 * @returns {string | undefined} Nothing if they are missing and so is micromamba.
 */
export function condaPrefix(packages) {
  const prefix = join(
    cache,
    createHash('sha256').update(packages.join()).digest('hex').slice(0, 8),
  );
  const finished = join(prefix, 'make10-packages.txt');
  if (existsSync(finished)) return prefix;
  if (!find('micromamba')) return undefined;

  console.log(`Installing ${packages.join(', ')} in ${prefix}. This happens once.`);
  rmSync(prefix, { recursive: true, force: true });
  const source = ['--override-channels', '--channel', 'conda-forge'];
  run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, ...source, ...packages]);
  writeFileSync(finished, packages.join('\n'));
  return prefix;
}

/** @returns {NodeJS.ProcessEnv} */
function environment() {
  // Emscripten writes the bindings' types with tsc.
  const path = [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const prefix = condaPrefix(compilers);
  if (prefix) {
    return {
      ...process.env,
      PATH: [join(prefix, 'bin'), path].join(delimiter),
      CMAKE_GENERATOR: 'Ninja',
      EM_BINARYEN_ROOT: condaPrefix(optimiser),
      // It would warn at every link that it expects Binaryen 123.
      EMCC_CFLAGS: '-Wno-version-check',
    };
  }
  if (find('emcmake')) return { ...process.env, PATH: path };
  return stop(
    'make10 needs micromamba, or Emscripten 4 and CMake, on the PATH: see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html.',
  );
}

/**
 * Runs a program of the C++ toolchain.
 * @type {typeof run}
 */
export function nativeTool(program, args, options) {
  return run(program, args, { env: environment(), ...options });
}
