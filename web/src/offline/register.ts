import { retry } from '../network/retry.ts';
import { warmUp } from '../solver/pool.ts';
import { typingPause } from './typing-pause.ts';

/** Whether the page came from the network, and not from an offline copy. */
export const isFirstVisit = !navigator.serviceWorker?.controller;

let copying: Promise<void> | undefined;

/**
 * Keeps the site for use with no network, and settles once all of it is kept. Undefined where there
 * are no service workers: over plain HTTP, and in some apps' own browsers.
 */
export function offlineCopy() {
  if (navigator.serviceWorker) copying ??= keepOffline();
  return copying;
}

async function keepOffline() {
  // The solver downloads first: a second download of it alongside would delay the first answer.
  await warmUp();
  await typingPause();
  await retry(tryToCopy);
}

async function tryToCopy() {
  // Not `serviceWorker.ready`, which may be that of another copy, hosted further up the path.
  const registration = await navigator.serviceWorker.register('./sw.js');
  while (!registration.active) {
    const arriving = registration.installing ?? registration.waiting;
    if (!arriving) throw new Error();
    await new Promise((resolve) => arriving.addEventListener('statechange', resolve));
  }
  // The main script's hashed name tells the service worker which build the page is from.
  const script = document.querySelector<HTMLScriptElement>('script[type=module]');
  registration.active.postMessage(script?.src);
  await new Promise((resolve) => {
    navigator.serviceWorker.onmessage = resolve;
  });
}
