import { expect, test } from '@playwright/test';
import {
  answers,
  button,
  field,
  hintButton,
  items,
  link,
  problem,
  solve,
  tab,
  tap,
  targetField,
  verdict,
} from './support/player.js';
import { giveUp, solver, trick } from './support/rounds.js';

test.beforeEach(({ page }) => page.goto('./'));

test('the first screen is one field, with a number pad, and Solve', async ({ page }) => {
  await expect(page.getByRole('textbox').first()).toHaveAccessibleName('Carriage number');
  await expect(field(page)).toBeFocused();
  await expect(field(page)).toHaveAttribute('inputmode', 'numeric');
  await expect(page.getByRole('main')).toMatchAriaSnapshot(`
    - button "Full keyboard"
    - button "Solve"
  `);
  await expect(page.getByRole('main').getByRole('button')).toHaveCount(2);
  await expect(targetField(page)).toHaveValue('10');
});

test('the fourth digit gives the verdict and spoils nothing', { tag: '@main' }, async ({
  page,
}) => {
  await field(page).pressSequentially('1');
  await expect(items(page, 'Your numbers')).toHaveText(['1']);
  await field(page).pressSequentially('23');
  await expect(items(page, 'Your numbers')).toHaveText(['1', '2', '3']);
  await expect(verdict(page)).toBeEmpty();
  await expect(problem(page)).toBeEmpty();

  await field(page).pressSequentially('4');
  await expect(verdict(page)).toHaveText(/^Yes, 7 ways.* The numbers can even stay in order\.\s*$/);
  const { level } = solver.rate({ numbers: [1, 2, 3, 4], target: 10 });
  await expect(verdict(page)).toContainText(level, { ignoreCase: true });
  await expect(answers(page)).toHaveCount(0);
});

test('the verdict stands above the keyboard, and the answer on the screen', async ({ page }) => {
  const keyboardTop = 844 - 336;
  await field(page).fill('1158');
  await expect(verdict(page)).toContainText('You’ll have to reorder the numbers.');
  const { y, height } = await verdict(page).boundingBox();
  expect(y + height).toBeLessThan(keyboardTop);

  await field(page).press('Enter');
  await expect(answers(page)).toHaveText(['8 ÷ (1 − 1 ÷ 5)']);
  await expect(answers(page)).toBeInViewport({ ratio: 1 });
  await expect(field(page)).not.toBeFocused();
});

test('Solve shows the simplest answer largest, then the other ideas', { tag: '@main' }, async ({
  page,
}) => {
  await solve(page, 'D6127');
  await expect(items(page, 'Your numbers')).toHaveText(['6', '1', '2', '7']);
  await expect(answers(page).first()).toHaveText('6 − 1 − 2 + 7');
  await expect(answers(page).nth(1)).toBeVisible();
  const [first, second] = await answers(page).evaluateAll((all) =>
    all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)),
  );
  expect(first).toBeGreaterThan(1.5 * second);
});

test('a verdict leads with a hint, playing, checking and sending, and the rest waits', async ({
  page,
}) => {
  const offered = page.locator('#view').locator('a, button');
  const first = ['Hint', 'Play it', 'Check an answer', 'Challenge a friend', 'More'];
  await field(page).fill('1158');
  await expect(offered).toHaveText(first);
  await tap(page, 'More');
  await expect(offered).toHaveText([...first, 'See what else they make', 'Map of all carriages']);
});

test('the tabs are one tap away, after Solve too', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(tab(page, 'Daily')).toBeInViewport({ ratio: 1 });
  await solve(page, '1234');
  await expect(answers(page)).toHaveCount(7);
  await expect(page.getByRole('navigation')).toBeInViewport({ ratio: 1 });
});

test('an answer opens to its steps, and to the rest only on request', async ({ page }) => {
  const spellings = 'The same idea, written differently';
  await solve(page, '1234');
  await answers(page).first().tap();
  await expect(items(page, 'Steps')).toContainText(['1 + 2 = 3', '3 + 3 = 6', '6 + 4 = 10']);
  await expect(items(page, spellings)).toHaveCount(0);
  await expect(items(page, 'How a computer reads it')).toHaveCount(0);
  await expect(page.locator('.workings')).not.toContainText('ways');

  await page.getByText(spellings).tap();
  await tap(page, '4 plus 3 plus 2 plus 1');
  await expect(items(page, 'Steps').first()).toContainText('4 + 3 = 7');
});

