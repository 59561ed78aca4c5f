import { expect, test } from '@playwright/test';
import {
  answers,
  button,
  choice,
  choose,
  field,
  group,
  items,
  link,
  notice,
  openMore,
  openRules,
  pick,
  savedSetup,
  solve,
  tap,
  targetField,
  verdict,
} from './support/player.js';
import { merge, result, solver, typeAnswer } from './support/rounds.js';

const rulesLine = (page) => page.locator('.rules-line');

test.beforeEach(({ page }) => page.goto('./'));

test('Make 10: keeping the order turns a yes into a helpful no', async ({ page }) => {
  await field(page).fill('1158');
  await choose(page, 'Keep the order');
  await expect(verdict(page)).toContainText('10 is impossible');
  await expect(verdict(page)).toContainText('It becomes possible with');
  await expect(rulesLine(page)).toContainText(
    'Use every number once, keeping their order, with + − × ÷. Fractions are fine.',
  );
});

test('24: cards up to the king are picked with no keyboard', { tag: '@main' }, async ({ page }) => {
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
  await choose(page, '24');
  await field(page).fill('358');
  // The cards are hidden while their text shows.
  await expect(page.locator('#tiles li')).toHaveText(['3', '5', '8', '']);
  await pick(page, 7);
  await expect(items(page, 'Your numbers')).toHaveText(['3', '5', '8', '7']);
});

test('24: picture cards wear their letters, and Solve keeps the picker', async ({ page }) => {
  await choose(page, '24');
  await pick(page, 1, 11, 12);
  await expect(items(page, 'Your numbers')).toHaveCount(3);
  const letters = await items(page, 'Your numbers').evaluateAll((cards) =>
    cards.map((card) => getComputedStyle(card, '::before').content),
  );
  expect(letters).toEqual(['"A"', '"J"', '"Q"']);
  await tap(page, 'Solve');
  await expect(verdict(page)).toContainText('That’s for the 3 numbers 1, 11 and 12.');
  await pick(page, 13);
  await expect(items(page, 'Your numbers')).toHaveCount(4);
});

test('the first screen says that there are other games', async ({ page }) => {
  await expect(page.getByRole('banner').getByRole('button')).toHaveText('Games & rules');
});

test('each game has its own label, and keeps its own numbers', async ({ page }) => {
  await solve(page, '1058');
  await choose(page, '24');
  await expect(field(page)).toHaveAccessibleName('Your four cards');
  await expect(field(page)).toHaveValue('');
  await pick(page, 10, 5);
  await choose(page, 'Countdown', 'Make 10');
  await expect(field(page)).toHaveValue('1058');
  await expect(verdict(page)).toContainText('10 is impossible');
  await choose(page, '24');
  await expect(items(page, 'Your numbers')).toHaveText(['10', '5']);
});

const typeTarget = (page, digits) => tap(group(page, 'The target’s digits'), ...digits);

test('Countdown: two rounds, with nothing given away until Solve', { tag: '@main' }, async ({
  page,
}) => {
  const start = link(page, 'Play the 30-second round');
  await choose(page, 'Countdown');
  await pick(page, 25);
  await expect(button(page, '25')).toBeDisabled();
  await pick(page, 50, 75, 100, 3, 6);
  await typeTarget(page, '95');
  await expect(start).toBeHidden();
  await typeTarget(page, '2');
  await expect(start).toBeVisible();
  await expect(page.locator('#view')).toHaveText(
    /^Play the 30-second round\s*Or tap Solve for the answer\.(Ready offline)?$/,
  );
  await tap(page, 'Solve');
  await expect(verdict(page)).toContainText('Yes, 2 ways');
  await expect(page.locator('.lines > span').last()).toContainText('= 952');
  await tap(page, 'More');
  await expect(page.locator('.more a')).toHaveText(['See what else they make']);

  await tap(page, 'Next round');
  await pick(page, 25, 50, 75, 100, 3, 6);
  await typeTarget(page, '340');
  await expect(start).toBeVisible();
  await expect(verdict(page)).toBeEmpty();
  await tap(page, 'Solve');
  await expect(verdict(page)).toHaveText(/^340 is impossible\s+The closest is 339\./);
  await expect(page.getByRole('button', { name: 'Try it with' })).toHaveCount(0);
  await openRules(page);
  await expect(choice(page, 'Divide')).toHaveCount(1);
  await expect(choice(page, 'Factorials')).toHaveCount(0);
});

test('Countdown: the tiles appear once, picked or typed', async ({ page }) => {
  const seen = (locator) => locator.evaluate((it) => it.checkVisibility({ opacityProperty: true }));
  const shown = async () => [await seen(page.locator('#tiles')), await seen(field(page))];
  await choose(page, 'Countdown');
  await pick(page, 25, 3, 7, 2, 2, 9);
  await expect(items(page, 'Your numbers')).toHaveCount(6);
  expect(await shown()).toEqual([true, false]);
  await field(page).fill('50 75 4 9 2 8');
  expect(await shown()).toEqual([false, true]);
});

