// A slow link and a slow processor, applied from outside the browser so that workers feel them too.
import { setTimeout as pause } from 'node:timers/promises';
import { Worker, workerData } from 'node:worker_threads';

export const SLOWDOWN = 4;
const PACKET_BYTES = 1460;

/** A `send` for the test host: one link shared by all replies, each a round trip late. */
export function slowLink({ bitsPerSecond, roundTripMs }) {
  let freeAt = 0;
  return async (response, body) => {
    await pause(roundTripMs);
    for (let start = 0; start < body.length; start += PACKET_BYTES) {
      const packet = body.subarray(start, start + PACKET_BYTES);
      freeAt = Math.max(freeAt, performance.now()) + (packet.length * 8000) / bitsPerSecond;
      await pause(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}

/** The usual measure, as in DevTools and Lighthouse. It leaves the solver's worker at full speed. */
export async function slowPageThread(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

/** Lets a process group run for one millisecond in every `factor`. Gives the way to end that. */
export function slowProcessor(group, factor) {
  const ended = new Int32Array(new SharedArrayBuffer(4));
  const thread = new Worker(import.meta.filename, { workerData: { group, factor, ended } });
  return () => {
    Atomics.store(ended, 0, 1);
    return new Promise((resolve) => thread.on('exit', resolve));
  };
}

if (workerData) {
  const { group, factor, ended } = workerData;
  while (!Atomics.load(ended, 0)) {
    const start = performance.now();
    Atomics.wait(ended, 0, 0, 1);
    process.kill(-group, 'SIGSTOP');
    // A sleep can overrun, so the stop is in proportion to the time that was really given.
    Atomics.wait(ended, 0, 0, (performance.now() - start) * (factor - 1));
    process.kill(-group, 'SIGCONT');
  }
}
