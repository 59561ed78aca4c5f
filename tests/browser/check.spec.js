import { expect, test } from '@playwright/test';
import {
  answers,
  button,
  doubleTap,
  group,
  link,
  quickTaps,
  tap,
  verdict,
} from './support/player.js';
import { answerField, merge, tiles, typeAnswer } from './support/rounds.js';

const count = (page) => page.locator('.count');

async function openTiles(page, query) {
  await page.goto(`./?${query}&view=check`);
  await tap(page, 'Use tiles');
}

test('two tiles become one that shows its exact value, and undo parts them', {
  tag: '@main',
}, async ({ page }) => {
  await page.goto('./?n=1158');
  await link(page, 'Check an answer').tap();
  await tap(page, 'Use tiles');
  await merge(page, 1, '÷', 2);
  await expect(tiles(page)).toHaveText([/^1$/, /^1\/5/, /^8$/]);
  await merge(page, '+', 3);
  await tap(page, 'Undo');
  await expect(tiles(page)).toHaveCount(3);
  await merge(page, 0, '−', 2, 3, '÷', 2);
  await expect(verdict(page)).toContainText('a new way');
  await expect(count(page)).toHaveText('1 found, none left');
  await expect(tiles(page)).toHaveText([...'1158']);
});

test('a dead end, and a target reached too soon, say so', async ({ page }) => {
  await openTiles(page, 'n=2561');
  await merge(page, 0, '×', 1);
  await expect(verdict(page)).toContainText('you must use every number');
  await merge(page, '+', 2, '+', 3);
  await expect(verdict(page)).toContainText('That makes 17, not 10.');
  await tap(page, 'Start over');
  await expect(tiles(page)).toHaveCount(4);
});

for (const [rule, query, taps, why] of [
  ['the order', 'order=keep', [0, '+', 2], /order|next to|neighbour/],
  ['whole steps', 'steps=whole', [1, '÷', 2], /whole/],
  ['dividing by zero', '', [1, '÷', 0], /zero|0/],
]) {
  test(`a step against ${rule} is refused with the reason`, async ({ page }) => {
    await openTiles(page, `n=0235&${query}`);
    await merge(page, ...taps);
    await expect(verdict(page)).toHaveAttribute('data-refused', 'true');
    await expect(verdict(page)).toContainText(why);
    await expect(tiles(page)).toHaveCount(4);
  });
}

test('the keys are the operators in force, one-sided and joining ones too', async ({ page }) => {
  await openTiles(page, 'n=1232&t=16&ops=add+factorial+negate+join');
  await expect(group(page, 'Signs').getByRole('button')).toHaveCount(4);
  await merge(page, 0, 'Join digits', 1, 2, 'Factorials', '+', 1, 3, 'Minus in front', '+', 1);
  await expect(answers(page)).toHaveCount(1);
});

test('two quick taps on a sign make two moves', async ({ page }) => {
  await openTiles(page, 'n=3125&ops=add+factorial');
  await merge(page, 0);
  await doubleTap(page, button(page, 'Factorials'));
  await merge(page, '+', 1);
  await expect(tiles(page)).toHaveText(['721', '2', '5']);
});

test('three quick taps on Undo undo three moves', async ({ page }) => {
  await openTiles(page, 'n=123456');
  await merge(page, 0, '+', 1, '+', 2, '+', 3, '+', 4);
  await expect(tiles(page)).toHaveText(['15', '6']);
  await quickTaps(page, button(page, 'Undo'), 3);
  await expect(tiles(page)).toHaveText([...'33456']);
});

test('where numbers may be left out, tiles go on past the target', async ({ page }) => {
  await openTiles(page, 'n=2951&use=some');
  await merge(page, 1, '+', 3);
  await expect(answers(page)).toHaveText(['9 + 1']);
  await merge(page, '÷', 0, '+', 2);
  await expect(answers(page)).toHaveText(['9 + 1', '(9 + 1) ÷ 2 + 5']);
  await expect(tiles(page)).toHaveCount(4);
});

