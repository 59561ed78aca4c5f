import { run } from '../solver/pool.ts';

/** Keeps the site for use with no network, and calls `onReady` once all of it is kept. */
export function watchOffline(onReady: () => void): void {
  const { serviceWorker } = navigator;
  // Plain HTTP, as on a local network, has no service workers.
  if (!serviceWorker) return;
  serviceWorker.onmessage = onReady;
  // This script's hashed name tells the service worker which build the page is from.
  serviceWorker.ready.then(({ active }) => active?.postMessage(import.meta.url));

  // The solver downloads first: a second download of it alongside would delay the first answer.
  // A failure of either leaves the page as it is, and the next visit tries again.
  run({ method: 'memory', args: [] }, new AbortController().signal, () => {})
    .finally(() => serviceWorker.register('./sw.js'))
    .catch(() => {});
}
