import { configure, jobs } from '../../wasm/toolchain/cmake.js';
import { checker, nativeTool } from '../../wasm/toolchain/native-tools.js';
import { nodeTool } from '../../wasm/toolchain/node-tools.js';
import { root, run } from '../../wasm/toolchain/run.js';
import { otherEngines } from '../engines/engines.js';
import { installChromium } from './chromium.js';
import { fuzz, googleTest } from './ctest.js';
import { cppSources, sources } from './sources.js';

/**
 * @param {string} folder
 * @param {string[]} args
 */
function nodeTest(folder, args) {
  const files = sources(folder, /\.test\.js$/);
  // By default Node leaves one core idle.
  const flags = ['--test', '--test-reporter=spec', `--test-concurrency=${jobs}`];
  run(process.execPath, [...flags, ...args, ...files]);
}

function clangTidy() {
  const flags = ['-quiet', '-j', jobs];
  // The fuzz preset knows every native source.
  configure('fuzz');
  checker('run-clang-tidy', [...flags, '-p', 'build/fuzz', '^(?!.*googletest)']);
  // The bindings need the target and headers that em++ adds by itself.
  configure('wasm');
  const emscripten = nativeTool('em++', ['--cflags'], { stdio: 'pipe' }).trim().split(' ');
  const extra = emscripten.map((flag) => `-extra-arg=${flag}`);
  checker('run-clang-tidy', [...flags, ...extra, '-p', 'build/wasm', `${root}wasm/`]);
}

/**
 * @typedef {object} Stage
 * @property {(args: string[]) => void} check Takes further arguments for the stage's own tool.
 * @property {'package' | 'site'} [needs] What must be built first. The site includes the package.
 */

/** @type {Record<string, Stage>} */
export const stages = {
  style: {
    check() {
      checker('clang-format', ['--dry-run', '--Werror', ...cppSources()]);
      nodeTool('biome', ['ci', '--error-on-warnings']);
    },
  },
  types: {
    needs: 'package',
    check() {
      for (const project of ['.', 'web', 'web/src/offline/worker']) {
        nodeTool('tsc', ['--project', project]);
      }
    },
  },
  native: { check: (args) => googleTest('native', args) },
  sanitized: { check: (args) => googleTest('sanitized', args) },
  wasm: { check: (args) => googleTest('wasm', args) },
  fuzz: { check: (args) => fuzz(['-seed=10', '-runs=50000', '-verbosity=0', ...args]) },
  tidy: { check: clangTidy },
  package: { needs: 'package', check: (args) => nodeTest('tests/package', args) },
  page: {
    needs: 'package',
    check: (args) => nodeTool('vitest', ['run', '--root', 'tests/page', ...args]),
  },
  compatibility: { needs: 'site', check: (args) => nodeTest('tests/compatibility', args) },
  browser: {
    needs: 'site',
    check(args) {
      installChromium();
      nodeTool('playwright', ['test', '--config', 'tests/browser', '--workers', jobs, ...args]);
      console.log('Engines run: Chromium.');
    },
  },
  engines: {
    needs: 'site',
    check(args) {
      nodeTest('tests/engines', args);
      const names = otherEngines().map(([name, launch]) => (launch ? name : `not ${name}`));
      console.log(`Engines run: ${names.join(', ')}.`);
    },
  },
  install: {
    needs: 'site',
    check(args) {
      installChromium();
      nodeTest('tests/install', args);
    },
  },
};

/** What `npm test` runs, in order: each stage, with any arguments for its tool. */
export const mainSuite = [['native'], ['package'], ['page'], ['browser', '--grep', '@main']];

/** What `npm run test:full` runs: all that the main suite leaves out. */
export const fullSuite = [
  ['style'],
  ['types'],
  ['sanitized'],
  ['wasm'],
  ['fuzz'],
  ['tidy'],
  ['compatibility'],
  ['browser', '--grep-invert', '@main'],
  ['engines'],
  ['install'],
];
