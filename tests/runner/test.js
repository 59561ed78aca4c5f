// `npm test [-- <stage> [arguments for its tool]]`
import { installNodeTools } from '../../wasm/toolchain/node-tools.js';
import { buildPackage, buildSite } from '../../wasm/toolchain/products.js';
import { stop } from '../../wasm/toolchain/run.js';
import { stages } from './stages.js';

const [only, ...args] = process.argv.slice(2);
const names = Object.keys(stages);
if (only && !names.includes(only)) stop(`There is no stage "${only}": try ${names.join(', ')}.`);
const chosen = only ? [only] : names;
const needs = chosen.map((name) => stages[name].needs);

installNodeTools();
if (needs.some(Boolean)) buildPackage();
if (needs.includes('site')) buildSite();

for (const name of chosen) {
  console.log(`\n== ${name} ==`);
  stages[name].check(args);
}
console.log(`\nPassed: ${chosen.join(', ')}.`);
