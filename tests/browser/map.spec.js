import { expect, test } from '@playwright/test';
import {
  answers,
  button,
  choose,
  field,
  group,
  items,
  link,
  openMore,
  tab,
  tap,
  targetField,
  verdict,
} from './support/player.js';

const chart = (page) => page.getByRole('button', { name: 'Map of all carriages' });
const cursor = (page) => group(page, 'Close-up').locator('[aria-current=true]');
const expectShare = (page, text) => expect(verdict(page)).toContainText(text);

async function pointAt(page, carriage) {
  const { x, y, width } = await page.locator('canvas').boundingBox();
  const along = (cell) => ((cell + 0.5) * width) / 100;
  return { x: x + along(carriage % 100), y: y + along(Math.floor(carriage / 100)) };
}

test.describe('the map', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('./?n=1158');
    await openMore(page, 'Map of all carriages');
    await expectShare(page, '81.47% can make 10');
  });

  test('paints each impossible carriage, and follows the rules', async ({ page }) => {
    const likeCarriage0000 = () =>
      page.locator('canvas').evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, 100, 100);
        return new Uint32Array(data.buffer).filter((pixel, _, all) => pixel === all[0]).length;
      });
    expect(await likeCarriage0000()).toBe(10_000 - 8147);
    await choose(page, 'Keep the order');
    await expectShare(page, '5,878 of the 10,000');
    expect(await likeCarriage0000()).toBe(10_000 - 5878);
  });

  test('a tap opens the carriage, and Back finds the place again', { tag: '@main' }, async ({
    page,
  }) => {
    const { x, y } = await pointAt(page, 6127);
    await page.touchscreen.tap(x, y);
    await expect(field(page)).toHaveValue('6127');
    await page.goBack();
    await expect(cursor(page)).toContainText('6127');
  });

  test('a sliding thumb moves the close-up, whose marks need no colour', async ({
    page,
    context,
  }) => {
    const touch = await context.newCDPSession(page);
    const send = (type, ...touchPoints) =>
      touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', await pointAt(page, 5050));
    await send('touchMove', await pointAt(page, 5070));
    await send('touchMove', await pointAt(page, 1157));
    // The thumb rests before it lifts: after a flick, Chromium spends the next tap on stopping it.
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: Date.now() / 1000 + 0.3,
    });
    await expect(cursor(page)).toContainText('1157');
    await expect(button(page, '1159, Impossible')).toHaveText('1159×');
    await page.getByRole('button', { name: /^1158,/ }).tap();
    await expect(verdict(page)).toContainText('Yes, 1 way');
  });

  test('arrow keys move, stop at the edge, and Enter opens', async ({ page }) => {
    for (const key of ['PageUp', 'PageUp', 'ArrowDown', 'ArrowRight', 'Enter']) {
      await chart(page).press(key);
    }
    await expect(field(page)).toHaveValue('0159');
  });

  test('a swipe up it scrolls a small screen, and leaves the close-up alone', async ({
    page,
    context,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const touch = await context.newCDPSession(page);
    const { x, y } = await pointAt(page, 5050);
    for (const [step, type] of ['touchStart', 'touchMove', 'touchMove', 'touchMove'].entries()) {
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [{ x, y: y - 40 * step }],
      });
    }
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(cursor(page)).toContainText('1158');
  });

  test('remembers its target, which is the player’s own', async ({ page }) => {
    await targetField(page).fill('24');
    await expectShare(page, '% can make 24');
    await items(page, 'The hardest').first().tap();
    await expect(field(page)).toBeVisible();
    await expect(targetField(page)).toHaveValue('24');
    await page.goBack();
    await expectShare(page, '% can make 24');
    await tab(page, 'Solve').tap();
    await field(page).fill('1158');
    await openMore(page, 'Map of all carriages');
    await page.reload();
    await expectShare(page, '% can make 24');
  });

  test('lists the hardest', async ({ page }) => {
    await items(page, 'The hardest').last().tap();
    await expect(verdict(page)).toContainText('Hard');
  });
});

for (const [text, carriage] of [
  ['D 61 27', '6127'],
  ['００４２', '0042'],
  ['1, 2, 34', '1158'],
]) {
  test(`with ${text} entered, the map opens on ${carriage}`, async ({ page }) => {
    await page.goto(`./?view=map&n=${encodeURIComponent(text)}`);
    await expect(cursor(page)).toContainText(carriage);
    await expect(chart(page)).toHaveText(carriage);
  });
}

test('the map takes a target that is typed with the carriage, and lets it change', async ({
  page,
}) => {
  await page.goto('./?view=map&n=1234%3D24');
  await expectShare(page, '% can make 24');
  await expect(targetField(page)).toHaveValue('24');
  await targetField(page).fill('12');
  await expectShare(page, '% can make 12');
  await chart(page).press('Enter');
  await expect(field(page)).toHaveValue('1234');
  await expect(targetField(page)).toHaveValue('12');
});

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [844, 340],
  [1440, 900],
]) {
  test(`the map’s axes and key need no scrolling at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto('./?view=map&n=6127');
    await expectShare(page, '81.47% can make 10');
    const axes = ['First two digits', 'Last two digits'].map((it) => page.getByText(it));
    for (const part of [...axes, chart(page), page.getByRole('list', { name: 'Key' })]) {
      await expect(part).toBeInViewport({ ratio: 1 });
      const box = await part.boundingBox();
      for (const bar of ['banner', 'navigation']) {
        const { y, height } = await page.getByRole(bar).boundingBox();
        expect(box.y >= y + height || box.y + box.height <= y, `clear of the ${bar}`).toBe(true);
      }
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
}

test.describe('Targets', () => {
  test('a tap shows that answer in place, and changes nothing else', async ({ page }) => {
    await page.goto('./?n=1111&t=10');
    await openMore(page, 'See what else they make');
    await expect(verdict(page)).toContainText('These make 5 of the targets');
    await expect(group(page, 'From 0 to 100').getByRole('button')).toHaveCount(101);
    await expect(button(page, '5, no')).toHaveText('5×');
    await tap(page, '97, no');
    await expect(page.getByText('97 is impossible')).toBeInViewport();
    await tap(page, '4, yes');
    await expect(answers(page)).toHaveText(['1 + 1 + 1 + 1']);
    await expect(answers(page)).toBeInViewport();
    await link(page, 'Back').tap();
    await expect(targetField(page)).toHaveValue('10');
  });

  test('covers 100 to 999 in Countdown', async ({ page }) => {
    await page.goto('./?n=25+50+75+100+3+6&t=952&game=countdown&view=targets');
    await expect(group(page, 'From 100 to 999').locator('> button')).toHaveCount(900);
    await expect(page.locator('[aria-label="340, no"]')).toHaveCount(1);
  });

  test('the tapped target is marked, and stays uncovered under the thumb', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto('./?n=1234&view=targets');
    for (const target of [2, 24, 13, 97, 36, 30]) {
      const cell = page.getByRole('button', { name: new RegExp(`^${target},`) });
      await cell.tap({ trial: true });
      const box = await cell.boundingBox();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      await page.touchscreen.tap(x, y);
      await expect(page.locator('.opened')).toContainText(`${target}`);
      await expect(page.locator('.targets [aria-current]')).toHaveText(new RegExp(`^${target}.$`));
      expect(await cell.boundingBox()).toEqual(box);
      await expect
        .poll(() =>
          cell.evaluate((it, at) => it.contains(document.elementFromPoint(...at)), [x, y]),
        )
        .toBe(true);
    }
  });
});
