import { expect } from '@playwright/test';
import { languages } from '../../web/src/words/languages.ts';
import { enterTunnel, readyOffline, test } from './support/hosted.js';
import {
  answers,
  expectAccessible,
  field,
  group,
  items,
  pick,
  solve,
  tab,
  verdict,
} from './support/player.js';
import { views, wordsOf } from './support/views.js';

const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

/** A tap anywhere on a field's label reaches the field. */
const smallTargets = (page) =>
  page.locator('a:visible, button:visible, input:visible, summary:visible').evaluateAll((all) =>
    all
      .map((it) => it.closest('label') ?? it)
      .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
      .map((it) => it.outerHTML),
  );

const brokenWords = (page) =>
  page.evaluate(() => {
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const { 0: word, index } of text.data.matchAll(/\w+/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) broken.push(word);
      }
    }
    return broken;
  });

/** Names, which no language changes. */
const NAMES = /make10|English|Krypto|iPhone|Enter|Backspace/g;

/** The words in Latin letters that are shown or read aloud. */
async function latinWords(page) {
  const texts = await page.evaluate(() => [
    document.title,
    document.body.textContent.replace(document.querySelector('noscript').textContent, ''),
    ...[...document.querySelectorAll('body *')].flatMap((it) =>
      ['aria-label', 'placeholder', 'title'].map((name) => it.getAttribute(name)),
    ),
  ]);
  const text = texts.join(' ').replace(NAMES, '');
  return text.match(/[a-z]{2,}/gi) ?? [];
}

const setTextSize = (page, size) =>
  page.evaluate((size) => document.documentElement.style.setProperty('font-size', size), size);

async function expectToFit(page) {
  expect.soft(await smallTargets(page)).toEqual([]);
  for (const size of ['200%', '']) {
    await setTextSize(page, size);
    expect.soft(await pageWidth(page), `the width, with text at ${size || '100%'}`).toBe(320);
    expect.soft(await brokenWords(page), `words broken at ${size || '100%'}`).toEqual([]);
  }
}

async function expectAccessibleInBothThemes(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

for (const language of Object.keys(languages)) {
  const words = await wordsOf(language);
  const isEnglish = language === 'en';
  const claim = isEnglish ? 'passes axe in both themes' : 'has no English';

  test.describe(`in ${language}, on a small phone with no signal`, () => {
    test.use({
      locale: words.locale,
      viewport: { width: 320, height: 568 },
      reducedMotion: 'reduce',
    });

    for (const [name, walk] of Object.entries(views)) {
      const tag = name === 'a carriage' && language !== 'zh' ? '@main' : [];
      test(`${name}: fits, and ${claim}`, { tag }, async ({ page, host }) => {
        test.slow(isEnglish, 'axe runs twice at each state');
        await page.goto(host.url);
        await readyOffline(page);
        await enterTunnel(page, host);
        await page.reload();
        await walk(page, words, (state) =>
          test.step(state, async () => {
            if (isEnglish) await expectAccessibleInBothThemes(page);
            else expect.soft(await latinWords(page)).toEqual([]);
            await expectToFit(page);
          }),
        );
      });
    }
  });
}

test('the longest numbers and target do not overflow', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`./?n=${'-1000000+'.repeat(10)}&t=-1000000000000`);
  await expect(items(page, 'Your numbers')).toHaveCount(10);
  expect(await pageWidth(page)).toBe(320);
});

test('on the narrowest phone, Countdown’s rows and its operators stay on one line', async ({
  page,
}) => {
  const lines = (parts) => parts.evaluateAll((all) => new Set(all.map((it) => it.offsetTop)).size);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./?game=countdown&view=practice');
  await page.locator('.crumb').tap();
  await expect.poll(() => lines(group(page, 'Large tiles').getByRole('button'))).toBe(1);

  await page.goto('./?game=countdown');
  await pick(page, 100, 75, 50, 25);
  await expect(items(page, 'Your numbers')).toHaveCount(4);
  expect(await lines(page.locator('.number-tiles li'))).toBe(1);

  await page.goto('./?n=25+50+75+100+3+6&t=340&game=countdown');
  await expect
    .poll(() => page.locator('.rules-line').textContent())
    .toContain('+\u00a0−\u00a0×\u00a0÷');
});

test('answers are read aloud in words', async ({ page }) => {
  await page.goto('./');
  await solve(page, '1158');
  const words = '8 divided by open bracket 1 minus 1 divided by 5 close bracket';
  await expect(verdict(page)).toContainText(words);
  await expect(page.locator('.board > summary')).toHaveAccessibleName(`Simplest answer ${words}`);
});

test('nothing moves for a player who asks for less motion', async ({ page }) => {
  await page.goto('./');
  await solve(page, '1158');
  await expect(page.locator('.board')).toHaveCSS('animation-duration', '0.2s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('.board')).toHaveCSS('animation-duration', '0s');
});

test.describe('with a keyboard alone', () => {
  test.use({ hasTouch: false, isMobile: false });

  async function tabTo(page, control) {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 40; presses++) {
      if (await control.evaluate((it) => it === document.activeElement)) break;
      await page.keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
  }

  test('a player solves, opens the steps, changes a rule and moves on', async ({ page }) => {
    const { keyboard } = page;
    await page.goto('./');
    await expect(field(page)).toBeFocused();
    await keyboard.type('1158\n');
    await expect(answers(page)).toHaveCount(1);
    await tabTo(page, page.locator('.board > summary'));
    await keyboard.press('Enter');
    await expect(items(page, 'Steps')).toHaveCount(3);

    await tabTo(page, page.getByRole('banner').getByRole('button'));
    await keyboard.press('Enter');
    await tabTo(page, page.getByLabel('Keep the order'));
    await keyboard.press('Space');
    await keyboard.press('Escape');
    await expect(verdict(page)).toContainText('10 is impossible');
    await expect(page.getByRole('banner').getByRole('button')).toBeFocused();

    await tabTo(page, tab(page, 'Record'));
    await keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  });
});
