// What real phones and their browsers do: quick taps, a keypad, turning sideways, translating.

import { expect, test } from '@playwright/test';
import { writeClaims } from '../../web/src/challenge/claims.ts';
import { setLocale } from '../../web/src/words/format.ts';
import { languages } from '../../web/src/words/languages.ts';
import {
  answers,
  button,
  choice,
  closeRules,
  field,
  group,
  hintButton,
  items,
  openRules,
  pick,
  problem,
  tab,
  tap,
  targetField,
  verdict,
} from './support/player.js';
import {
  dealt,
  giveUp,
  merge,
  result,
  setHidden,
  setTime,
  stored,
  tapsFor,
  tiles,
  timer,
} from './support/rounds.js';
import { wordsOf } from './support/views.js';

/** Taps one spot at a pace, whatever is there by then. Playwright's own tap would wait for it. */
async function rawTaps(page, control, count, pace) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const start = Date.now();
  for (let tapped = 0; tapped < count; tapped++) {
    await page.waitForTimeout(Math.max(0, start + tapped * pace - Date.now()));
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
}

const bottomOf = async (locator) => {
  const { y, height } = await locator.boundingBox();
  return y + height;
};

test.use({ viewport: { width: 320, height: 568 }, serviceWorkers: 'block' });

test('keys take every tap, at every pace from 80 to 400 ms', async ({ page }) => {
  for (const pace of [80, 120, 160, 200, 250, 300, 350, 400]) {
    await page.goto('./?game=countdown');
    await pick(page, 25, 50, 75, 100, 3, 6);
    await rawTaps(page, button(group(page, 'The target’s digits'), '9'), 3, pace);
    await expect(targetField(page), `${pace} ms`).toHaveValue('999');

    await page.goto('./?game=24');
    await rawTaps(page, button(group(page, 'Pick a number'), '8'), 4, pace);
    await expect(items(page, 'Your numbers'), `${pace} ms`).toHaveText([...'8888']);
  }
});

test('no run of taps on Hint shows the answer, and it says how many are left', async ({ page }) => {
  await page.goto('./?n=1158');
  await hintButton(page).tap();
  await expect(hintButton(page)).toHaveText('Hint 2 left');
  await rawTaps(page, hintButton(page), 6, 100);
  await expect(hintButton(page)).toHaveText('Hint none left');
  await expect(answers(page)).toHaveCount(0);

  await page.goto('./?n=3478&view=play');
  await rawTaps(page, hintButton(page), 8, 100);
  await expect(items(page, 'Hints')).toHaveCount(3);
  await expect(items(page, 'Hints').last()).toBeInViewport();
  await expect(result(page)).toBeHidden();
});

test('no run of taps on More or on Give up gives up', async ({ page }) => {
  await page.goto('./?n=3478&view=play');
  await rawTaps(page, button(page, 'More'), 5, 100);
  await rawTaps(page, button(page, 'Give up'), 4, 100);
  await expect(tiles(page)).toHaveCount(4);
  await expect(result(page)).toBeHidden();
});

for (const language of Object.keys(languages)) {
  const words = await wordsOf(language);

  test.describe(`in ${language}`, () => {
    test.use({ locale: words.locale, viewport: { width: 375, height: 667 } });

    test('the field, Solve and the verdict stay still, above the keypad', async ({ page }) => {
      setLocale(words.locale);
      await page.goto('./');
      const solve = button(page, words.form.solve);
      await expect(tab(page, words.views.daily)).toBeVisible();
      const boxes = () => Promise.all([field(page), solve].map((it) => it.boundingBox()));
      const before = await boxes();
      for (const [text, last] of [
        ['1158', words.verdict.notInOrder],
        ['2257', words.verdict.butYes(['root'])],
      ]) {
        await field(page).tap();
        for (const digit of text) {
          await page.keyboard.type(digit);
          expect(await boxes()).toEqual(before);
        }
        await expect(verdict(page)).toContainText(last);
        expect(await bottomOf(verdict(page))).toBeLessThanOrEqual(280);
      }
      await field(page).fill('6,127');
      await expect(problem(page)).not.toBeEmpty();
      expect(await boxes()).toEqual(before);
      await expect(field(page)).toBeFocused();
    });
  });
}

test('the keyboard key and the Solve tab both lead to typing over the number', async ({ page }) => {
  await page.goto('./');
  await field(page).fill('6127');
  await tap(page, 'Full keyboard');
  await page.keyboard.type('D1234');
  await expect(field(page)).toHaveValue('D1234');

  await tap(page, 'Solve');
  await answers(page).nth(6).scrollIntoViewIfNeeded();
  await tab(page, 'Solve').tap();
  await expect(field(page)).toBeInViewport({ ratio: 1 });
  await page.keyboard.type('1158');
  await expect(field(page)).toHaveValue('1158');
});

/** Whether the whole of it is on screen, with nothing on top. */
async function expectInReach(locator) {
  await expect(locator).toBeInViewport({ ratio: 1 });
  const isUncovered = (it) => {
    const { x, width, bottom } = it.getBoundingClientRect();
    return it.contains(document.elementFromPoint(x + width / 2, bottom - 3));
  };
  expect(await locator.evaluate(isUncovered)).toBe(true);
}

