import { expect } from '@playwright/test';
import {
  answers,
  button,
  expectAccessible,
  field,
  group,
  items,
  link,
  openRules,
  problem,
  solve,
  tap,
  verdict,
} from './player.js';
import { dealt, giveUp, merge, mergeAnswer, result, tiles, typeAnswer } from './rounds.js';

/** 1 + 2 + 3 + 4, in 42 seconds. Links like it are out, so it must stay readable. */
const FRIENDS_RESULT = 'ao669zua360tp17l90853xrgawf5cgt';

async function type1158(page) {
  await field(page).fill('1158');
  await expect(verdict(page)).toContainText('not in order');
}

/** How to reach each view from the first screen, waiting until the solver has filled it. */
export const views = {
  'first screen': (page) => expect(link(page, 'Map')).toBeVisible(),
  async 'bad input'(page) {
    await solve(page, '61O7');
    await expect(problem(page)).toContainText('O');
  },
  async answers(page) {
    await solve(page, '1234');
    await expect(answers(page)).toHaveCount(7);
  },
  async 'a no'(page) {
    await solve(page, '0034');
    await expect(answers(page)).toHaveCount(2);
  },
  async rules(page) {
    await openRules(page);
    await expect(page.getByRole('dialog')).toBeVisible();
  },
  async picker(page) {
    await openRules(page);
    await page.getByLabel('Countdown').tap();
    await tap(page, 'Done', 100, 75);
    await expect(button(page, '75')).toBeDisabled();
  },
  async hints(page) {
    await type1158(page);
    await tap(page, 'Hint');
    await expect(items(page, 'Hints')).toHaveText([/fraction/]);
  },
  async steps(page) {
    await solve(page, '1158');
    await answers(page).tap();
    await page.getByText('How the solver sees it').tap();
    await expect(items(page, 'Postfix')).toHaveCount(7);
    await expect(items(page, 'Spellings').first()).toBeVisible();
  },
  async check(page) {
    await type1158(page);
    await link(page, 'Check').tap();
    await typeAnswer(page, '1+1+5+3');
    await expect(page.locator('mark')).toHaveText('3');
  },
  async targets(page) {
    await type1158(page);
    await link(page, 'Targets').tap();
    await expect(button(page, '10, yes')).toBeVisible();
  },
  async practice(page) {
    await link(page, 'Practice').tap();
    await expect(button(page, 'Start')).toBeVisible();
  },
  async 'a round'(page) {
    await type1158(page);
    await link(page, 'Play').tap();
    await merge(page, 0, '÷', 2, '+');
    await tap(page, 'Hint', 'Give up');
    await expect(button(page, 'Keep trying')).toBeVisible();
  },
  async 'a Countdown round'(page) {
    await page.goto(new URL('?game=countdown&view=practice', page.url()).href);
    await tap(page, 'Easy');
    await tap(group(page, 'Large tiles'), 4);
    await expect(tiles(page).filter({ hasText: '100' })).toBeVisible();
  },
  async 'a result beside a friend’s'(page) {
    await page.goto(new URL(`?n=1234&view=play&vs=${FRIENDS_RESULT}`, page.url()).href);
    await tap(page, 'Start');
    await mergeAnswer(page, await dealt(page), '3*4-2*1');
    await expect(answers(page)).toHaveCount(2);
  },
  async record(page) {
    await link(page, 'Practice').tap();
    await tap(page, 'Easy');
    for (let round = 0; round < 5; round++) {
      await (round ? mergeAnswer(page, await dealt(page)) : giveUp(page));
      await expect(result(page)).toBeVisible();
      await tap(page, 'Next puzzle');
    }
    await link(page, 'Your record').tap();
    await expect(page.getByRole('row')).toHaveText([/4 of 5/]);
  },
  async 'every target’s answer'(page) {
    await views.targets(page);
    await tap(page, 'List every answer');
    await expect(button(page, 'Print')).toBeEnabled();
  },
  async 'a near miss'(page) {
    await page.goto(new URL('?n=25+50+75+100+3+6&t=340&game=countdown', page.url()).href);
    await tap(page, 'Show me how');
    await expect(page.locator('.lines')).toBeVisible();
  },
  async 'a link’s cards and rules'(page) {
    await page.goto(new URL('?n=1+11+12&game=24', page.url()).href);
    await expect(button(page, '13')).toBeVisible();
    await expectAccessible(page);
    await openRules(page);
    await expect(button(page, 'Use mine')).toBeVisible();
  },
  async map(page) {
    await link(page, 'Map').tap();
    await expect(items(page, 'The hardest')).toHaveCount(10);
  },
};
