// A busy worker hears no messages, so the only way to cancel its job is to end it. Most jobs take
// under a millisecond, far less than a new worker costs. So the pool has one worker until a job
// proves slow: only then is an abandoned job's worker ended, or a waiting job given another.

import type { Problem, Reply, Request } from './protocol.ts';

const PATIENCE_MS = 100;
const MOST_WORKERS = Math.min(4, Math.max(2, navigator.hardwareConcurrency));

const NOT_LOADED: Problem = { message: 'The solver didn’t download. Check your connection.' };
const CRASHED: Problem = { message: 'The solver crashed, perhaps for lack of memory.' };

interface Job {
  request: Request;
  signal: AbortSignal;
  onProgress(share: number): void;
  resolve(value: unknown): void;
  reject(problem: unknown): void;
  slow?: boolean;
}

interface Lane {
  worker: Worker;
  ready?: boolean;
  job?: Job;
}

const lanes = new Set<Lane>();
let waiting: Job[] = [];

/** Runs one call of the solver off the page's thread. Rejects with a `Problem`. */
export function run(request: Request, signal: AbortSignal, onProgress: Job['onProgress']) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const job: Job = { request, signal, onProgress, resolve, reject };
    signal.addEventListener('abort', () => {
      reject(signal.reason);
      // Later, so that no job is started just before its own signal is aborted too.
      queueMicrotask(dispatch);
    });
    setTimeout(() => {
      job.slow = true;
      dispatch();
    }, PATIENCE_MS);
    waiting.push(job);
    dispatch();
  });
}

function dispatch() {
  waiting = waiting.filter((job) => !job.signal.aborted);
  for (const lane of lanes) {
    if (lane.job?.slow && lane.job.signal.aborted) close(lane);
    else if (lane.ready && !lane.job) {
      lane.job = waiting.shift();
      if (lane.job) lane.worker.postMessage(lane.job.request);
      else if (lanes.size > 1) close(lane);
    }
  }
  const wanted = lanes.size ? waiting[0]?.slow : waiting.length;
  if (wanted && lanes.size < MOST_WORKERS && [...lanes].every((lane) => lane.ready)) open();
}

function open() {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const lane: Lane = { worker };
  worker.onmessage = ({ data }) => receive(lane, data);
  worker.onerror = () => receive(lane, { kind: 'failure' });
  lanes.add(lane);
}

function close(lane: Lane) {
  lane.worker.terminate();
  lanes.delete(lane);
}

function receive(lane: Lane, reply: Reply) {
  const { job } = lane;
  switch (reply.kind) {
    case 'progress':
      return job?.onProgress(reply.share);
    case 'ready':
      lane.ready = true;
      break;
    case 'result':
      job?.resolve(reply.value);
      break;
    case 'refusal':
      job?.reject(reply.problem);
      break;
    case 'failure':
      close(lane);
      job?.reject(CRASHED);
      if (!lane.ready) for (const stranded of waiting.splice(0)) stranded.reject(NOT_LOADED);
  }
  lane.job = undefined;
  dispatch();
}
