import { join } from 'node:path';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { firstFiles } from '../../web/plugins/size-budget.ts';
import { languages } from '../../web/src/words/languages.ts';
import { test } from './support/hosted.js';
import { answers, field } from './support/player.js';
import { root } from './support/site.js';

/** The browser fetches these for itself, whenever it likes. */
const isDecoration = (path) => /^icon|^manifest/.test(path);

let counted;

test.beforeAll(async () => {
  const configFile = join(root, 'web/vite.config.ts');
  const { output } = await build({ configFile, logLevel: 'error', build: { write: false } });
  counted = firstFiles(Object.fromEntries(output.map((file) => [file.fileName, file])));
  expect(Object.keys(counted).sort()).toEqual(Object.keys(languages).sort());
});

const visits = Object.keys(languages).flatMap((locale) => [
  { locale, link: '?n=1158' },
  { locale, link: '', typed: '1158' },
]);

test('a first visit asks for its words before the page’s script has come', async ({
  page,
  host,
}) => {
  host.send = (response, body, path) => path.includes('/index-') || response.end(body);
  await page.goto(host.url, { waitUntil: 'commit' });
  await expect.poll(() => host.log.map(({ path }) => path)).toContain(counted.en.at(-1));
});

for (const { locale, link, typed } of visits) {
  test.describe(() => {
    test.use({ locale });

    test(`the size limit counts what comes before the first verdict: ${locale} ${link}`, async ({
      page,
      host,
    }) => {
      const needed = counted[locale];
      const requested = () => [...new Set(host.log.map(({ path }) => path))];
      const wasm = [];
      host.send = (response, body, path) => {
        if (path.includes('engine-verdict')) wasm.push(() => response.end(body));
        else if (needed.includes(path)) response.end(body);
      };

      // The wasm comes last on a real link. Until it does, nothing else is asked for.
      await page.goto(host.url + link, { waitUntil: 'commit' });
      await expect.poll(requested).toEqual(expect.arrayContaining(needed));
      await expect(page.getByRole('contentinfo')).not.toBeEmpty();
      if (typed) await field(page).pressSequentially(typed);
      expect(requested().filter((path) => !needed.includes(path) && !isDecoration(path))).toEqual(
        [],
      );

      // And the verdict and its answer need nothing else, since nothing else is ever sent.
      host.send = (response, body, path) => needed.includes(path) && response.end(body);
      for (const release of wasm) release();
      await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${locale}`));
      await page.locator('#solve').tap();
      await expect(answers(page).first()).toHaveText('8 ÷ (1 − 1 ÷ 5)');
    });
  });
}
