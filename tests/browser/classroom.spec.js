// Sheets and their keys, on screen and in print.

import { expect, test } from '@playwright/test';
import { extractText, getDocumentProxy } from 'unpdf';
import { button, choose, items, link, tap } from './support/player.js';
import { solver } from './support/rounds.js';

const POINTS_PER_MM = 72 / 25.4;

async function pdfOf(page, format) {
  await expect(page.locator('.actions .primary')).toBeEnabled();
  return getDocumentProxy(new Uint8Array(await page.pdf({ format })));
}

/** The text of each printed page. */
const printed = async (page, format) => (await extractText(await pdfOf(page, format))).text;

/** How far above the foot of the first printed page each row with an "=" stands, in mm. */
async function writingLines(page, format) {
  const { items } = await (await (await pdfOf(page, format)).getPage(1)).getTextContent();
  const heights = items.filter(({ str }) => str.startsWith('=')).map((it) => it.transform[5]);
  return [...new Set(heights)].map((it) => it / POINTS_PER_MM).sort((one, other) => one - other);
}

const openChoices = (page) => page.locator('.crumb').tap();
const oneLine = (text) => text.replace(/\s+/g, ' ');
const numbersIn = (text) => text.match(/\d+/g).map(Number);

test('a sheet opens from Practice, and every answer in its key is right', {
  tag: '@main',
}, async ({ page, context }) => {
  await page.goto('./?game=24&order=keep&view=practice');
  await openChoices(page);
  await page.getByRole('button', { name: /^Hard/, pressed: false }).tap();
  await link(page, 'Print a worksheet').tap();
  await expect(items(page, 'Puzzles')).toHaveCount(20);
  await expect(items(page, 'Answers')).toHaveCount(0);
  const hands = (await items(page, 'Puzzles').locator('b').allTextContents()).map(numbersIn);
  expect(new Set(hands.map(String)).size).toBe(20);

  const [sheet, ...back] = await printed(page, 'A4');
  expect(back).toEqual([]);
  expect(oneLine(sheet)).toMatch(/^24 worksheet \(Hard\) Name Make 24 from .* keeping their order/);
  expect(oneLine(sheet).match(/\d+\. [\d ]+= 24/g)).toHaveLength(20);

  await tap(page, 'Answers');
  const [key, ...rest] = await printed(page, 'A4');
  expect(rest).toEqual([]);
  expect(key).toMatch(/^Answers: 24 worksheet/);
  const lines = oneLine(key).match(/\d+\. .*?= 24/g);
  expect(lines).toHaveLength(20);
  for (const [index, line] of lines.entries()) {
    const puzzle = { game: '24', numbers: hands[index], target: 24, rules: { inOrder: true } };
    const [start, answer] = line.split(/(?<=^\d+\.(?: \d+){4}) /);
    expect(numbersIn(start)).toEqual([index + 1, ...hands[index]]);
    expect(solver.check(puzzle, answer).outcome, line).toBe('correct');
    expect(solver.rate(puzzle).level).toBe('hard');
  }

  const colleague = await (await context.browser().newContext()).newPage();
  await colleague.goto(page.url());
  await expect(items(colleague, 'Answers').locator('b')).toHaveText(
    hands.map((it) => it.join(' ')),
  );
});

test('a sheet’s link gives the same sheet whatever the reader’s own game', async ({ page }) => {
  await page.goto('./?view=practice');
  await openChoices(page);
  await link(page, 'Print a worksheet').tap();
  await expect(items(page, 'Puzzles')).toHaveCount(20);
  const [address, puzzles] = [page.url(), await items(page, 'Puzzles').allTextContents()];
  await page.goto('./');
  await choose(page, 'Krypto');
  await page.goto(address);
  await expect(items(page, 'Puzzles')).toHaveText(puzzles);
  await tap(page, 'New sheet');
  await expect(items(page, 'Puzzles')).not.toHaveText(puzzles);
});

test('a sheet says when the game has fewer puzzles than it holds', async ({ page }) => {
  await page.goto('./?view=sheet&t=36&ops=add&seed=1');
  await expect(page.getByText('This game has only 1 puzzle like that.')).toBeVisible();
  await expect(items(page, 'Puzzles').locator('b')).toHaveText(['9 9 9 9']);
});

test('the Year Game’s worksheet explains itself, and stays one when a rule changes', async ({
  page,
}) => {
  await page.goto('./?game=fourfours&n=2027&view=targets');
  await tap(page, 'Worksheet');
  const [sheet] = await printed(page, 'A4');
  for (const words of ['What can these numbers make? Name', '2 0 2 7', 'Make each target below']) {
    expect(oneLine(sheet)).toContain(words);
  }
  expect(oneLine(sheet)).toMatch(/is a power.*is a square root.*is a factorial.*double factorial/);
  expect(sheet.slice(sheet.search(/^0 =/m)).match(/\d+ =/g)).toHaveLength(101);

  await choose(page, 'Double factorials');
  await expect(page.getByText('is a double factorial')).toBeHidden();
  await expect(items(page, 'Worksheet').first()).toHaveText('0 =');
  await page.reload();
  await expect(button(page, 'Worksheet')).toHaveAttribute('aria-pressed', 'true');

  await tap(page, 'All answers');
  await expect(items(page, 'All answers')).toHaveCount(101);
  expect(await printed(page, 'Letter')).toHaveLength(1);
});

