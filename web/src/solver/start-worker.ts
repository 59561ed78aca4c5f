import { retryWhileWaiting } from '../network/stalls.ts';
import { fetchWasm } from './fetch-wasm.ts';
import type { Problem, Reply } from './protocol.ts';
import address from './worker.ts?worker&url';

/** Downloaded once for all workers, and by the page, so that it need not wait for their script. */
let wasm: Promise<ArrayBuffer> | undefined;

/** The query of the last try, whose file the browser's cache holds if any. */
let lastQuery = '';

const nextReply = (worker: Worker) =>
  new Promise<Reply>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ kind: 'crashed' });
  });

function runScript(): Promise<Worker> {
  let worker: Worker | undefined;
  return retryWhileWaiting(async (query) => {
    worker?.terminate();
    lastQuery = query || lastQuery;
    const started = new Worker(address + lastQuery, { type: 'module' });
    worker = started;
    if ((await nextReply(started)).kind === 'crashed') throw new Error();
    return started;
  });
}

/** A worker that is ready for requests, however many tries that takes; or why it cannot run. */
export async function startWorker(): Promise<Worker | Problem> {
  if (!globalThis.WebAssembly) return { unsupported: true };
  wasm ??= fetchWasm();
  const [worker, bytes] = await Promise.all([runScript(), wasm]);
  worker.postMessage({ method: 'load', args: [bytes] });
  if ((await nextReply(worker)).kind === 'result') return worker;
  worker.terminate();
  // An old browser's WebAssembly lacks instructions that ours uses.
  return { unsupported: !WebAssembly.validate(bytes) };
}
