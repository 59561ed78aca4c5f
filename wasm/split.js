// Cuts the wasm in two for the page, whose first verdict should not wait for the code of hints,
// checking or practice. Programs that use the package get it whole.
import { join } from 'node:path';
import { binaryen, fieldsIn } from './toolchain/binaryen.js';
import { stop } from './toolchain/run.js';

/** The bindings that can wait. web/src/solver/rest.ts lists the calls that use none of them. */
const LATER = [
  ...['find_ladder', 'name_trick', 'explain_solution', 'find_spellings', 'try_targets'],
  ...['score', 'rate_puzzle', 'deal_puzzle', 'deal_daily', 'rate_carriages'],
  ...['check_answer', 'merge_tiles'],
];

/** The bindings that the page never calls. */
const NEVER = ['find_ideas_plainly'];

/** Binaryen objects to the gaps that it leaves in the table, though engines do not. */
const UNCHECKED = '--no-validation';

/** A binding's name in the wasm, where brackets and spaces are escaped. */
const BINDING = /^make10::wire::\\28anonymous\\20namespace\\29::(\w+)\\28/;

/**
 * A module's functions, in order, and the way to find those that only some bindings can reach.
 * @param {string} named A wasm with the names of its functions.
 */
function callGraph(named) {
  const fields = fieldsIn(named);
  const fieldsOf = (/** @type {string} */ kind) => fields.filter((it) => it.startsWith(kind));
  /** @type {(text: string) => string[]} */
  const namesIn = (text) => text.match(/(?<=\$)[^\s()]+/g) ?? [];
  const mentions = new Map(fieldsOf('func').map((body) => [namesIn(body)[0], namesIn(body)]));
  const functions = [...mentions.keys()];
  const entries = namesIn([...fieldsOf('export'), ...fieldsOf('elem')].join());

  /** @param {string[]} bindings */
  function onlyFor(bindings) {
    const theirs = bindings.map(
      (binding) =>
        functions.find((name) => name.match(BINDING)?.[1] === binding) ??
        stop(`wasm/split.js lists a binding that does not exist: ${binding}.`),
    );
    const needed = new Set(entries.filter((name) => !theirs.includes(name)));
    for (const caller of needed)
      for (const callee of mentions.get(caller) ?? []) needed.add(callee);
    return functions.filter((name) => !needed.has(name));
  }
  return { functions, onlyFor };
}

/**
 * Writes engine-verdict.wasm, which starts alone, and engine-rest.wasm, which imports it as `primary`
 * and fills the gaps in its table.
 * @param {string} named The folder's engine.wasm, with the names of its functions.
 * @param {string} folder
 */
export function split(named, folder) {
  const { functions, onlyFor } = callGraph(named);
  const unused = onlyFor(NEVER);
  const used = functions.filter((name) => !unused.includes(name));
  const later = onlyFor([...NEVER, ...LATER]).filter((name) => used.includes(name));

  const pieces = ['verdict', 'rest'].map((name) => join(folder, `engine-${name}.wasm`));

  // Functions go by their numbers here, since names would end up in the pieces' exports.
  binaryen('wasm-split', [
    join(folder, 'engine.wasm'),
    '--no-placeholders',
    `--split-funcs=${unused.map((name) => functions.indexOf(name))}`,
    `--primary-output=${named}.used`,
    `--secondary-output=${named}.unused`,
  ]);
  binaryen('wasm-split', [
    `${named}.used`,
    '--no-placeholders',
    UNCHECKED,
    `--split-funcs=${later.map((name) => used.indexOf(name))}`,
    `--primary-output=${pieces[0]}`,
    `--secondary-output=${pieces[1]}`,
  ]);
  // The cut leaves a little to tidy, but the functions keep their order.
  for (const piece of pieces) {
    binaryen('wasm-opt', [
      piece,
      UNCHECKED,
      '-Oz',
      '--converge',
      '--skip-pass=reorder-functions',
      '-o',
      piece,
    ]);
  }
}
