import type { Make10Error, Stop } from 'make10';
import address from '#dist/engine-verdict.wasm?url';
import { fetchWasm } from './fetch-wasm.ts';
import { startInPieces } from './pieces.ts';
import type { Calls, Greeting, Reply, Request } from './protocol.ts';

const reply = (message: Greeting | Reply) => postMessage(message);

let stopped: Stop | undefined;

/** For every searching call, since functions cannot come with a request. */
const limits = {
  onProgress: (share: number) => reply({ kind: 'progress', share }),
  onStop(stop: Stop) {
    stopped = stop;
  },
};

async function serve(wasm: ArrayBuffer) {
  const { solver, addRest } = await startInPieces(wasm, { limits });
  const calls: Calls = {
    ...solver,
    simplest: (puzzle, targets) =>
      targets.map((target) => solver.solve({ ...puzzle, target }, { limit: 1 }).ideas[0]?.text),
  };

  function answer({ method, args, rest }: Request): Reply {
    stopped = undefined;
    try {
      if (rest) addRest(rest);
      const value = Reflect.apply(calls[method], calls, args);
      return { kind: 'result', value, stopped };
    } catch (error) {
      const { fact } = error as Make10Error;
      return fact ? { kind: 'refusal', problem: { fact } } : { kind: 'failure' };
    }
  }

  addEventListener('message', ({ data }) => reply(answer(data)));
  reply('ready');
}

// A further try at this script has a query, and the wasm needs the same.
fetchWasm(address + location.search, () => reply('arriving')).then(
  (wasm) => serve(wasm).catch(() => reply('cannot-run')),
  () => reply('not-downloaded'),
);
