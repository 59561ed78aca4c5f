import { expect, test } from '@playwright/test';
import {
  answers,
  button,
  checkAnswer,
  group,
  items,
  link,
  tap,
  verdict,
} from './support/player.js';

const answer = (page) => page.getByLabel('Your answer');
const running = (page) => page.locator('.running');

test('the keypad enters an answer, with undo and the running value', async ({ page }) => {
  await page.goto('./?n=6127');
  await link(page, 'Check').tap();
  await tap(page, 6, 'minus', 1, 'times', 7);
  await expect(running(page)).toContainText('= −1');
  await expect(button(page, '7')).toBeDisabled();
  await tap(page, 'Undo', 'Undo');
  await expect(running(page)).toContainText('= 5');
  await tap(page, 'Clear', 'Undo', 'minus', 2, 'plus', 7, 'Check');
  await expect(answer(page)).toHaveValue('6−1−2+7');
  await expect(verdict(page)).toContainText('That’s way 1 of');
});

test('a key goes in at the caret', async ({ page }) => {
  await page.goto('./?n=1234&view=check');
  await answer(page).fill('1+2)×3');
  await answer(page).press('Home');
  await tap(page, 'open bracket');
  await expect(answer(page)).toHaveValue('(1+2)×3');
});

test('the keypad has only the operators in force', async ({ page }) => {
  await page.goto('./?n=1234&view=check&ops=add+factorial+negate+join');
  await expect(group(page, 'Operators').locator('[aria-hidden]')).toHaveText([...'+!−()']);
});

test('a rejection says why, and marks the place', async ({ page }) => {
  await page.goto('./?n=1234&view=check');
  await checkAnswer(page, '1+2+3*4');
  await expect(verdict(page)).toContainText('That makes 15');
  await checkAnswer(page, '1+2+7');
  await expect(page.locator('mark')).toHaveText('7');
  await checkAnswer(page, '<b>1</b>+2+3+4');
  await expect(page.locator('.place')).toHaveText('<b>1</b>+2+3+4');
  await answer(page).fill('1+2');
  await expect(verdict(page)).toHaveText('');
});

test('each idea counts once, however it is spelt', async ({ page }) => {
  await page.goto('./?n=1234&view=check');
  await checkAnswer(page, '4+3+2+1');
  await expect(verdict(page)).toContainText('That’s way 1 of 7, with 6 left to find.');
  await checkAnswer(page, '(1+3)+(2+4)');
  await expect(verdict(page)).toContainText('That’s way 1 of 7, with 6 left to find.');
  await answer(page).fill('3x4-2x1');
  await answer(page).press('Enter');
  await expect(verdict(page)).toContainText('5 left to find.');
  await expect(answers(page)).toHaveText(['(1+3)+(2+4)', '3x4-2x1']);
});

test('going back for a hint loses no idea, draft or earlier hint', async ({ page }) => {
  await page.goto('./?n=1234');
  await tap(page, 'Hint');
  await link(page, 'Check').tap();
  await checkAnswer(page, '4+3+2+1');
  await expect(answers(page)).toHaveCount(1);
  await tap(page, 'Clear', 3, 'times');
  await link(page, 'Back').tap();
  await expect(items(page, 'Hints')).toHaveCount(1);
  await link(page, 'Check').tap();
  await expect(answers(page)).toHaveText(['4+3+2+1']);
  await expect(answer(page)).toHaveValue('3×');
});

test('with no numbers, the view says what it needs', async ({ page }) => {
  await page.goto('./?view=check');
  await expect(page.getByText('enter your numbers first')).toBeVisible();
});
