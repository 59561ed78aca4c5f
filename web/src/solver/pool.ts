// A busy worker hears no messages, so the only way to cancel its job is to end it. Most jobs take
// under a millisecond, far less than a new worker costs. So the pool has one worker until that one
// has been busy for a while: only then is it ended for an abandoned job, or joined by another, which
// starts at once so that the next tap finds it ready.
//
// A worker whose search ran out of budget holds it, ready to resume, and a search of another puzzle
// would drop it. So it takes only that puzzle's searches, and ends when another puzzle is searched.

import type { Stop } from 'make10';
import type { Method, Problem, Reply, Request } from './protocol.ts';
import { downloadRest, VERDICT_CALLS } from './rest.ts';
import { startWorker } from './start-worker.ts';

const PATIENCE_MS = 100;
const MOST_WORKERS = Math.min(4, Math.max(2, navigator.hardwareConcurrency));

const RESUMABLE: Method[] = ['solve', 'closest', 'rescue'];

const CRASHED: Problem = {};

interface Job {
  request: Request;
  signal: AbortSignal;
  onProgress?(share: number): void;
  onStop?(stop: Stop): void;
  resolve(value: unknown): void;
  reject(problem: unknown): void;
}

interface Lane {
  /** Absent while it downloads. */
  worker?: Worker;
  job?: Job;
  /** Runs from when the lane was last idle, and then sets `slow`. */
  timer?: number;
  slow?: boolean;
  /** The puzzle whose stopped searches it holds, until its next job, and which those are. */
  held?: string;
  stopped: Set<Method>;
  /** It has been sent the second piece of the wasm. */
  whole?: boolean;
}

const lanes = new Set<Lane>();
let waiting: Job[] = [];

/** Runs one call of the solver off the page's thread. Rejects with a `Problem`. */
export function run(
  request: Request,
  signal: AbortSignal,
  onProgress?: Job['onProgress'],
  onStop?: Job['onStop'],
) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => {
      reject(signal.reason);
      // Later, so that no job is started just before its own signal is aborted too.
      queueMicrotask(dispatch);
    });
    function enqueue(rest?: ArrayBuffer) {
      waiting.push({ request: { ...request, rest }, signal, onProgress, onStop, resolve, reject });
      dispatch();
    }
    if (VERDICT_CALLS.includes(request.method)) enqueue();
    else downloadRest().then(enqueue);
  });
}

/** Starts the first worker, and settles once it has answered. */
export const warmUp = () =>
  run({ method: 'memory', args: [] }, new AbortController().signal).catch(() => {});

function dispatch(wantsSpare?: boolean) {
  waiting = waiting.filter((job) => !job.signal.aborted);
  for (const lane of lanes) if (lane.held) settleHeld(lane);
  for (const lane of lanes) {
    if (lane.slow && lane.job?.signal.aborted) close(lane);
    else if (isIdle(lane)) assign(lane, waiting.shift());
  }
  for (const spare of [...lanes].filter(isIdle).slice(1)) close(spare);
  const working = [...lanes].filter((lane) => !lane.held);
  const allSlow = working.every((lane) => lane.slow);
  if ((waiting.length || wantsSpare) && allSlow && working.length < MOST_WORKERS) open();
}

const isIdle = (lane: Lane) => lane.worker && !lane.job && !lane.held;

const puzzleOf = ({ request: { method, args } }: Job) =>
  RESUMABLE.includes(method) ? JSON.stringify(args[0]) : undefined;

function settleHeld(lane: Lane) {
  const index = waiting.findIndex((job) => puzzleOf(job) === lane.held);
  if (index < 0 && waiting.some(puzzleOf)) close(lane);
  else assign(lane, index < 0 ? undefined : waiting.splice(index, 1)[0]);
}

function assign(lane: Lane, job: Job | undefined) {
  lane.job = job;
  if (job) {
    if (!lane.held) lane.stopped.clear();
    lane.held = undefined;
    lane.worker?.postMessage(lane.whole ? { ...job.request, rest: undefined } : job.request);
    lane.whole ||= !!job.request.rest;
    lane.timer ??= setTimeout(() => {
      lane.slow = true;
      dispatch(true);
    }, PATIENCE_MS);
  } else {
    clearTimeout(lane.timer);
    lane.timer = lane.slow = undefined;
  }
}

async function open() {
  const lane: Lane = { stopped: new Set() };
  lanes.add(lane);
  const worker = await startWorker();
  if (worker) {
    worker.onmessage = ({ data }) => receive(lane, data);
    worker.onerror = () => receive(lane, { kind: 'failure' });
    lane.worker = worker;
  } else {
    close(lane);
    for (const stranded of waiting.splice(0)) stranded.reject(CRASHED);
  }
  dispatch();
}

function close(lane: Lane) {
  lane.worker?.terminate();
  lanes.delete(lane);
}

function receive(lane: Lane, reply: Reply) {
  const { job } = lane;
  switch (reply.kind) {
    case 'progress':
      return job?.onProgress?.(reply.share);
    case 'result':
      if (reply.stopped) job?.onStop?.(reply.stopped);
      if (job && !job.signal.aborted) {
        lane.stopped[reply.stopped === 'budget' ? 'add' : 'delete'](job.request.method);
        if (lane.stopped.size) lane.held = puzzleOf(job);
      }
      job?.resolve(reply.value);
      break;
    case 'refusal':
      job?.reject(reply.problem);
      break;
    case 'failure':
      close(lane);
      job?.reject(CRASHED);
  }
  lane.job = undefined;
  dispatch();
}