test('a keyboard merges too', async ({ page }) => {
  await openTiles(page, 'n=1158');
  await expect(tiles(page)).toHaveCount(4);
  await page.keyboard.type('8+5');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('1/51-18/4');
  await expect(answers(page)).toHaveText(['8 ÷ (1 − 1 ÷ 5)']);
});

test('a typed answer that fails says why, and marks the place', async ({ page }) => {
  await page.goto('./?n=1234&view=check');
  await typeAnswer(page, '1+2+3*4');
  await expect(verdict(page)).toContainText('That makes 15');
  await typeAnswer(page, '1+2+7');
  await expect(page.locator('mark')).toHaveText('7');
  await typeAnswer(page, '<b>1</b>+2+3+4');
  await expect(page.locator('.place')).toHaveText('<b>1</b>+2+3+4');
  await answerField(page).fill('1+2');
  await expect(verdict(page)).toContainText('= 3');
});

test('Enter judges a one-line answer, right or wrong', async ({ page }) => {
  await page.goto('./?n=1234&view=check');
  for (const [text, said] of [
    ['1+2+3*4', 'That makes 15'],
    ['1+2*3+4=10', 'That makes 11'],
    ['1+2+3+4=10', 'a new way'],
  ]) {
    await answerField(page).fill(text);
    await expect(verdict(page)).toContainText(/^= \d/);
    await answerField(page).press('Enter');
    await expect(verdict(page)).toContainText(said);
  }
  await expect(answerField(page)).toHaveValue('');
});

test('an Enter that only confirms IME text judges nothing', async ({ page }) => {
  await page.goto('./?n=1234&view=check');
  await answerField(page).fill('1+2+3*4');
  await expect(verdict(page)).toContainText('= 15');
  for (const confirming of [{ isComposing: true }, { keyCode: 229 }]) {
    await answerField(page).dispatchEvent('keydown', { key: 'Enter', ...confirming });
    await expect(verdict(page)).toHaveAttribute('data-refused', 'false');
  }
  await answerField(page).dispatchEvent('keydown', { key: 'Enter', keyCode: 13 });
  await expect(verdict(page)).toHaveAttribute('data-refused', 'true');
});

test('a working is typed a step a line', async ({ page }) => {
  await page.goto('./?n=1234&view=check');
  await expect(answerField(page)).toBeFocused();
  await page.keyboard.type('3x4=12\n12-2=10\n10x1=10');
  await tap(page, 'Check');
  await expect(answers(page)).toHaveCount(1);
});

test('each idea counts once, however it is given, and how many are left stays in view', async ({
  page,
}) => {
  await openTiles(page, 'n=1234');
  await expect(count(page)).toHaveText('0 found, 7 left');
  await merge(page, 3, '+', 2, '+', 1, '+', 0);
  await expect(count(page)).toHaveText('1 found, 6 left');
  await typeAnswer(page, '(1+3)+(2+4)');
  await expect(verdict(page)).toContainText('found that one already');
  await expect(count(page)).toHaveText('1 found, 6 left');
  await answerField(page).fill('3x4-2x1');
  await answerField(page).press('Enter');
  await expect(count(page)).toHaveText('2 found, 5 left');
});

test('ideas and moves survive a reload, and reach a second tab', async ({ page, context }) => {
  await openTiles(page, 'n=1234');
  await merge(page, 0, '+', 1, '+', 2, '+', 3);
  await expect(answers(page)).toHaveCount(1);
  await merge(page, 2, '×', 3);
  await expect(tiles(page)).toHaveCount(3);
  await page.reload();
  await expect(tiles(page)).toHaveText(['1', '2', '12']);
  const other = await context.newPage();
  await other.goto(page.url());
  await merge(other, 3, '−', 1, '×', 0);
  await expect(answers(page)).toHaveCount(2);
  await expect(tiles(page)).toHaveCount(4);
});

test('with no numbers, the view says what it needs', async ({ page }) => {
  await page.goto('./?view=check');
  await expect(page.getByText('enter your numbers first')).toBeVisible();
});
