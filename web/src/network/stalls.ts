import { retry } from './retry.ts';

const stalled = new Set<unknown>();
const listeners: ((stalled: boolean) => void)[] = [];

/** Says, now and at each change, whether something that the player needs waits for a signal. */
export function watchStalls(listener: (stalled: boolean) => void): void {
  listeners.push(listener);
  listener(stalled.size > 0);
}

export function setStalled(download: unknown, isStalled: boolean) {
  stalled[isStalled ? 'add' : 'delete'](download);
  for (const listener of listeners) listener(stalled.size > 0);
}

/** `retry`, for a download that the player is waiting for. */
export const retryWhileWaiting: typeof retry = (attempt) =>
  retry(attempt, () => setStalled(attempt, true)).finally(() => setStalled(attempt, false));
