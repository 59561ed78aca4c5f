import type { Solver } from 'make10';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { run } from './pool.ts';
import type { Method, Problem } from './protocol.ts';

/** Work that ends sooner than this shows no progress bar. */
const NOTICEABLE_MS = 300;

export type Ask = <M extends Method>(
  method: M,
  ...args: Parameters<Solver[M]>
) => Promise<ReturnType<Solver[M]>>;

/** Puts questions to the solver and shows what it learns. `known`: what earlier runs showed. */
type Work<Found> = (
  ask: Ask,
  show: (news: Partial<Found>) => void,
  known: Partial<Found>,
) => Promise<unknown>;

interface TaskState<Found> {
  found: Partial<Found>;
  /** `slow` is busy for long enough to say so. */
  status: 'busy' | 'slow' | 'stopped' | 'done';
  progress?: number;
  problem?: Problem;
}

export interface Task<Found = unknown> extends TaskState<Found> {
  /** Runs the work again, keeping what it has found. */
  resume(change?: Partial<Found>): void;
  stop(): void;
}

/**
 * Runs `work` afresh whenever `key` changes. Each key has a state of its own, so a late reply
 * cannot show under another puzzle.
 */
export function useTask<Found>(key: unknown, work: Work<Found>): Task<Found> {
  const [, redraw] = useState({});
  const task = useMemo(() => createTask(work, () => redraw({})), [JSON.stringify(key)]);
  useLayoutEffect(() => {
    task.resume();
    return task.stop;
  }, [task]);
  return task;
}

/** A task of one call, which waits while there are no `args`. */
export function useCall<M extends Method>(
  method: M,
  args: Parameters<Solver[M]> | undefined | false,
) {
  return useTask<{ value: ReturnType<Solver[M]> }>(args, async (ask, show) => {
    if (args) show({ value: await ask(method, ...args) });
  });
}

function createTask<Found>(work: Work<Found>, redraw: () => void): Task<Found> {
  let controller = new AbortController();
  const task: Task<Found> = {
    found: {},
    status: 'busy',
    stop() {
      controller.abort();
      task.status = 'stopped';
      redraw();
    },
    async resume(change = {}) {
      controller.abort();
      controller = new AbortController();
      const { signal } = controller;
      const update = (news: Partial<TaskState<Found>>) => {
        if (signal.aborted) return;
        Object.assign(task, news);
        redraw();
      };
      const show = (news: Partial<Found>) =>
        update({ found: { ...task.found, ...news }, progress: undefined });
      const ask = ((method, ...args) =>
        run({ method, args }, signal, (progress) => update({ progress }))) as Ask;

      update({ status: 'busy', problem: undefined });
      show(change);
      const timer = setTimeout(update, NOTICEABLE_MS, { status: 'slow' });
      await work(ask, show, task.found).catch((problem) => update({ problem }));
      clearTimeout(timer);
      update({ status: 'done' });
    },
  };
  return task;
}
