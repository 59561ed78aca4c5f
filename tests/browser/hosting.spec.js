import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { isHomeScreenIcon, siteFiles } from '../../web/plugins/site-files.ts';
import { startHost } from './support/host.js';
import { enterTunnel, expectSolves, readyOffline, test, viewsButton } from './support/hosted.js';
import { root, site } from './support/site.js';

const run = promisify(execFile);
const html = readFileSync(join(site, 'index.html'), 'utf8');
const policy = html.match(/Security-Policy" content="([^"]*)"/)[1].replaceAll('&#39;', "'");

const VIEW_LINKS = [
  ...['play', 'check', 'targets'].map((view) => `n=1158&view=${view}`),
  ...['daily', 'practice', 'record', 'map', 'sheet', 'projector'].map((view) => `view=${view}`),
];

async function visit(page, host) {
  await page.goto(host.url);
  await expectSolves(page);
  await readyOffline(page);
}

for (const base of ['/', '/a%20b/v1.0/']) {
  test(`it runs from ${base}, online and off`, async ({ page }) => {
    const host = await startHost(base);
    await visit(page, host);
    host.close();
    expect(host.log.filter(({ status }) => status === 404)).toEqual([]);
    await page.reload();
    await expectSolves(page);
  });
}

test('a copy inside another copy’s path keeps its own files', async ({ page, host }, info) => {
  host.folder = info.outputPath('site');
  for (const folder of ['.', 'inner']) cpSync(site, join(host.folder, folder), { recursive: true });
  const urls = [host.url, `${host.url}inner/`];
  for (const url of urls) await visit(page, { url });

  await enterTunnel(page, host);
  for (const url of urls.reverse()) await visit(page, { url });
});

for (const caching of ['no-cache', 'max-age=600']) {
  test(`a first visit downloads each file once, with ${caching}`, async ({ page, host }) => {
    host.headers = { 'Cache-Control': caching };
    await visit(page, host);
    const counted = (path) => !isHomeScreenIcon(path);
    const downloaded = host.log.filter(({ status }) => status === 200).map(({ path }) => path);
    const built = siteFiles(site).map(([path]) => path);
    expect(downloaded.filter(counted).sort()).toEqual(built.filter(counted));
  });
}

test('a link’s preview has a title, a description and a picture', async ({ page }, info) => {
  const host = await startHost('/make10/');
  host.folder = info.outputPath('site');
  await run('npx', ['vite', 'build', 'web', '--outDir', host.folder], {
    cwd: root,
    env: { ...process.env, MAKE10_URL: host.url.slice(0, -1) },
  });
  // An app that draws a preview runs no script.
  await page.route(/\.js$/, (route) => route.abort());
  await page.goto(`${host.url}?n=1158`);
  const preview = (name) => page.locator(`[property="og:${name}"]`).getAttribute('content');
  expect(await preview('title')).toContain('make10');
  expect(await preview('description')).toContain('puzzle');
  const picture = await fetch(await preview('image'));
  expect(picture.headers.get('Content-Type')).toBe('image/png');
  host.close();
});

test('no view asks for anything outside the site, or breaks the policy', async ({
  page,
  context,
  host,
}) => {
  // As a header, the policy binds the workers too.
  host.headers['Content-Security-Policy'] = policy;
  const requested = [];
  const complaints = [];
  context.on('request', (request) => requested.push(request.url()));
  context.on('weberror', (error) => complaints.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));

  await visit(page, host);
  for (const link of VIEW_LINKS) {
    await page.goto(`${host.url}?${link}`);
    await expect(viewsButton(page)).toBeVisible();
    await page.waitForLoadState('networkidle');
  }
  expect(requested.some((url) => url.endsWith('.wasm'))).toBe(true);
  expect(requested.filter((url) => !url.startsWith(host.url))).toEqual([]);
  expect(complaints).toEqual([]);
});

test('the policy stops inline scripts and styles, eval and other origins', async ({
  page,
  host,
}) => {
  const other = await startHost();
  await page.goto(host.url);
  await page.evaluate((otherUrl) => {
    window.blocked = [];
    document.addEventListener('securitypolicyviolation', (event) =>
      window.blocked.push(`${event.effectiveDirective} ${event.blockedURI}`),
    );
    for (const tag of ['script', 'style']) {
      document.head.append(Object.assign(document.createElement(tag), { textContent: '/**/' }));
    }
    setTimeout('0');
    fetch(otherUrl).catch(() => {});
  }, other.url);

  await expect
    .poll(() => page.evaluate(() => window.blocked.sort()))
    .toEqual([
      `connect-src ${other.url}`,
      'script-src eval',
      'script-src-elem inline',
      'style-src-elem inline',
    ]);
  other.close();
  expect(other.log).toEqual([]);
});
