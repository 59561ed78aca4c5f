// First visits on which a download fails or hangs. Nobody has to reload to mend them.

import { expect } from '@playwright/test';
import { enterTunnel, expectSolves, readyOffline, test, viewsButton } from './support/hosted.js';
import { answers, field, openRules, solve, tab, tap, verdict } from './support/player.js';

test.describe.configure({ mode: 'parallel' });
test.beforeEach(({ page }) => page.clock.install());

const waiting = (page) => page.getByText('Waiting for a signal');
const solved = (page) => expect(verdict(page)).toContainText('Yes, 1 way');
const requests = (host, pattern) => host.log.filter(({ path }) => pattern.test(path)).length;
const pageLoads = (host) => requests(host, /^index\.html/);

const faults = {
  fails: (response) => response.destroy(),
  hangs: (response, body) => response.write(body.subarray(0, body.length >> 1)),
};

/** Spoils the downloads of the matching files, until the returned function is called. */
function spoil(host, pattern, fault) {
  const { send } = host;
  host.send = (response, body, path) => (pattern.test(path) ? fault : send)(response, body);
  return () => Object.assign(host, { send });
}

const skipPause = (page) => page.clock.fastForward(60_000);

const expectWaiting = (page) =>
  expect(async () => {
    await skipPause(page);
    await expect(waiting(page)).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [0] });

const withoutServiceWorkers = (page) =>
  page.addInitScript(() => delete Navigator.prototype.serviceWorker);

async function expectOfflineCopy(page, host) {
  await readyOffline(page);
  await enterTunnel(page, host);
  await page.goto(host.url);
  await expectSolves(page);
}

for (const [goesWrong, fault] of Object.entries(faults)) {
  for (const [file, pattern] of Object.entries({ wasm: /engine-/, worker: /worker-/ })) {
    test(`the ${file} ${goesWrong}: the verdict and the copy follow`, async ({ page, host }) => {
      const mend = spoil(host, pattern, fault);
      await page.goto(`${host.url}?n=1158`, { waitUntil: 'commit' });
      await expect(field(page)).toHaveValue('1158');
      await expectWaiting(page);
      mend();
      await skipPause(page);
      await solved(page);
      await expect(waiting(page)).toBeHidden();
      await expectOfflineCopy(page, host);
    });
  }
}

for (const keepsCopy of [true, false]) {
  test.describe(keepsCopy ? 'with a service worker' : 'with no service worker', () => {
    if (!keepsCopy) test.beforeEach(({ page }) => withoutServiceWorkers(page));

    for (const [goesWrong, fault] of Object.entries(faults)) {
      test(`a view ${goesWrong}: it opens when the signal is back`, async ({ page, host }) => {
        const mend = spoil(host, /SettingsDialog|manifest/, fault);
        await page.goto(host.url);
        await expectSolves(page);
        await openRules(page);
        await expectWaiting(page);
        await expect(page.getByText('Ready offline')).toBeHidden();
        expect(pageLoads(host)).toBe(1);
        mend();
        await skipPause(page);
        await tap(page.getByRole('dialog'), 'Done');
        await expect(field(page)).toHaveValue('1158');
        await expect(answers(page)).toHaveCount(1);
      });
    }

    test('the words fail: what was typed meanwhile is solved', async ({ page, host }) => {
      const mend = spoil(host, /\/en-|manifest/, faults.fails);
      await page.goto(host.url);
      await solve(page, '1158');
      mend();
      await expect(answers(page)).toHaveText(['8 ÷ (1 − 1 ÷ 5)']);
    });
  });
}

test('a view that never comes causes one reload, and no loop', async ({ browser, host }) => {
  // Playwright's clock would hide from the page that it was reloaded.
  const context = await browser.newContext();
  const page = await context.newPage();
  await withoutServiceWorkers(page);
  const mend = spoil(host, /DailyView/, faults.fails);
  await page.goto(`${host.url}?view=daily`, { waitUntil: 'commit' });
  await expect.poll(() => pageLoads(host)).toBe(2);
  await expect(waiting(page)).toBeVisible();
  // The views are asked for once the solver is ready, which is when a reload would begin.
  await expect.poll(() => requests(host, /MapView/)).toBeGreaterThan(0);
  await page.waitForLoadState('networkidle');
  expect(pageLoads(host)).toBe(2);

  await context.setOffline(true);
  mend();
  await context.setOffline(false);
  await expect(viewsButton(page)).toBeVisible();
  await context.close();
});

test('a view that the player has left causes no reload', async ({ page, host }) => {
  const mend = spoil(host, /DailyView/, faults.fails);
  await page.goto(host.url);
  await page.getByRole('navigation').getByRole('link').nth(1).tap();
  await expect(waiting(page)).toBeVisible();
  await tab(page, 'Solve').tap();
  await expect(waiting(page)).toBeHidden();
  const sameField = await field(page).elementHandle();
  mend();
  await expect(page.getByText('Ready offline')).toBeVisible();
  await sameField.fill('1158');
  await solved(page);
});

test('a Wi-Fi sign-in page in place of the wasm is waited out', async ({ page, context, host }) => {
  const signIn = { contentType: 'text/html', body: '<h1>Sign in</h1>' };
  await context.route(/engine-/, (route) => route.fulfill(signIn));
  await page.goto(`${host.url}?n=1158`);
  await expect(waiting(page)).toBeVisible();
  await context.unrouteAll();
  await solved(page);
});

test('a slow download that keeps arriving is not started again', async ({ page, host }) => {
  await page.clock.pauseAt(Date.now() + 60_000);
  // Counts the pieces as the page gets them, so that its clock moves on only after each.
  await page.addInitScript(() => {
    window.pieces = 0;
    const { enqueue } = TransformStreamDefaultController.prototype;
    TransformStreamDefaultController.prototype.enqueue = function (bytes) {
      window.pieces++;
      enqueue.call(this, bytes);
    };
  });
  const download = new Promise((resolve) => spoil(host, /engine-/, (...reply) => resolve(reply)));
  await page.goto(`${host.url}?n=1158`, { waitUntil: 'commit' });
  await expect(field(page)).toHaveValue('1158');
  const [response, body] = await download;
  for (let at = 0; at < 60_000; at += 20_000) {
    const before = await page.evaluate(() => pieces);
    response.write(body.subarray(at, at + 20_000));
    await expect.poll(() => page.evaluate(() => pieces)).toBeGreaterThan(before);
    await page.clock.runFor(5000);
  }
  response.end(body.subarray(60_000));
  await solved(page);
  expect(requests(host, /engine-/)).toBe(1);
});

test('a copy that breaks off goes on from the files that it has', async ({ page, host }) => {
  const mend = spoil(host, /notices/, faults.fails);
  await page.goto(host.url);
  await expect.poll(() => requests(host, /^sw\.js/)).toBeGreaterThan(1);
  await expectSolves(page);
  await expect(page.getByText('Ready offline')).toBeHidden();
  await expect(waiting(page)).toBeHidden();

  const wasmRequests = requests(host, /engine-/);
  mend();
  await readyOffline(page);
  expect(requests(host, /engine-/)).toBe(wasmRequests);
  await expectOfflineCopy(page, host);
});
