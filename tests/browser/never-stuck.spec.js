import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import {
  answers,
  button,
  field,
  items,
  link,
  problem,
  solve,
  tab,
  tap,
  verdict,
} from './support/player.js';
import { site } from './support/site.js';

test.use({ serviceWorkers: 'block' });

/** Holds back the matching downloads until the returned function is called. */
async function holdBack(context, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await context.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** Runs `listener` in each worker, ahead of the real solver, on every request. */
const meddle = (context, listener) =>
  context.route(/worker-.*\.js$/, (route) => {
    const script = readFileSync(join(site, new URL(route.request().url()).pathname));
    const body = `addEventListener('message', ${listener});${script}`;
    return route.fulfill({ contentType: 'text/javascript', body });
  });

/** A search that never ends: for all of 9999, and for the count of 1234. */
function endlessly({ data: { method, args } }) {
  const numbers = method === 'solve' && args[0].numbers.join('');
  if (numbers === '9999' || (numbers === '1234' && args[1].limit > 1)) {
    postMessage({ kind: 'progress', share: 0.25 });
    for (;;);
  }
}

test('digits typed before the script arrives are kept', { tag: '@main' }, async ({
  page,
  context,
}) => {
  const release = await holdBack(context, /index-.*\.js$/);
  await page.goto('./', { waitUntil: 'commit' });
  await field(page).pressSequentially('11');
  release();
  await expect(items(page, 'Your numbers')).toHaveText(['1', '1']);
  await page.keyboard.type('58');
  await expect(verdict(page)).toContainText('Yes, 1 way');
  await expect(answers(page)).toHaveCount(0);
});

test('a whole number typed before the script arrives is not spoilt', async ({ page, context }) => {
  const release = await holdBack(context, /index-.*\.js$/);
  await page.goto('./', { waitUntil: 'commit' });
  await field(page).pressSequentially('1158');
  await field(page).blur();
  release();
  await expect(button(page, 'Hint')).toBeVisible();
  await expect(answers(page)).toHaveCount(0);
});

const submissions = {
  Solve: (page) => tap(page, 'Solve'),
  Enter: (page) => page.keyboard.press('Enter'),
};
for (const [key, submit] of Object.entries(submissions)) {
  test(`${key} before the script arrives is answered when it does`, async ({ page, context }) => {
    const release = await holdBack(context, /index-.*\.js$/);
    await page.goto('./', { waitUntil: 'commit' });
    await field(page).pressSequentially('1158');
    await submit(page);
    release();
    await expect(answers(page)).toHaveText(['8 ÷ (1 − 1 ÷ 5)']);
    await expect(page).toHaveURL('./?n=1158&t=10');
  });
}

test('Solve before the wasm arrives is answered when it does', async ({ page, context }) => {
  const release = await holdBack(context, /\.wasm$/);
  await page.goto('./', { waitUntil: 'domcontentloaded' });
  await field(page).pressSequentially('1158');
  await tap(page, 'Solve');
  await expect(verdict(page)).toHaveText('Loading…');
  release();
  await expect(answers(page)).toHaveText(['8 ÷ (1 − 1 ÷ 5)']);
});

const crashes = {
  'outside a call': ({ data }) => {
    if (data.args[0]?.numbers?.[0] === 9) throw new RangeError('Out of memory');
  },
  'inside a call': ({ data }) => {
    if (data.args[0]?.numbers?.[0] === 9) data.method = 'missing';
  },
};
for (const [where, crash] of Object.entries(crashes)) {
  test(`a worker that crashes ${where} is replaced, with a message`, async ({ page, context }) => {
    await meddle(context, crash);
    await page.goto('./');
    await field(page).fill('9999');
    await expect(page.getByText('The solver stopped working')).toBeVisible();
    await expect(button(page, 'Try again')).toBeVisible();
    await solve(page, '1158');
    await expect(answers(page)).toHaveCount(1);
    await expect(page.getByText('The solver stopped working')).toBeHidden();
  });
}

test('new input ends the running search, and its worker', async ({ page, context }) => {
  await meddle(context, endlessly);
  await page.goto('./?n=9999');
  await expect(page.getByRole('progressbar')).toHaveJSProperty('value', 0.25);
  await expect(verdict(page)).toContainText('Searching');
  const before = page.workers();
  await field(page).fill('1158');
  await expect(verdict(page)).toContainText('Yes, 1 way');
  await expect.poll(() => before.every((it) => page.workers().includes(it))).toBe(false);
});

test('a stopped search is no "no", and can go on', async ({ page, context }) => {
  await meddle(context, endlessly);
  await page.goto('./?n=9999');
  await tap(page, 'Stop');
  await expect(verdict(page)).toHaveText('Stopped There may still be a way.');
  await tap(page, 'Keep going');
  await expect(verdict(page)).toContainText('Searching');
});

test('Solve works after Stop, and the bar says what it is looking for', async ({
  page,
  context,
}) => {
  await meddle(context, endlessly);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./?n=9999');
  await expect(button(page, 'Stop')).toBeInViewport({ ratio: 1 });
  await tap(page, 'Stop', 'Solve');
  await expect(page.getByRole('progressbar')).toHaveAccessibleName('Looking for an answer…');
});

test('"Look for more" shows its progress where it was tapped', async ({ page, context }) => {
  await meddle(context, ({ data: { method, args } }) => {
    while (method === 'solve' && args[1].limit > 200);
  });
  await page.goto('./');
  await solve(page, '1 2 3 4 5 6 7');
  await tap(page, 'Show 188 more', 'Look for more');
  await expect(page.getByRole('progressbar')).toHaveAccessibleName('Looking for more ways…');
  await expect(button(page, 'Stop')).toBeInViewport({ ratio: 1 });
});

for (const [stopped, said] of Object.entries({
  memory: 'keep track of',
  stepTooLarge: 'too big',
})) {
  test(`a search stopped by ${stopped} says so, and offers no more of the same`, async ({
    page,
    context,
  }) => {
    await meddle(
      context,
      `(event) => {
        if (event.data.method !== 'solve') return;
        event.stopImmediatePropagation();
        postMessage({ kind: 'result', value: { verdict: 'undecided', ideas: [], stopped: '${stopped}' } });
      }`,
    );
    await page.goto('./?n=1158');
    await expect(verdict(page)).toHaveText(new RegExp(`^Not sure .*${said}.* Try `));
    await expect(button(page, 'More')).toBeVisible();
    await expect(button(page, 'Keep going')).toHaveCount(0);
  });
}

test('the first answer opens while the count goes on, and Stop keeps it', async ({
  page,
  context,
}) => {
  await meddle(context, endlessly);
  await page.goto('./');
  await solve(page, '1234');
  await answers(page).tap();
  await expect(items(page, 'Steps')).toHaveCount(3);
  await button(page.locator('#view > .progress'), 'Stop').tap();
  await expect(verdict(page)).toContainText('Yes');
  await expect(answers(page)).toHaveCount(1);
});

test('the map is spread over several workers, and shows its progress', async ({
  page,
  context,
}) => {
  await meddle(context, ({ data: { method, args } }) => {
    while (method === 'map' && args[1] === 0);
  });
  await page.goto('./?view=map');
  const share = () => page.getByRole('progressbar').evaluate((bar) => bar.value);
  await expect.poll(share).toBeGreaterThan(0.9);
  await expect(verdict(page)).not.toContainText('%');
  await tab(page, 'Solve').tap();
  await solve(page, '1158');
  await expect(answers(page)).toHaveCount(1);
});

for (const [view, calls] of Object.entries({
  'Check an answer': ['check', 'solve'],
  'Play it': ['merge', 'ladder'],
})) {
  test(`"${view}" asks for its pad before its search`, async ({ page }) => {
    await page.goto('./?n=1158');
    await expect(verdict(page)).toContainText('You’ll have to reorder the numbers.');
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      window.asked = [];
      Worker.prototype.postMessage = function (request) {
        const { method, args } = request;
        if (/check|merge|ladder/.test(method) || args[1]?.limit > 1) asked.push(method);
        postMessage.call(this, request);
      };
    });
    await link(page, view).tap();
    await expect.poll(() => page.evaluate(() => asked)).toEqual(calls);
  });
}

