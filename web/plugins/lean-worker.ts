import { minify } from 'terser';
import { type Plugin, parseAst } from 'vite';
import { UNASKED } from '../src/solver/unasked.ts';

/**
 * Checks for mistakes that only a program can make: Embind's on the bindings, and the package's on
 * the kinds of its arguments. The page's calls are type-checked, and the package's tests run with them.
 */
const ASSERTIONS = ['throwBindingError', 'throwInternalError', 'onlyKeys', 'refuse'];

/** Properties that never leave the worker's script, and that it never reaches by a string. */
const INTERNALS = [
  // Embind's
  '(from|to)WireType|argPackAdvance|readValueFromPointer|destructorFunction|raw(Con|De)structor',
  '[gs]etter(Context|ReturnType|ArgumentType)?|fieldName|overloadTable|argCount|isVoid',
  'ignoreDuplicateRegistrations',
  // The package's bridge
  'toPuzzle|toAnswered|(from|to)(Rules|Operators)|(name|row|verdict)Of|named|engine|thrown',
].join('|');

/** A module of the package's calls, whose function returns them, less those that are never asked. */
function withoutUnasked(code: string) {
  const calls = parseAst(code)
    .body.flatMap((it) => (it.type === 'ExportNamedDeclaration' ? it.declaration : []))
    .flatMap((it) => (it?.type === 'FunctionDeclaration' ? it.body?.body : []))
    .flatMap((it) => (it?.type === 'ReturnStatement' ? it.argument : []))
    .flatMap((it) => (it?.type === 'ObjectExpression' ? it.properties : []));
  return calls
    .filter(({ start }) => UNASKED.some((name) => name === code.slice(start).match(/^\w+/)?.[0]))
    .reduceRight((all, { start, end }) => `${all.slice(0, start)}...{}${all.slice(end)}`, code);
}

/** Takes out of the worker what it can do without. */
export const leanWorker = (): Plugin => ({
  name: 'lean-worker',
  options: (options) => ({
    ...options,
    // Every module is given an import of Preact, for its markup.
    treeshake: { manualPureFunctions: ASSERTIONS, moduleSideEffects: false },
  }),
  transform: (code, id) => (id.includes('/dist/calls/') ? withoutUnasked(code) : null),
  // In Emscripten's script, Terser finds more to remove after Vite's own minifier.
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk') continue;
      const { code = '' } = await minify(file.code, {
        module: true,
        compress: { passes: 3, keep_fargs: false, pure_getters: true },
        mangle: { properties: { regex: new RegExp(`^(${INTERNALS})$`) } },
      });
      file.code = code;
    }
  },
});
