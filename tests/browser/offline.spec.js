import { expect } from '@playwright/test';
import { isHomeScreenIcon, siteFiles } from '../../web/plugins/site-files.ts';
import {
  enterTunnel,
  expectSolves,
  keptFiles,
  readyOffline,
  test,
  viewsButton,
} from './support/hosted.js';
import { tab, verdict } from './support/player.js';
import { site } from './support/site.js';

test('after one visit, it solves and plays with no network', { tag: '@main' }, async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await readyOffline(page);
  await enterTunnel(page, host);
  await page.reload();
  await expectSolves(page);
  await page.goto(`${host.url}?view=daily`);
  await expect(viewsButton(page)).toBeVisible();
});

test('“Ready offline” is said once', async ({ page, host }) => {
  const notice = page.getByText('Ready offline');
  await page.goto(host.url);
  await expect(notice).toBeVisible();
  await tab(page, 'Practice').tap();
  await expect(notice).toBeHidden();
  await tab(page, 'Solve').tap();
  await expectSolves(page);
  await expect(notice).toBeHidden();

  await page.addInitScript(() => {
    window.copied = new Promise((done) =>
      navigator.serviceWorker.addEventListener('message', done),
    );
  });
  await page.reload();
  await page.evaluate(() => copied.then(() => new Promise(requestAnimationFrame)));
  await expect(notice).toBeHidden();
});

test('a link never opened before works with no network', async ({ context, host }) => {
  const first = await context.newPage();
  await first.goto(host.url);
  await readyOffline(first);
  await first.close();
  host.reachable = false;

  const page = await context.newPage();
  for (const link of ['?n=1158&t=10', 'index.html?n=1158&t=10#top']) {
    await page.goto(host.url + link);
    await expect(verdict(page)).toContainText('Yes, 1 way');
  }
});

test('one visit keeps every file, so a weak signal holds nothing up', async ({ page, host }) => {
  await page.goto(host.url);
  await readyOffline(page);
  const built = siteFiles(site).map(([path]) => path.replace('index.html', ''));
  const needed = built.filter((path) => path !== 'sw.js' && !isHomeScreenIcon(path));
  expect(await keptFiles(page)).toEqual(needed.sort());

  host.send = () => {};
  await page.reload();
  await expectSolves(page);
});

test('an emptied cache is filled again by the next visit', async ({ page, host }) => {
  await page.goto(host.url);
  await readyOffline(page);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await page.reload();
  await readyOffline(page);
  host.reachable = false;
  await page.reload();
  await expectSolves(page);
});

test('it can be installed to the home screen', async ({ playwright, launchOptions, host }) => {
  // Chromium installs nothing from the private window that tests usually get.
  const context = await playwright.chromium.launchPersistentContext('', launchOptions);
  const page = await context.newPage();
  await page.goto(host.url);
  await readyOffline(page);
  const chromium = await context.newCDPSession(page);
  const { installabilityErrors } = await chromium.send('Page.getInstallabilityErrors');
  const { errors, manifest } = await chromium.send('Page.getAppManifest');
  await context.close();

  expect([...installabilityErrors, ...errors]).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: host.url, scope: host.url });
});

test('where the page speaks of an iPhone’s home screen, it says that the app starts empty', async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}?view=record`);
  await expect(page.getByText('home-screen app')).toContainText('starts empty');
});

test('each icon has the size that the manifest states', async ({ request, host }) => {
  const { icons } = await (await request.get(`${host.url}manifest.webmanifest`)).json();
  expect(icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512']);
  for (const { src, sizes } of icons) {
    const png = await (await request.get(host.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
