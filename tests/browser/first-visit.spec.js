// What a first visit downloads, and what it shows before all of that has come.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { siteFiles } from '../../web/plugins/site-files.ts';
import { test } from './support/hosted.js';
import { button, field, problem, solve, verdict } from './support/player.js';
import { root, site } from './support/site.js';

/** An alarm, not a target: the wait itself is measured by the page benchmark. */
const MOST_BYTES_BEFORE_VERDICT = 165_000;

/** Holds back the matching files. The returned function sends them. */
function holdBack(host, pattern) {
  const { send } = host;
  const held = [];
  host.send = (response, body, path) =>
    pattern.test(path) ? held.push([response, body]) : send(response, body, path);
  return () => {
    host.send = send;
    for (const reply of held) send(...reply);
  };
}

for (const language of ['en', 'ja', 'zh']) {
  test.describe(`in ${language}`, () => {
    test.use({ locale: language });

    test('the first verdict needs one language and no view', { tag: '@main' }, async ({
      page,
      host,
    }) => {
      host.headers = { 'Cache-Control': 'max-age=600' };
      // The wasm comes last, and nothing comes after it.
      const sendWasm = holdBack(host, /\.wasm$/);
      await page.goto(`${host.url}?n=1158`, { waitUntil: 'commit' });
      await expect(field(page)).toHaveValue('1158');
      await expect.poll(() => page.workers().length).toBe(1);
      await expect(verdict(page)).not.toBeEmpty();
      host.reachable = false;
      sendWasm();
      await expect(page.locator('[data-verdict=solved]')).toBeVisible();

      const scripts = host.log.flatMap(({ path }) => /(\w+)-.{8}\.js$/.exec(path)?.[1] ?? []);
      expect(scripts.filter((name) => /^..$|View|Dialog/.test(name))).toEqual([language]);
      const bytes = host.log.reduce((sum, reply) => sum + reply.bytes, 0);
      expect(bytes).toBeLessThanOrEqual(MOST_BYTES_BEFORE_VERDICT);
    });
  });
}

test('the site’s wasm is the package’s, byte for byte', { tag: '@main' }, () => {
  const ours = readFileSync(join(root, 'dist/engine.wasm'));
  const shipped = siteFiles(site).filter(([path]) => path.endsWith('.wasm'));
  expect(shipped.map(([, content]) => content.equals(ours))).toEqual([true]);
});

test('the solver and the words do not wait for the page’s script', async ({ page, host }) => {
  holdBack(host, /index-.*\.js/);
  await page.goto(host.url, { waitUntil: 'commit' });
  const wanted = [/worker-/, /\.wasm$/, /\/en-/].map((it) => expect.stringMatching(it));
  await expect.poll(() => host.log.map(({ path }) => path)).toEqual(expect.arrayContaining(wanted));
});

test('a link to a view does not wait for the solver to fetch the view', async ({ page, host }) => {
  holdBack(host, /\.wasm$/);
  await page.goto(`${host.url}?n=1158&view=play`, { waitUntil: 'commit' });
  await expect.poll(() => host.log.some(({ path }) => path.includes('PlayView'))).toBe(true);
});

test.describe('a Japanese phone', () => {
  test.use({ locale: 'ja-JP' });

  test('never shows English, whichever files have come', async ({ page, host }) => {
    const releases = [/\.wasm$/, /\/ja-/, /index-.*\.js/, /early-/].map((it) => holdBack(host, it));
    const expectNoEnglish = async () => {
      const shown = `${await page.title()} ${await page.locator('body').innerText()}`;
      expect(shown.replaceAll('make10', '')).not.toMatch(/[a-z]/i);
    };
    await page.goto(`${host.url}?n=1158`, { waitUntil: 'commit' });
    await expect(field(page)).toBeVisible();
    await expectNoEnglish();

    releases.pop()();
    await expect(page.locator('#solve')).toHaveText(/[ぁ-ん]/);
    await expect(page.locator('html')).toHaveAttribute('lang', /^ja/);
    await expectNoEnglish();

    releases.pop()();
    await expect.poll(() => page.workers().length).toBe(1);
    await expectNoEnglish();

    releases.pop()();
    await expect(page.getByRole('navigation')).toBeVisible();
    await expectNoEnglish();

    releases.pop()();
    await expect(page.locator('[data-verdict=solved]')).toBeVisible();
    await expectNoEnglish();
  });
});

const browsers = {
  'with no WebAssembly': (page) => page.addInitScript(() => delete window.WebAssembly),
  // A whole header, and then a section of a kind that no browser knows.
  'too old for the wasm': (page) =>
    page.route(/\.wasm$/, (route) => route.fulfill({ body: Buffer.from('\0asm\x01\0\0\0\x63\0') })),
};

for (const [name, arrange] of Object.entries(browsers)) {
  test(`a browser ${name} is told so, and what to do`, async ({ page, host }) => {
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await arrange(page);
    const advice = /can’t run the solver.*WebAssembly.*Lockdown Mode/;
    await page.goto(host.url);
    await solve(page, '1158');
    await expect(problem(page)).toContainText(advice);
    await expect(button(page, 'Try again')).toHaveCount(0);
    for (const link of ['?n=1158&view=play', '?view=practice', '?view=map']) {
      await page.goto(host.url + link);
      await expect(page.locator('#view')).toContainText(advice);
    }
  });
}
