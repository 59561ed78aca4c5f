import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { enterTunnel, expectSolves, keptFiles, readyOffline, test } from './support/hosted.js';
import { buildNext, nextPage } from './support/next-build.js';
import { answers, field, openRules } from './support/player.js';
import { site } from './support/site.js';

const assets = (folder) => readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`);
const isSolver = (path) => /engine-|worker-/.test(path);
const solverOf = (folder) => assets(folder).filter(isSolver);
const wasmOf = (folder) => solverOf(folder)[0];
const workerOf = (folder) => solverOf(folder)[1];
const keptAssets = async (page) => (await keptFiles(page)).filter((it) => it.startsWith('assets/'));

/** Has the browser look for a new build now. Gives 'activated', or 'redundant' if it failed. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!['activated', 'redundant'].includes(installing.state)) {
      await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    }
    return installing.state;
  });

/** Does something that starts a solver, solves with it, and names the solver's files that came. */
async function solverLoadedBy(page, action) {
  const loaded = new Set();
  page.on('response', (response) => loaded.add(response.url().match(/assets\/.*/)?.[0]));
  await action();
  await expectSolves(page);
  return [...loaded].filter(isSolver).sort();
}

/** Crashes the page's solver, so that it has to start another from the cache. */
async function replaceSolver(page) {
  await expect.poll(() => page.workers().length).toBe(1);
  const [worker] = page.workers();
  await Promise.all([
    worker.waitForEvent('close'),
    worker.evaluate(() => void setTimeout(() => reportError(new Error('crash')))),
  ]);
  await field(page).fill('1234');
}

let folder;
let next;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'make10-'));
  next = await buildNext(folder);
  expect(solverOf(next).filter((path) => solverOf(site).includes(path))).toEqual([]);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test.beforeEach(async ({ page, host }) => {
  // What GitHub Pages sends: the HTTP cache holds the old page when the new one comes out.
  host.headers = { 'Cache-Control': 'max-age=600' };
  await page.goto(host.url);
  await readyOffline(page);
  await expectSolves(page);
});

test('an open page keeps its puzzle and its own solver, and a reload switches', async ({
  page,
  host,
}) => {
  const typedIn = await field(page).elementHandle();
  host.folder = next;
  expect(await update(page)).toBe('activated');
  await enterTunnel(page, host);

  // The handle would be dead had the page been reloaded.
  expect(await typedIn.inputValue()).toBe('1158');
  await expect(answers(page).first()).toBeVisible();
  expect(await solverLoadedBy(page, () => replaceSolver(page))).toEqual([workerOf(site)]);

  expect(await solverLoadedBy(page, () => page.reload())).toEqual(solverOf(next));
  await expect(page.locator(nextPage)).toBeAttached();
  await expect.poll(() => keptAssets(page)).toEqual(assets(next));
});

test('an open page gets its views from its own build', async ({ page, host }) => {
  // A page asks for them once its solver has answered, so this one's solver is held up.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
    window.held = 0;
    Worker.prototype.postMessage = function (request) {
      window.held++;
      released.then(() => postMessage.call(this, request));
    };
  });
  await page.goto(`${host.url}?n=1158`);
  await expect(field(page)).toHaveValue('1158');
  await expect.poll(() => page.evaluate(() => window.held)).toBe(1);
  host.folder = next;
  expect(await update(page)).toBe('activated');
  await enterTunnel(page, host);

  const parts = [];
  page.on('response', (response) => parts.push(response.url().slice(host.url.length)));
  await page.evaluate(() => window.release());
  await openRules(page);
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(assets(site)).toEqual(expect.arrayContaining(parts));
  expect(assets(next)).not.toEqual(expect.arrayContaining(parts));
});

test('a first visit whose views have left the host moves to the new build', async ({
  browser,
  host,
}) => {
  const page = await browser.newPage();
  host.send = (response, body, path) => {
    if (!/SettingsDialog/.test(path) || host.folder === next) return response.end(body);
    host.folder = next;
    response.destroy();
  };
  await page.goto(`${host.url}?n=1158`);
  await page.getByRole('banner').getByRole('button').click();
  await expect(page.locator(nextPage)).toBeAttached();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(field(page)).toHaveValue('1158');
  await page.close();
});

test('a new page beside an old one leaves the old one its files', async ({ page, host }) => {
  host.folder = next;
  expect(await update(page)).toBe('activated');
  await enterTunnel(page, host);

  const second = await page.context().newPage();
  expect(await solverLoadedBy(second, () => second.goto(host.url))).toEqual(solverOf(next));
  // The service worker replies once it has dropped what it takes to be unused.
  await second.evaluate(
    () =>
      new Promise((resolve) => {
        navigator.serviceWorker.addEventListener('message', resolve);
        navigator.serviceWorker.controller.postMessage(document.querySelector('[type=module]').src);
      }),
  );
  expect(await solverLoadedBy(page, () => replaceSolver(page))).toEqual([workerOf(site)]);
});

test('an update keeps the settings, and other sites’ caches', async ({ page, host }) => {
  const keepOrder = page.getByRole('switch', { name: /order/i });
  await openRules(page);
  await keepOrder.check();
  await page.evaluate(async () => (await caches.open('other')).put('/other', new Response('kept')));
  host.folder = next;
  expect(await update(page)).toBe('activated');

  await page.goto(host.url);
  await expect(page.locator(nextPage)).toBeAttached();
  await readyOffline(page);
  await openRules(page);
  await expect(keepOrder).toBeChecked();
  expect(await page.evaluate(async () => (await caches.match('/other')).text())).toBe('kept');
});

const breakages = {
  'breaks half way through the wasm'(host) {
    host.send = (response, body, path) => {
      if (path !== wasmOf(next)) return response.end(body);
      response.write(body.subarray(0, body.length / 2), () => response.destroy());
    };
  },
  'finds the wasm not uploaded yet'(host) {
    rmSync(join(host.folder, wasmOf(next)));
  },
  'gets a sign-in page in place of the wasm'(host) {
    writeFileSync(join(host.folder, wasmOf(next)), '<h1>Sign in to the train’s Wi-Fi</h1>');
  },
};

test('a broken update changes nothing, and a later visit brings it', async ({
  page,
  host,
}, info) => {
  const { send } = host;
  for (const [breakage, arrange] of Object.entries(breakages)) {
    await test.step(`a download that ${breakage}`, async () => {
      Object.assign(host, { send, folder: info.outputPath('site') });
      cpSync(next, host.folder, { recursive: true });
      arrange(host);
      expect(await update(page)).toBe('redundant');
      expect(await keptAssets(page)).toEqual(expect.arrayContaining(assets(site)));
      expect(await keptAssets(page)).not.toContain(wasmOf(next));
    });
  }
  await enterTunnel(page, host);
  expect(await solverLoadedBy(page, () => page.reload())).toEqual(solverOf(site));

  Object.assign(host, { send, folder: next, reachable: true });
  await expect(async () => {
    await page.reload();
    expect(await page.locator(nextPage).count()).toBe(1);
  }).toPass({ intervals: [2000] });
  await expectSolves(page);
});
