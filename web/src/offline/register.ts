/** Keeps the site for use with no network, and calls `onReady` once all of it is kept. */
export function watchOffline(onReady: () => void): void {
  // Plain HTTP, as on a local network, has no service workers.
  if (!('serviceWorker' in navigator)) return;
  // A failed download leaves the page working online, and the next visit tries again.
  navigator.serviceWorker.register('./sw.js').catch(() => {});
  navigator.serviceWorker.ready.then(onReady);
}