for (const [numbers, count] of [
  ['1158', 1],
  ['8111', 0],
]) {
  test(`a round of ${numbers} names ${count ? 'its' : 'no'} trick`, async ({ page }) => {
    await page.goto(`./?n=${numbers}&view=play`);
    await giveUp(page);
    // The count of ways is the last thing to be worked out.
    await expect(page.getByText('1 way to make 10')).toBeVisible();
    await expect(trick(page)).toHaveCount(count);
  });
}

test('"Ready offline" is said once', async ({ page }) => {
  const ready = page.getByText('Ready offline');
  await expect(ready).toBeVisible();
  await tab(page, 'Daily').tap();
  await expect(button(page, 'Play Easy')).toBeVisible();
  await expect(ready).toBeHidden();
  await tab(page, 'Solve').tap();
  await solve(page, '1158');
  await expect(answers(page)).toHaveCount(1);
  await expect(ready).toBeHidden();
});

test('long numbers are grouped for the eye, and copy without the commas', async ({ page }) => {
  await page.goto('./?n=1000000,+1234,+5&t=1234000005');
  await expect(items(page, 'Your numbers')).toHaveText(['1,000,000', '1234', '5']);
  await tap(page, 'Solve');
  const { seen, copied } = await answers(page).evaluate((answer) => {
    const draw = (node) =>
      node.data ?? JSON.parse(getComputedStyle(node, '::before').content) + node.textContent;
    getSelection().selectAllChildren(answer);
    return { seen: [...answer.childNodes].map(draw).join(''), copied: `${getSelection()}` };
  });
  expect([seen, copied]).toEqual(['1,000,000 × 1234 + 5', '1000000 × 1234 + 5']);
});

test('steps show real fractions, and the stack after each token', async ({ page }) => {
  await solve(page, '1158');
  await answers(page).tap();
  await expect(items(page, 'Steps')).toContainText(['1/5', '1 − 1/5 = 4/5', '8 ÷ 4/5 = 10']);
  await expect(items(page, 'Steps').last().locator('.fraction')).toHaveText('4/5');
  await page.getByText('How a computer reads it').tap();
  await expect(items(page, 'How a computer reads it').locator('b')).toContainText([...'8115÷−÷']);
  await expect(items(page, 'How a computer reads it').nth(4).locator('.stacked')).toContainText([
    '8',
    '1',
    '1/5',
  ]);
});

test('hints come one a tap, and only Solve gives the answer', { tag: '@main' }, async ({
  page,
}) => {
  const hints = solver.hints({ numbers: [1, 1, 5, 8], target: 10 });
  await field(page).fill('1158');
  for (let taken = 1; taken < hints.length; taken++) {
    await hintButton(page).tap();
    await expect(items(page, 'Hints')).toContainText(hints.slice(0, taken));
  }
  await expect(hintButton(page)).toHaveText('Hint none left');
  await expect(page.getByRole('main')).not.toContainText('8 ÷ (1 − 1 ÷ 5)');
  await tap(page, 'Solve');
  await expect(answers(page)).toHaveText(['8 ÷ (1 − 1 ÷ 5)']);

  await field(page).fill('1234');
  await expect(button(page, 'Hint')).toBeVisible();
  await expect(items(page, 'Hints')).toHaveCount(0);
});

test('an answer in order is offered when the simplest is not one', async ({ page }) => {
  await solve(page, '5972');
  const inOrder = page.locator('.board', { hasText: 'In order' });
  await expect(inOrder.locator('.answer')).toHaveText(/^\D*5\D+9\D+7\D+2\D*$/);
  await solve(page, '1234');
  await expect(verdict(page)).toContainText('stay in order');
  await expect(inOrder).toHaveCount(0);
});

