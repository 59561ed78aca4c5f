// Which language the page takes. everyone.spec.js walks through every view in each.

import { expect, test } from '@playwright/test';
import { languages } from '../../web/src/words/languages.ts';
import { catchShares, field, openRules, tap, verdict } from './support/player.js';
import { tiles } from './support/rounds.js';
import { wordsOf } from './support/views.js';

const expectSpoken = (page, locale) => expect(page.locator('html')).toHaveAttribute('lang', locale);

async function expectFormIn(page, words) {
  await expectSpoken(page, words.locale);
  await expect(field(page)).toHaveAccessibleName(words.games.make10.label);
  await expect(page.locator('#target')).toHaveAccessibleName(words.form.target);
  await expect(page.locator('#solve')).toHaveText(words.form.solve);
}

const english = await wordsOf('en');

for (const [locale, language] of [
  ['cy-GB', 'en'],
  ['ja-JP', 'ja'],
  ['zh-TW', 'zh'],
]) {
  test.describe(() => {
    test.use({ locale });

    test(`a ${locale} phone gets ${language}, even before the page’s script`, async ({ page }) => {
      const words = await wordsOf(language);
      let release;
      const held = new Promise((resolve) => {
        release = resolve;
      });
      await page.route('**/assets/index-*.js', (route) => held.then(() => route.continue()));
      await page.goto('./?n=1158', { waitUntil: 'commit' });
      await expectFormIn(page, words);
      await expect(page.getByRole('navigation')).toHaveCount(0);
      release();
      await expect(verdict(page)).toContainText(words.verdict.notInOrder);
      await expectFormIn(page, words);
    });
  });
}

test.describe('on a Japanese phone', () => {
  test.use({ locale: 'ja-JP' });

  test('a chosen language holds at once, and is remembered', { tag: '@main' }, async ({ page }) => {
    const japanese = await wordsOf('ja');
    await page.goto('./?n=1234');
    await tap(page, japanese.form.solve);
    await expect(page.getByText(japanese.answers.otherWays)).toBeVisible();
    await openRules(page);
    await page.getByLabel('English').tap();
    await tap(page, 'Done');
    await expectFormIn(page, english);
    await expect(page.locator('#view, header, footer').filter({ hasText: /[ぁ-鿿]/ })).toHaveCount(
      0,
    );

    await page.reload();
    await expect(verdict(page)).toContainText('Yes, 7 ways');
    await openRules(page);
    await page.getByLabel('Same as the phone').tap();
    await expectSpoken(page, 'ja');
  });
});

for (const language of Object.keys(languages)) {
  const words = await wordsOf(language);

  test.describe(`a message in ${language}`, () => {
    test.use({ locale: words.locale });

    test('opens its puzzle when pasted, in the reader’s language', async ({ page }) => {
      await catchShares(page);
      await page.goto('./?n=1158&t=17&ops=add+subtract+multiply+join&use=some&steps=positive');
      await tap(page, words.share.challenge);
      const { text, url } = await page.evaluate(() => shared);
      expect(text).toContain(words.share.rules('').slice(0, 3));

      const friend = await page.context().browser().newPage({ locale: 'en-GB' });
      await friend.goto('./');
      await expect(friend.getByRole('navigation')).toBeVisible();
      await field(friend).focus();
      await friend.keyboard.insertText(`${text}\n${url}`);
      await expect(friend.getByText('Make 17')).toBeVisible();
      await tap(friend, 'Start');
      await expect(tiles(friend)).toHaveText([...'1158']);
      await friend.close();
    });
  });
}