for (const locale of ['en', 'ja', 'zh']) {
  test.describe(() => {
    test.use({ locale });

    test(`the fullest sheets fit A4 and Letter in ${locale}`, async ({ page }) => {
      for (const view of ['view=sheet&seed=1', 'view=targets&n=2027']) {
        for (const list of ['worksheet', 'key']) {
          await page.goto(`./?game=fourfours&${view}&list=${list}`);
          expect(await printed(page, 'A4')).toHaveLength(1);
          expect(await printed(page, 'Letter')).toHaveLength(1);
        }
      }
    });
  });
}

test('Print says what to do where a browser ignores it', async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  await page.goto('./?view=sheet&game=24&seed=1');
  await tap(page, 'Print');
  await expect(page.getByText('If nothing opens')).toBeVisible();
});

for (const [name, query, leastRowMm] of [
  ['a sheet', 'view=sheet&game=24&seed=1', 22],
  ['the Year Game’s sheet', 'view=targets&game=fourfours&n=2027&list=worksheet', 6],
]) {
  test(`${name} boxes each number, fills the page and leaves room to write`, async ({ page }) => {
    await page.goto(`./?${query}`);
    for (const format of ['A4', 'Letter']) {
      const [last, above] = await writingLines(page, format);
      expect(last).toBeLessThan(22);
      expect(above - last).toBeGreaterThan(leastRowMm);
    }
    await page.emulateMedia({ media: 'print' });
    const boxes = page.locator('.boxes').first().locator('span');
    await expect(boxes).toHaveText([/^\d+$/, /^\d+$/, /^\d+$/, /^\d+$/]);
    await expect(boxes.first()).toHaveCSS('border-left-style', 'solid');
  });
}

test('no page to print has CSS columns, which Safari prints as one', async ({ page }) => {
  await page.emulateMedia({ media: 'print' });
  for (const view of ['view=sheet&seed=1', 'view=targets&n=2027&list=key']) {
    await page.goto(`./?game=fourfours&${view}`);
    await expect(page.locator('.paper ol')).toHaveCSS('display', 'grid');
    const columns = await page
      .locator('.paper, .paper *')
      .evaluateAll((all) => [...new Set(all.map((it) => getComputedStyle(it).columns))]);
    expect(columns).toEqual([expect.stringMatching(/^auto( auto)?$/)]);
  }
});

test('Countdown’s 900 answers print in order, on seven pages', async ({ page }) => {
  await page.goto('./?game=countdown&n=25+50+75+100+3+6&t=952&view=targets&list=key');
  const pages = await printed(page, 'Letter');
  expect(pages).toHaveLength(7);
  const targets = pages.join('\n').match(/\d{3}(?= (=|Impossible))/g);
  expect(targets.map(Number)).toEqual(Array.from({ length: 900 }, (_, index) => 100 + index));
});

test('a key raises every power, and its sheet explains those of 0 and below', async ({ page }) => {
  await page.goto('./?game=fourfours&n=2027&view=targets&list=key');
  const [key] = await printed(page, 'A4');
  expect(key).not.toContain('^');
  await expect(items(page, 'All answers').nth(76).locator('sup')).toHaveText('^(−2)');
  await tap(page, 'Worksheet');
  for (const text of [key, ...(await printed(page, 'A4'))]) {
    expect(oneLine(text)).toMatch(/the power 0 gives 1.*A negative power divides/);
  }
});

test('a new sheet gives no answers away, though the last one’s key was open', async ({ page }) => {
  await page.goto('./?view=sheet&seed=1&list=key');
  await expect(items(page, 'Answers')).toHaveCount(20);
  await tap(page, 'New sheet');
  await expect(items(page, 'Puzzles').locator('.blank:empty')).toHaveCount(20);
});

test('a sheet for 24 keeps to numbers up to 10, and says so', async ({ page }) => {
  await page.goto('./?view=practice&game=24');
  await openChoices(page);
  await tap(page, 'Numbers up to 10');
  await link(page, 'Print a worksheet').tap();
  await expect(items(page, 'Puzzles')).toHaveCount(20);
  await tap(page, 'Easy');
  await expect(page.getByText('24 worksheet (Easy, numbers up to 10)')).toBeVisible();
  await expect(items(page, 'Puzzles').locator('b')).toHaveText(
    Array(20).fill(/^((\d|10)( |$)){4}$/),
  );
});

for (const view of ['sheet', 'projector']) {
  test(`a ${view} link that asks for numbers which its game lacks says so`, async ({ page }) => {
    await page.goto(`./?view=${view}&game=make10&seed=1&large=2`);
    await expect(
      page.getByText('2 numbers above 10, which is not a choice in Make 10'),
    ).toBeVisible();
    await tap(page, 'Use any numbers');
    await expect(page.locator('.questions, .projected')).toBeVisible();
  });
}