test('Countdown: Backspace takes back the last thing entered', async ({ page }) => {
  await choose(page, 'Countdown');
  await pick(page, 25, 3, 7, 2, 2, 9);
  await typeTarget(page, '915');
  await tap(page, 'Take one back');
  await expect(targetField(page)).toHaveValue('91');
  await expect(items(page, 'Your numbers')).toHaveCount(6);
  await tap(page, 'Take one back', 'Take one back', 'Take one back');
  await expect(items(page, 'Your numbers')).toHaveCount(5);

  await field(page).fill('50 75 4 9 2 8 613');
  await expect(targetField(page)).toHaveValue('613');
  await tap(page, 'Take one back');
  await expect(targetField(page)).toHaveValue('61');
  await expect(items(page, 'Your numbers')).toHaveCount(6);
});

test('Countdown: a seventh number is the target', async ({ page }) => {
  await choose(page, 'Countdown');
  await field(page).fill('50 75 4 9 2 8 613');
  await expect(targetField(page)).toHaveValue('613');
  await targetField(page).fill('614');
  await expect(field(page)).toHaveValue('50 75 4 9 2 8');
});

test('Krypto: two rounds, each with its own target card', async ({ page }) => {
  await choose(page, 'Krypto');
  for (const [hand, target] of [
    [[1, 3, 7, 1, 8], 20],
    [[7, 7, 7, 7, 4], 4],
  ]) {
    await pick(page, ...hand);
    await expect(page.getByText('Now pick the target card.')).toBeVisible();
    await expect(verdict(page)).toBeEmpty();
    await pick(page, target);
    await tap(page, 'Solve');
    await expect(verdict(page)).toContainText('Yes');
    await expect(targetField(page)).toHaveValue(`${target}`);
    await tap(page, 'Next round');
  }
});

test('Krypto: the target card is taken back first, and survives a reload and Back', async ({
  page,
}) => {
  await choose(page, 'Krypto');
  await pick(page, 1, 3, 7, 1, 8);
  await page.reload();
  await expect(page.getByText('Now pick the target card.')).toBeVisible();
  await pick(page, 20);
  await tap(page, 'Take one back');
  await pick(page, 9);
  await page.reload();
  await openMore(page, 'See what else they make');
  await page.goBack();
  await expect(items(page, 'Your numbers')).toHaveText(['1', '3', '7', '1', '8']);
  await expect(targetField(page)).toHaveValue('9');
});

test('Krypto: a negative step is refused, unless a link asks for whole steps', async ({ page }) => {
  const puzzle = './?n=1+3+7+8+1&t=1&game=krypto&view=check';
  await page.goto(puzzle);
  await typeAnswer(page, '(1-3)*(7-8)-1');
  await expect(verdict(page)).toContainText('1 − 3 goes below zero');
  await page.goto(`${puzzle}&steps=whole`);
  await typeAnswer(page, '(1-3)*(7-8)-1');
  await expect(verdict(page)).toContainText('Right');
});

test('Ticket 100: 124693 needs the minus in front, which a link can take away', async ({
  page,
}) => {
  await choose(page, 'Ticket 100');
  await field(page).fill('124693');
  await expect(verdict(page)).toContainText('Yes');
  await page.goto('./?n=124693&game=ticket100&ops=add,subtract,multiply,divide,join');
  await expect(verdict(page)).toContainText('100 is impossible');
  await expect(notice(page)).toHaveText('Rules for this puzzle only: no minus signs in front.');
});

test('every game offers "Keep the order"', async ({ page }) => {
  await openRules(page);
  const games = group(page, 'Game').getByRole('radio');
  for (const [index, { rules }] of solver.games().entries()) {
    await games.nth(index).check();
    await expect(choice(page, 'Keep the order')).toBeChecked({ checked: rules.inOrder });
  }
});

test('24: it can be played in a fixed order', async ({ page }) => {
  await choose(page, '24', 'Keep the order');
  await pick(page, 3, 3, 8, 8);
  await expect(verdict(page)).toContainText('24 is impossible');
  await tap(page, 'Clear');
  await pick(page, 8, 3, 8, 3);
  await link(page, 'Play it').tap();
  await merge(page, 0, '÷', 3);
  await expect(verdict(page)).toHaveAttribute('data-refused', 'true');
  await merge(page, 2, '÷', 3, 1, '−', 3, 0, '÷', 3);
  await expect(result(page)).toContainText('Solved');
});

test('24: two rounds', async ({ page }) => {
  await choose(page, '24');
  await pick(page, 3, 3, 8, 8);
  await tap(page, 'Solve');
  await expect(answers(page).first()).toHaveText('8 ÷ (3 − 8 ÷ 3)');
  await tap(page, 'Next round');
  await pick(page, 1, 1, 1, 1);
  await expect(verdict(page)).toContainText('24 is impossible');
});

