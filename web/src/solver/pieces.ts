import { createSolver, type SolverOptions } from '#dist/solver.js';

/** A solver from the first piece of its wasm, and the way to add the rest. */
export async function startInPieces(first: BufferSource, options: SolverOptions) {
  let primary: WebAssembly.Exports;
  const solver = await createSolver(async (imports) => {
    const started = await WebAssembly.instantiate(first, imports);
    primary = started.instance.exports;
    return started;
  }, options);
  return {
    solver,
    addRest(bytes: BufferSource) {
      // Starting it puts its functions into the first piece's table.
      new WebAssembly.Instance(new WebAssembly.Module(bytes), { primary });
    },
  };
}
