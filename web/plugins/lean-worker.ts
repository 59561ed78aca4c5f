import { minify } from 'terser';
import type { Plugin } from 'vite';

/**
 * Checks for mistakes that only a program can make: Embind's on the bindings, and the package's on
 * the kinds of its arguments. The page's calls are type-checked, and the package's tests run with them.
 */
const ASSERTIONS = ['throwBindingError', 'throwInternalError', 'onlyKeys', 'refuse'];

/** Properties that only Embind's own script reads and writes, and never by a string. */
const EMBIND_INTERNALS =
  /^((from|to)WireType|argPackAdvance|readValueFromPointer|destructorFunction|raw(Con|De)structor|[gs]etter(Context|ReturnType|ArgumentType)?|fieldName|overloadTable|argCount|isVoid|ignoreDuplicateRegistrations)$/;

/** Takes out of the worker what it can do without. */
export const leanWorker = (): Plugin => ({
  name: 'lean-worker',
  options: (options) => ({
    ...options,
    // Every module is given an import of Preact, for its markup.
    treeshake: { manualPureFunctions: ASSERTIONS, moduleSideEffects: false },
  }),
  // In Emscripten's script, Terser finds more to remove after Vite's own minifier.
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk') continue;
      const { code = '' } = await minify(file.code, {
        module: true,
        compress: { passes: 3, keep_fargs: false, pure_getters: true },
        mangle: { properties: { regex: EMBIND_INTERNALS } },
      });
      file.code = code;
    }
  },
});