test('a late reply never shows under another puzzle', async ({ page }) => {
  await page.goto('./?n=1234');
  await expect(verdict(page)).toContainText('stay in order');
  // Changes the field at the moment the worker is asked about 1158, and records every verdict.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const numbers = document.querySelector('input');
    Worker.prototype.postMessage = function (request) {
      postMessage.call(this, request);
      if (request.args[0]?.numbers?.join('') !== '1158') return;
      numbers.value = '0000';
      numbers.dispatchEvent(new Event('input'));
    };
    const status = document.querySelector('[role=status]');
    window.verdicts = [];
    new MutationObserver(() => verdicts.push(status.textContent)).observe(status, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await field(page).fill('1158');
  await expect(verdict(page)).toContainText('The closest whole number is 0.');
  expect((await page.evaluate(() => verdicts)).join()).not.toContain('Yes');
});

test('a search that reaches its budget is undecided, and can go on', async ({ page, context }) => {
  await meddle(context, ({ data: { method, args } }) => {
    if (method === 'solve' && args[1].resume === false) args[1].effort = 1e-9;
  });
  await page.goto('./?n=25+50+75+100+3+6&t=952&game=countdown');
  await expect(verdict(page)).toHaveText(/^Not sure .*too many ways.*may still be a way/);
  await tap(page, 'Keep going');
  await expect(verdict(page)).toContainText('Yes, 2 ways');
});

test('a megabyte pasted is refused whole', async ({ page }) => {
  const megabyte = '1'.repeat(2 ** 20);
  await page.goto('./?n=1158');
  await field(page).focus();
  await page.keyboard.insertText(megabyte);
  await expect(problem(page)).toContainText('too long');
  await expect(field(page)).toHaveValue('1158');
  await expect(verdict(page)).toBeEmpty();
});
