import { expect, test } from '@playwright/test';
import {
  answers,
  button,
  choose,
  doubleTap,
  field,
  group,
  hintButton,
  items,
  pick,
  savedSetup,
  solve,
  tap,
  targetField,
  verdict,
} from './support/player.js';

test.beforeEach(({ page }) => page.goto('./'));

test('the next carriage replaces the last, and a second tap mends a digit', async ({ page }) => {
  await solve(page, '1158');
  await expect(answers(page)).toHaveCount(1);
  await field(page).tap();
  await page.keyboard.type('0000');
  await expect(verdict(page)).toContainText('10 is impossible');

  const selected = () => field(page).evaluate((it) => it.selectionEnd - it.selectionStart);
  await field(page).click();
  expect(await selected()).toBe(4);
  await field(page).click({ position: { x: 5, y: 20 } });
  await expect.poll(selected).toBe(0);
});

for (const [name, input, before, after] of [
  ['target', targetField, '24', '0'],
  ['numbers', field, '123', '1158'],
]) {
  test(`one tap and typing replaces the ${name}, time after time`, async ({ page }) => {
    const typeOver = async (text) => {
      await input(page).tap();
      await page.keyboard.type(text);
      await expect(input(page)).toHaveValue(text);
    };
    await expect(field(page)).toBeFocused();
    await typeOver(before);
    await typeOver(after);
    await tap(page, 'Full keyboard');
    await typeOver(before);
    await page.keyboard.press('Enter');
    await typeOver(after);
  });
}

for (const [text, digits] of [
  ['12-34', '1234'],
  ['D61 27', '6127'],
  ['3 3 8 8 = 24', '3388'],
]) {
  test(`"${text}" is typed with no error on the way`, async ({ page }) => {
    await field(page).fill('1158');
    await tap(page, 'Hint', 'Clear', 'Full keyboard');
    await expect(field(page)).toHaveAttribute('inputmode', 'text');
    await page.locator('#problem').evaluate((problem) => {
      window.errors = [];
      new MutationObserver(() => errors.push(problem.textContent)).observe(problem, {
        childList: true,
      });
    });
    // At a person's pace, so that the solver judges each text on the way.
    await page.keyboard.type(text, { delay: 80 });
    await expect(items(page, 'Your numbers')).toHaveText([...digits]);
    await expect(verdict(page)).toContainText('Yes');
    expect(await page.evaluate(() => errors)).toEqual([]);
  });
}

test('the keyboard key serves the target too', async ({ page }) => {
  await targetField(page).tap();
  await tap(page, 'Full keyboard');
  await expect(targetField(page)).toBeFocused();
  await expect(targetField(page)).toHaveAttribute('inputmode', 'text');
  await page.keyboard.type('-10');
  await expect(targetField(page)).toHaveValue('-10');
});

test('Clear is one tap with half a hand', async ({ page }) => {
  await choose(page, '24');
  await pick(page, 3, 8);
  await tap(page, 'Clear');
  await expect(field(page)).toHaveValue('');
});

test.describe('a double tap', () => {
  test('picks a pair of cards, and on the last card shows no answer', async ({ page }) => {
    await choose(page, '24');
    const card = (number) => button(group(page, 'Pick a number'), number);
    await doubleTap(page, card('3'));
    await pick(page, 8);
    await expect(items(page, 'Your numbers')).toHaveText(['3', '3', '8']);
    await doubleTap(page, card('8'));
    await expect(page).toHaveURL(/\?n=3\+3\+8\+8&t=24&game=24/);
    await expect(page.locator('.rules-line')).toBeVisible();
    await expect(answers(page)).toHaveCount(0);
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  test('opens the settings, and neither closes them nor changes a rule', async ({ page }) => {
    await field(page).fill('1158');
    await expect(button(page, 'Hint')).toBeVisible();
    await doubleTap(page, page.getByRole('banner').getByRole('button'));
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await savedSetup(page)).toEqual({ rules: {} });
  });
});

for (const viewport of [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
]) {
  test(`at ${viewport.width}, what a tap brings is in view, with the focus`, async ({ page }) => {
    const expectSeen = async (brought) => {
      await expect(brought).toBeInViewport({ ratio: 0.95 });
      await expect(page.locator('body')).not.toBeFocused();
    };
    await page.setViewportSize(viewport);
    await field(page).fill('1158');
    const next = hintButton(page);
    for (let taken = 0; await next.isEnabled(); taken++) {
      await next.tap();
      await expectSeen(items(page, 'Hints').nth(taken));
    }
    await tap(page, 'Solve');
    await expectSeen(answers(page));

    await field(page).fill('0034');
    await tap(page, 'Show me how');
    await expectSeen(answers(page).last());
    await answers(page).last().tap();
    await expectSeen(items(page, 'Steps').last());
    await tap(page, 'Try it with factorials');
    await expectSeen(verdict(page).getByRole('heading', { name: 'Yes' }));

    await choose(page, 'Krypto');
    await pick(page, 25);
    await expectSeen(button(page, '25'));
  });
}