for (const viewport of [
  { width: 844, height: 340 },
  { width: 1440, height: 900 },
]) {
  test(`at ${viewport.width}×${viewport.height} nothing hides the verdict, and a round’s keys are together`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto('./?n=1158');
    for (const it of [
      verdict(page).getByRole('heading'),
      button(page, 'Solve'),
      tab(page, 'Daily'),
    ]) {
      await expectInReach(it);
    }
    await page.goto('./?game=countdown&view=practice');
    for (const it of [tiles(page).first(), button(page, 'Add'), button(page, 'Undo')]) {
      await expectInReach(it);
    }
    const [hand, signs] = [
      await group(page, 'Tiles').boundingBox(),
      await group(page, 'Signs').boundingBox(),
    ];
    expect(Math.abs(signs.x - hand.x)).toBeLessThan(20);
    expect(signs.y - hand.y - hand.height).toBeLessThan(44);
  });
}

/** Does as Chrome's translator does: wraps a copy of each text that it is allowed to change. */
const translate = (page) =>
  page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter((it) => it.parentElement.translate && it.data.trim())) {
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    }
  });

test('numbers, the verdict and the clock stay true on a translated page', async ({ page }) => {
  await setTime(page, '2027-03-01T12:00');
  await page.goto('./');
  await field(page).fill('1234');
  await expect(verdict(page)).toContainText('Yes, 7 ways');
  await translate(page);
  await field(page).fill('1111');
  await expect(items(page, 'Your numbers')).toHaveText([...'1111']);
  await expect(verdict(page).getByRole('heading')).toHaveText('10 is impossible');

  // What does not change is left to the translator, and a redraw does not double it.
  await openRules(page);
  await expect(page.getByRole('dialog')).toBeVisible();
  await translate(page);
  await choice(page, 'Keep the order').tap();
  await expect(page.locator('.rules-line')).toContainText('keeping their order');
  await expect(page.getByRole('dialog').getByRole('heading').locator('font')).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText('Games & rules');
  await expect(page.locator('nav a')).toHaveText(['Solve', 'Daily', 'Practice', 'Record']);

  await page.goto('./?n=1234&view=play');
  await dealt(page);
  await translate(page);
  await merge(page, 0, '+', 1);
  await setTime(page, '2027-03-01T12:00:07');
  await expect(tiles(page)).toHaveText([...'334']);
  await expect(timer(page)).toHaveText('0:07');
});

test('the screen is kept on while a clock runs, and again after the page was hidden', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { held: true, release: () => Object.assign(lock, { held: false }) };
      locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => locks.map((it) => it.held));
  await page.goto('./?n=1234&view=play');
  await expect.poll(held).toEqual([true]);
  await page.evaluate(() => locks[0].release());
  await setHidden(page, true);
  await setHidden(page, false);
  await expect.poll(held).toEqual([false, true]);
  await giveUp(page);
  await expect.poll(held).toEqual([false, false]);
});

test('“Copied” arrives in a live region that was already there', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await page.addInitScript(() => delete Navigator.prototype.share);
  await page.goto('./?n=1158');
  await expect(button(page, 'Challenge a friend')).toBeVisible();
  const regions = await page.evaluateHandle(() => [...document.querySelectorAll('[aria-live]')]);
  await tap(page, 'Challenge a friend');
  await expect
    .poll(() => regions.evaluate((all) => all.map((it) => it.textContent)))
    .toContain('Copied. Paste it into any chat.');
});

test('no clock runs behind the settings', async ({ page }) => {
  await setTime(page, '2027-03-01T12:00:00');
  await page.goto('./?view=practice');
  await dealt(page);
  await openRules(page);
  await choice(page, '24').tap();
  await expect.poll(() => stored(page, 'rounds')).toHaveLength(2);
  await setTime(page, '2027-03-01T12:00:05');
  await closeRules(page);
  await dealt(page, '24');
  await setTime(page, '2027-03-01T12:00:07');
  await expect(timer(page)).toHaveText('0:02');
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
  { width: 844, height: 340 },
]) {
  test(`at ${viewport.width}×${viewport.height} a double tap skips no result, and takes no hint`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await setTime(page, '2027-03-01T12:00');
    const finishTwice = async (...taps) => {
      await merge(page, ...taps.slice(0, -1));
      await rawTaps(page, group(page, 'Tiles').locator('> *').nth(taps.at(-1)), 2, 200);
      await expect(page.locator('.ways')).toBeVisible();
      await expect(result(page)).toBeVisible();
    };
    const friend = writeClaims([{ seconds: 9, hints: 0, answer: '6+7-2-1' }]);
    await page.goto(`./?n=6127&view=play&vs=${friend}`);
    await tap(page, 'Start');
    await finishTwice(0, '+', 3, '−', 2, '−', 1);
    await rawTaps(page, button(page, 'Next puzzle'), 2, 200);
    await expect(hintButton(page)).toHaveText('Hint 3 left');

    await tab(page, 'Daily').tap();
    await tap(page, 'Play Easy');
    await finishTwice(...tapsFor(await dealt(page)));
    await rawTaps(page, button(page, 'Play Medium'), 2, 200);
    await expect(hintButton(page)).toHaveText('Hint 3 left');
  });
}

test('a round’s menu closes on a tap outside it, and on Escape', async ({ page }) => {
  await page.goto('./?n=1234&view=play');
  await merge(page, 0, '+', 1);
  for (const leave of [
    () => page.locator('.rules-line').tap(),
    () => page.keyboard.press('Escape'),
  ]) {
    await tap(page, 'More');
    await expect(button(page, 'Give up')).toBeVisible();
    await leave();
    await expect(button(page, 'Give up')).toBeHidden();
  }
  await expect(tiles(page)).toHaveCount(3);
});
