import { expect, test } from '@playwright/test';
import {
  answers,
  button,
  choose,
  field,
  group,
  items,
  openRules,
  solve,
  tap,
  targetField,
  verdict,
} from './support/player.js';

const pick = (page, ...numbers) => tap(group(page, 'Pick a number'), ...numbers);

test.beforeEach(({ page }) => page.goto('./'));

test('Make 10: keeping the order turns a yes into a helpful no', async ({ page }) => {
  await field(page).fill('1158');
  await choose(page, 'Keep the order');
  await expect(verdict(page)).toContainText('No, it can’t make 10');
  await expect(verdict(page)).toContainText('but yes with');
  await expect(page.getByText('+ − × ÷, in order, fractions allowed')).toBeVisible();
});

test('24: cards up to the king are picked with no keyboard', async ({ page }) => {
  await choose(page, '24');
  await expect(field(page)).toHaveAttribute('inputmode', 'none');
  await pick(page, 12);
  await expect(items(page, 'Your numbers')).toHaveText(['12']);
  await pick(page, 13, 11, 9);
  await tap(page, 'Take one back');
  await pick(page, 1);
  await expect(items(page, 'Your numbers')).toHaveText(['12', '13', '11', '1']);
  await expect(targetField(page)).toHaveValue('24');
  await expect(verdict(page)).toContainText('Yes');
  await tap(page, 'Solve', 'Clear');
  await expect(items(page, 'Your numbers')).toHaveCount(0);
});

test('24: a lone queen is not misread as 1 and 2', async ({ page }) => {
  await choose(page, '24');
  await pick(page, 12, 3);
  await tap(page, 'Take one back', 'Solve');
  await expect(field(page)).toHaveAttribute('aria-invalid', 'true');
  await expect(items(page, 'Your numbers')).toHaveText(['12']);
});

test('24: digits typed in a run stay separate cards under the picker', async ({ page }) => {
  await field(page).fill('115');
  await choose(page, '24');
  await pick(page, 7);
  await expect(items(page, 'Your numbers')).toHaveText(['1', '1', '5', '7']);

  await field(page).fill('3388');
  await expect(items(page, 'Your numbers')).toHaveText(['3', '3', '8', '8']);
  await tap(page, 'Take one back');
  await expect(items(page, 'Your numbers')).toHaveText(['3', '3', '8']);
});

test('a new game brings its own target, though the text had one', async ({ page }) => {
  await field(page).fill('3 3 8 8 = 22');
  await choose(page, '24');
  await expect(field(page)).toHaveValue('3 3 8 8');
  await expect(targetField(page)).toHaveValue('24');
});

test('Countdown: tiles make 952 in 2 ways, and 340 only with fractions', async ({ page }) => {
  await choose(page, 'Countdown');
  await pick(page, 25);
  await expect(button(page, '25')).toBeDisabled();
  await pick(page, 50, 75, 100, 3, 6);
  await targetField(page).fill('952');
  await expect(verdict(page)).toContainText('Yes, 2 ways');

  await targetField(page).fill('340');
  await expect(verdict(page)).toContainText('but yes with fractions');
  await expect(verdict(page)).toContainText('The closest is 339.');
});

test('Krypto: the sixth card is the target', async ({ page }) => {
  await choose(page, 'Krypto');
  await pick(page, 1, 3, 7, 1, 8);
  await expect(page.getByText('Now pick the target card.')).toBeVisible();
  await expect(verdict(page)).toBeEmpty();
  await pick(page, 20);
  await expect(targetField(page)).toHaveValue('20');
  await tap(page, 'Solve');
  await expect(answers(page).first()).toHaveText('1 + 3 + 7 + 1 + 8');
});

test('Krypto: typing the target serves as well as picking it', async ({ page }) => {
  await choose(page, 'Krypto');
  await pick(page, 1, 3, 7, 1, 8);
  await targetField(page).fill('20');
  await expect(verdict(page)).toContainText('Yes');
});

test('Ticket 100: six digits in order, joined', async ({ page }) => {
  await choose(page, 'Ticket 100');
  await solve(page, '123456');
  await expect(verdict(page)).toContainText('Yes');
  await expect(targetField(page)).toHaveValue('100');
  await expect(answers(page).first()).toHaveText(/^\D*1\D*2\D*3\D*4\D*5\D*6\D*$/);
  await expect(page.getByText('join, in order').first()).toBeVisible();
});

test('Four fours: the fours are there, and every operator is on', async ({ page }) => {
  await choose(page, 'Four fours');
  await expect(field(page)).toHaveValue('4444');
  await targetField(page).fill('19');
  await tap(page, 'Solve');
  await expect(answers(page).first()).toContainText('4!');
});

test('a no names the smallest change, and one tap shows it', async ({ page }) => {
  await field(page).fill('0034');
  await expect(verdict(page)).toContainText('Not with + − × ÷, but yes with a factorial.');
  await expect(verdict(page)).toContainText('The closest is 12.');
  await expect(answers(page)).toHaveCount(0);
  await tap(page, 'Show me how');
  await expect(answers(page)).toContainText(['3!', '×']);
  await answers(page).first().tap();
  await expect(items(page, 'Steps')).toContainText(['3! = 6']);
});

test('a no that needs two changes names both', async ({ page }) => {
  await page.goto('./?n=1158&ops=divide+subtract&steps=positive&order=keep&t=10');
  await expect(verdict(page)).toContainText(/but yes with [^,]+(, [^,]+)* and [^,]+\./);
});

test('a no under powers states the bound on steps', async ({ page }) => {
  await choose(page, 'Powers');
  await field(page).fill('0000');
  await expect(verdict(page)).toContainText('Not even with every operator');
  await expect(verdict(page)).toContainText('within 10^18');
});

test('with every operator off, the verdict is still a sentence', async ({ page }) => {
  await page.goto('./?n=1234&ops=');
  await expect(verdict(page)).toContainText('Not with no operators, but yes with adding.');
});

test('house rules go back to the standard in one tap', async ({ page }) => {
  await field(page).fill('0034');
  await choose(page, 'Factorials');
  await expect(verdict(page)).toContainText('Yes');
  await openRules(page);
  await tap(page, 'Back to the standard rules', 'Done');
  await expect(verdict(page)).toContainText('No, it can’t');
  await expect(page).toHaveURL('./?n=0034&t=10');
});

test('a count that is cut says so, and more come on demand', async ({ page }) => {
  await solve(page, '1 2 3 4 5 6 7');
  await expect(verdict(page)).toContainText('Yes, at least 200 ways');
  await tap(page, 'Show 188 more');
  await expect(answers(page)).toHaveCount(200);
  await tap(page, 'Look for more');
  await expect(answers(page).nth(200)).toBeVisible({ timeout: 20_000 });
});