// The keyboard here stands for the phone's number pad, which a tap on the plate brings up.
for (const [game, ...rounds] of [
  ['Make 10', ['1158', 'Yes, 1 way'], ['0000', '10 is impossible']],
  ['Ticket 100', ['123456', 'Yes'], ['000000', '100 is impossible']],
  ['Four fours', ['2027', 'Yes'], ['0000', '10 is impossible']],
]) {
  test(`${game}: two rounds, the second typed over the first`, async ({ page }) => {
    await choose(page, game);
    if (game === 'Four fours') await expect(verdict(page)).toContainText('Yes');
    for (const [digits, said] of rounds) {
      await field(page).tap();
      await page.keyboard.type(digits);
      await tap(page, 'Solve');
      await expect(field(page)).toHaveValue(digits);
      await expect(verdict(page)).toContainText(said);
    }
  });
}

test('Four fours: opens with 4444, reaches 73, and leaves Make 10’s rules', async ({ page }) => {
  await choose(page, 'Four fours');
  await expect(field(page)).toHaveValue('4444');
  await targetField(page).fill('73');
  await expect(verdict(page)).toContainText('Yes');
  expect((await savedSetup(page)).rules).toEqual({});
});

test('a level is judged by the standards of its game', async ({ page }) => {
  const game = solver.games().find(({ id }) => id === 'fourfours');
  const levelIn = (id, target) =>
    solver.rate({ numbers: game.opening, target, rules: game.rules, game: id }).level;
  const target = [...Array(101).keys()].find(
    (it) => levelIn(game.id, it) !== levelIn('make10', it),
  );
  await page.goto(`./?n=4444&t=${target}&game=fourfours`);
  await expect(verdict(page)).toContainText(levelIn(game.id, target), { ignoreCase: true });
});

test('Ticket 100: six digits in order, joined', async ({ page }) => {
  await choose(page, 'Ticket 100');
  await solve(page, '123456');
  await expect(verdict(page)).toContainText('Yes');
  await expect(targetField(page)).toHaveValue('100');
  await expect(answers(page).first()).toHaveText(/^\D*1\D*2\D*3\D*4\D*5\D*6\D*$/);
  await expect(rulesLine(page)).toContainText(/keeping their order.*joined digits/);
});

test('a no names the smallest change, and one tap shows it', async ({ page }) => {
  await field(page).fill('0034');
  await expect(verdict(page)).toContainText(
    'The closest whole number is 12. It becomes possible with a factorial.',
  );
  await expect(answers(page)).toHaveCount(0);
  await tap(page, 'Show me how');
  await expect(answers(page)).toContainText(['3!', '×']);
  await answers(page).first().tap();
  await expect(items(page, 'Steps')).toContainText(['3! = 6']);
});

test('a no that needs two changes names both', async ({ page }) => {
  await page.goto('./?n=1158&ops=divide+subtract&steps=positive&order=keep&t=10');
  await expect(verdict(page)).toContainText(/It becomes possible with [^,]+(, [^,]+)* and [^,]+\./);
});

test('with every operator off, the verdict is still a sentence', async ({ page }) => {
  await page.goto('./?n=1234&ops=');
  await expect(verdict(page)).toContainText('It becomes possible with adding.');
  await expect(rulesLine(page)).toContainText('with no signs at all');
});

test('house rules go back to the standard in one tap', async ({ page }) => {
  await field(page).fill('0034');
  await choose(page, 'Factorials');
  await expect(verdict(page)).toContainText('Yes');
  await openRules(page);
  await tap(page, 'Back to the standard rules', 'Done');
  await expect(verdict(page)).toContainText('10 is impossible');
  await expect(page).toHaveURL('./?n=0034&t=10');
});

test('a no names its operators, and keeps the bound on steps for the detail', async ({ page }) => {
  await choose(page, 'Powers');
  await field(page).fill('0034');
  await expect(rulesLine(page)).toContainText('+ − × ÷ and powers');
  await expect(page.getByRole('main')).not.toContainText('10^18');
  await tap(page, 'More');
  await expect(page.getByText(/past 10\^18/)).toBeVisible();
});

test('after a no, one tap tries the rescuing rule on this carriage, unspoiled', async ({
  page,
}) => {
  await solve(page, '0034');
  await tap(page, 'Try it with factorials');
  await expect(verdict(page)).toContainText('Yes');
  await expect(answers(page)).toHaveCount(0);
  await field(page).fill('0043');
  await expect(verdict(page)).toContainText('10 is impossible');
  expect((await savedSetup(page)).rules).toEqual({});
});

test('a count that is cut says so, and more come a page at a time', async ({ page }) => {
  await solve(page, '1 2 3 4 5 6 7');
  await expect(verdict(page)).toContainText('Yes, at least 200 ways');
  await tap(page, 'Show 188 more');
  await expect(page.locator('.ideas .answer')).toHaveCount(199);
  await tap(page, 'Look for more');
  await expect(button(page, 'Show 200 more')).toBeVisible();
  await expect(page.locator('.ideas .answer')).toHaveCount(399);
});
