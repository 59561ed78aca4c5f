import { test as base, expect } from '@playwright/test';
import { startHost } from './host.js';
import { answers, solve, verdict } from './player.js';

/** Gives each test a host of its own, with the site under a sub-path. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern.
  host: async ({}, use) => {
    const host = await startHost('/some/sub-path/');
    await use(host);
    host.close();
  },
});

/** Waits until the offline copy is whole and serves the page. The page itself goes in last. */
export const readyOffline = (page) =>
  expect(async () => {
    const scope = new URL('./', page.url()).href;
    const ready = async (scope) =>
      navigator.serviceWorker.controller?.scriptURL === `${scope}sw.js` &&
      !!(await caches.match(scope));
    expect(await page.evaluate(ready, scope)).toBe(true);
  }).toPass({ intervals: [50], timeout: 30_000 });

/** 1158 has one answer, so the verdict and the answer are both known. */
export async function expectSolves(page) {
  await solve(page, '1158');
  await expect(verdict(page)).toContainText('Yes, 1 way');
  await expect(answers(page).first()).toHaveText('8 ÷ (1 − 1 ÷ 5)');
}

/** Any view has one, once it is drawn. */
export const viewsButton = (page) => page.locator('#view button').first();

/** The paths in the page's offline cache. */
export const keptFiles = (page) =>
  page.evaluate(async () => {
    const { scope } = await navigator.serviceWorker.ready;
    const requests = await (await caches.open(`make10 ${scope}`)).keys();
    return requests.map(({ url }) => url.slice(scope.length)).sort();
  });

/** Leaves the service worker's cache as the only source of files. */
export async function enterTunnel(page, host) {
  host.reachable = false;
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}
