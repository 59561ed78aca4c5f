// `npm test [-- <stage> [arguments for its tool]]`, and with --full, `npm run test:full`.
import { installNodeTools } from '../../wasm/toolchain/node-tools.js';
import { run, stop } from '../../wasm/toolchain/run.js';
import { fullSuite, mainSuite, stages } from './stages.js';

const full = process.argv[2] === '--full';
const asked = process.argv.slice(full ? 3 : 2);
const suite = asked.length > 0 ? [asked] : full ? fullSuite : mainSuite;

const names = Object.keys(stages);
const needs = suite.map(([name]) =>
  names.includes(name)
    ? stages[name].needs
    : stop(`There is no stage "${name}": try ${names.join(', ')}.`),
);

/** @type {string[]} */
const passed = [];

/**
 * @param {string} title
 * @param {() => void} step
 */
function timed(title, step) {
  console.log(`\n== ${title} ==`);
  const start = Date.now();
  step();
  const line = `${title}: ${Math.round((Date.now() - start) / 1000)} s`;
  console.log(line);
  passed.push(line);
}

installNodeTools();
if (needs.some(Boolean)) {
  timed('build', () => run('npm', ['run', needs.includes('site') ? 'build' : 'build:package']));
}
for (const [name, ...args] of suite) {
  timed([name, ...args].join(' '), () => stages[name].check(args));
}
console.log(['\nPassed:', ...passed].join('\n  '));