test('the steps of a closest value past the largest target open', async ({ page }) => {
  await page.goto('./?n=1000000,+1000000,+2&t=1000000000000&ops=add+multiply');
  await tap(page, 'Show me how');
  await page
    .locator('.board', { hasText: 'Closest whole number: 1,000,000,000,002' })
    .locator('summary')
    .tap();
  await expect(items(page, 'Steps').last()).toContainText('= 1000000000002');
});

test('a solvable carriage is played as a round in one tap', async ({ page }) => {
  await field(page).fill('1158');
  await link(page, 'Play it').tap();
  await expect(page).toHaveURL('./?n=1158&t=10&view=play');
  await expect(button(page, 'Solve')).toHaveCount(0);
});

test('the longest target shows whole on the narrowest phone', async ({ page }) => {
  const clipped = (element) => element.scrollWidth > element.clientWidth;
  await page.setViewportSize({ width: 320, height: 568 });
  await field(page).fill('1234');
  await targetField(page).fill('-1000000000000');
  await expect(verdict(page)).toContainText('−1,000,000,000,000 is impossible');
  expect(await targetField(page).evaluate(clipped)).toBe(false);
});

test('a pasted "= 24" sets the target, until the target is edited', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('3 3 8 8 = 24'));
  await field(page).press('ControlOrMeta+V');
  await expect(targetField(page)).toHaveValue('24');
  await expect(verdict(page)).toContainText('Yes, 1 way');

  await targetField(page).fill('22');
  await expect(field(page)).toHaveValue('3388');
  await tap(page, 'Solve');
  await expect(answers(page).first()).toHaveText('3 + 3 + 8 + 8');
});

test('fewer numbers than the game has are solved on request', async ({ page }) => {
  await solve(page, '25');
  await expect(answers(page)).toHaveText(['2 × 5']);
  await expect(verdict(page)).toContainText('That’s for the 2 numbers 2 and 5.');
});

for (const text of ['', '7', '61O7', '1.5 2 3 4', '12345678901']) {
  test(`"${text}" gets a message, is kept, and leaves no stale answer`, async ({ page }) => {
    await solve(page, '1158');
    await expect(answers(page)).toHaveCount(1);
    await solve(page, text);
    await expect(field(page)).toHaveAccessibleDescription(/\w+ \w+/);
    await expect(field(page)).toHaveAttribute('aria-invalid', 'true');
    await expect(field(page)).toHaveValue(text);
    await expect(verdict(page)).toBeEmpty();
    await expect(answers(page)).toHaveCount(0);
  });
}

test('a bad target gets a message of its own', async ({ page }) => {
  await field(page).fill('1158');
  await targetField(page).fill('ten');
  await tap(page, 'Solve');
  await expect(problem(page)).not.toBeEmpty();
  await expect(targetField(page)).toHaveAttribute('aria-invalid', 'true');
  await expect(verdict(page)).toBeEmpty();
});

test('the keys beside the plate bring the full keyboard, and clear it', async ({ page }) => {
  await field(page).fill('1158');
  await tap(page, 'Full keyboard');
  await expect(field(page)).toHaveAttribute('inputmode', 'text');
  await expect(field(page)).toBeFocused();
  await tap(page, 'Clear');
  await expect(field(page)).toHaveValue('');
  await expect(field(page)).toBeFocused();
  await expect(verdict(page)).toBeEmpty();
});

test('the steps of a closest value open, though it is past 2^53', async ({ page }) => {
  await page.goto('./?n=999999+999999+999999&t=1&ops=multiply');
  await tap(page, 'Solve');
  await expect(answers(page)).toHaveCount(2);
  await answers(page).last().tap();
  await expect(items(page, 'Steps').last()).toContainText('= 999997000002999999');
});

test('a paste that cannot be read gets its message without Solve', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('1.5 2 3 4'));
  await field(page).press('ControlOrMeta+V');
  await expect(field(page)).toHaveAttribute('aria-invalid', 'true');
});

test('a second huge paste is refused like the first', async ({ page }) => {
  await expect(field(page)).toBeFocused();
  for (const _ of [1, 2]) {
    await page.keyboard.insertText('1'.repeat(2000));
    await expect(problem(page)).toContainText('too long');
  }
  await page.keyboard.type('1');
  await expect(problem(page)).toBeEmpty();
});
