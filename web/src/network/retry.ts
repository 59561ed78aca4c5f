// On a train a download fails, or hangs, and the signal is back a moment later.

/** A try that shows no sign of life for this long, times its number, is taken to hang. */
export const PATIENCE_MS = 6000;
const LONGEST_PAUSE_MS = 10_000;

/**
 * One try. `query` goes on its addresses: a browser would hold a second request for the same one
 * behind the request that hangs. `alive` says that bytes are still arriving.
 */
type Attempt<Value> = (query: string, alive: () => void) => Promise<Value>;

/** Tries until a try succeeds: after a growing pause, or at once when the network returns. */
export function retry<Value>(attempt: Attempt<Value>, onStall?: () => void): Promise<Value> {
  let tries = 0;
  let timer: number | undefined;
  let settled = false;

  return new Promise((resolve) => {
    function retryIn(ms: number) {
      clearTimeout(timer);
      timer = setTimeout(start, ms);
    }

    function start() {
      if (tries) onStall?.();
      const number = ++tries;
      const isLatest = () => number === tries && !settled;
      const alive = () => isLatest() && retryIn(PATIENCE_MS * number);
      alive();
      attempt(number > 1 ? `?${number}` : '', alive).then(finish, () => {
        if (!isLatest()) return;
        onStall?.();
        retryIn(Math.min(250 * 2 ** number, LONGEST_PAUSE_MS));
      });
    }

    function finish(value: Value) {
      settled = true;
      clearTimeout(timer);
      removeEventListener('online', start);
      resolve(value);
    }

    addEventListener('online', start);
    start();
  });
}
