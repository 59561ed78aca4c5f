// A browser never repeats an import() that failed or hangs, so the page has to reload. The address
// and the history hold all that was on screen.

import { PATIENCE_MS, retry } from '../network/retry.ts';
import { setStalled } from '../network/stalls.ts';
import { warmUp } from '../solver/pool.ts';
import { isFirstVisit, offlineCopy } from './register.ts';

/** After one reload, the next waits for a tap or the network's return, so they cannot loop. */
const mayReload = new Promise<unknown>((resolve) => {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type !== 'reload') resolve(true);
  for (const type of ['click', 'online']) addEventListener(type, resolve);
});

async function hostAnswers() {
  // While the solver is still arriving, the signal is only slow, and a reload would start again.
  await Promise.all([mayReload, warmUp()]);
  // Not the page itself, which an offline copy or a Wi-Fi sign-in page could stand in for.
  await retry(async (query) => {
    await (await fetch(`manifest.webmanifest${query}`, { cache: 'no-store' })).json();
  });
}

/**
 * Watches an import that the player is waiting for, until the returned function is called. If it
 * goes wrong, the page reloads as soon as that should help.
 */
export function watchImport(loading: Promise<unknown>, beforeReload?: () => void) {
  let waiting = true;
  const timer = setTimeout(recover, PATIENCE_MS);
  function stop() {
    waiting = false;
    clearTimeout(timer);
    setStalled(loading, false);
  }
  async function recover() {
    if (!waiting) return;
    clearTimeout(timer);
    setStalled(loading, true);
    await ((isFirstVisit && offlineCopy()) || hostAnswers());
    if (!waiting) return;
    beforeReload?.();
    location.reload();
  }
  loading.then(stop, recover);
  return stop;
}
