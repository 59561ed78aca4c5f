// The compilers and C++ checkers: pinned, from conda-forge, and kept outside the checkout.
// Where those cannot be had, the ones on the PATH are used instead.
import { delimiter, join } from 'node:path';
import { condaPrefix, micromamba } from './conda.js';
import { find, root, run, stop } from './run.js';

const compilers = ['emscripten=4.0.9', 'cmake=4', 'ninja=1', 'python=3.13'];
// Emscripten's package insists on Binaryen 117, which cannot link its output at -O3.
const optimiser = ['binaryen=121'];
// Newer than Emscripten's Clang: before 22, clang-tidy spent most of its time on system headers.
const checkers = ['clang-tools=22', 'clang-22'];

const condaHasEmscripten = process.platform !== 'linux' || process.arch === 'x64';

const INSTALL_MICROMAMBA =
  'Install micromamba (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html)';
const OWN_TOOLS =
  'CMake and Emscripten 4 (https://emscripten.org/docs/getting_started/downloads.html) on the PATH.';

/** Why the pinned tools are missing, and what to do about it. */
function explanation() {
  const machine = `${process.platform}-${process.arch}`;
  if (!condaHasEmscripten) {
    return [`conda-forge has no Emscripten for ${machine}.`, `Put ${OWN_TOOLS}`];
  }
  if (!micromamba) {
    return ['micromamba is not installed.', `${INSTALL_MICROMAMBA}, or put ${OWN_TOOLS}`];
  }
  return [
    `conda-forge did not supply Emscripten for ${machine}.`,
    `Check the connection, or put ${OWN_TOOLS}`,
  ];
}

/** @returns {NodeJS.ProcessEnv} */
function prepare() {
  // Emscripten writes the bindings' types with tsc.
  const path = [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const prefix = condaHasEmscripten && condaPrefix(compilers);
  const binaryen = prefix && condaPrefix(optimiser);
  if (prefix && binaryen) {
    return {
      ...process.env,
      PATH: [join(prefix, 'bin'), path].join(delimiter),
      CMAKE_GENERATOR: 'Ninja',
      EM_BINARYEN_ROOT: binaryen,
      // It would warn at every link that it expects Binaryen 123.
      EMCC_CFLAGS: '-Wno-version-check',
    };
  }

  const [why, remedy] = explanation();
  const own = find('emcmake') ?? stop(`${why} ${remedy}`);
  console.log(`${why} Using ${own}.`);
  return { ...process.env, PATH: path };
}

/** @type {NodeJS.ProcessEnv | undefined} */
let environment;

/**
 * Runs a program of the C++ toolchain.
 * @type {typeof run}
 */
export function nativeTool(program, args, options) {
  environment ??= prepare();
  return run(program, args, { env: environment, ...options });
}

/**
 * Runs clang-format or run-clang-tidy, which a plain build need not install.
 * @param {string} program
 * @param {string[]} args
 */
export function checker(program, args) {
  environment ??= prepare();
  const prefix = condaPrefix(checkers);
  const PATH = prefix ? [join(prefix, 'bin'), environment.PATH].join(delimiter) : environment.PATH;
  run(program, args, { env: { ...environment, PATH } });
}
