import { expect } from '@playwright/test';
import {
  answers,
  button,
  checkAnswer,
  field,
  items,
  link,
  openRules,
  problem,
  solve,
  tap,
  verdict,
} from './player.js';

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
    await checkAnswer(page, '1+1+5+3');
    await expect(page.locator('mark')).toHaveText('3');
  },
  async targets(page) {
    await type1158(page);
    await link(page, 'Targets').tap();
    await expect(button(page, '10, yes')).toBeVisible();
  },
  async practice(page) {
    await link(page, 'Practice').tap();
    await expect(items(page, 'Your numbers')).toHaveCount(4);
  },
  async map(page) {
    await link(page, 'Map').tap();
    await expect(items(page, 'The hardest')).toHaveCount(10);
  },
};
