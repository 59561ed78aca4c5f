// Walks through every view of the page, and each of its states, in any language.

import { expect } from '@playwright/test';
import { writeClaims } from '../../../web/src/challenge/claims.ts';
import english from '../../../web/src/words/en.ts';
import {
  answers,
  button,
  field,
  group,
  items,
  link,
  notice,
  openRules,
  problem,
  tab,
  tap,
} from './player.js';
import { result, simplest, timer } from './rounds.js';

export const wordsOf = async (language) =>
  (await import(`../../../web/src/words/${language}.ts`)).default;

const COUNTDOWN = 'game=countdown&n=25+50+75+100+3+6';

const visit = (page, query) => page.goto(new URL(`?${query}`, page.url()).href);
const tiles = (page, words) => group(page, words.pad.tiles).getByRole('button');
const hint = (page, words) => page.getByRole('button', { name: new RegExp(`^${words.hint}`) });
const giveUp = (page, words) =>
  tap(page, words.actions.more, words.round.giveUp, words.actions.showAnswer);

async function typeAnswer(page, words, answer) {
  await page.getByRole('textbox', { name: words.answers.yours }).fill(answer);
  await tap(page, words.pad.check);
}

async function solveDealt(page, words) {
  await expect(tiles(page, words)).toHaveCount(4);
  const numbers = (await tiles(page, words).allTextContents()).map(Number);
  await tap(page, words.actions.more, words.pad.typeIt);
  await typeAnswer(page, words, simplest({ numbers, target: 10 }));
}

/** Each starts at the first screen. `look(state, sign)` waits for the last part of a state to come. */
const walks = {
  async 'a carriage'({ page, words, look }) {
    await look('the first screen', tab(page, words.views.record));
    await field(page).fill('6§27');
    await tap(page, words.form.solve);
    await look('bad input', problem(page).getByText('§'));
    await field(page).fill('1158');
    await look('a verdict', page.getByText(words.verdict.notInOrder));
    await tap(page, words.actions.more);
    await look('more', link(page, words.actions.otherTargets));
    await tap(page, words.actions.more, words.hint);
    await expect(items(page, words.hints)).toHaveCount(1);
    await hint(page, words).tap();
    await look('hints', items(page, words.hints).nth(1));
    await tap(page, words.share.challenge);
    await look('the share message', button(page, words.share.copy));
  },

  async answers({ page, words, look }) {
    await field(page).fill('1234');
    await tap(page, words.form.solve);
    await look('answers', answers(page).nth(6));
    await answers(page).first().tap();
    await look('steps', items(page, words.steps.title).nth(2));
    await page.getByText(words.steps.postfix).tap();
    await page.getByText(words.steps.spellings).tap();
    await look('spellings and postfix', items(page, words.steps.spellings).first());
  },

  async 'a no'({ page, words, look }) {
    await field(page).fill('0034');
    await look('a no', button(page, words.actions.showMeHow));
    await tap(page, words.actions.showMeHow, words.actions.more);
    await look('the nearest things to an answer', answers(page).nth(1));
    await visit(page, `${COUNTDOWN}&t=340`);
    await tap(page, words.actions.showMeHow);
    await look('a near miss', page.locator('.lines'));
  },

  async 'the settings'({ page, words, look }) {
    await openRules(page);
    await look('the settings', page.getByRole('dialog'));
    for (const game of [24, 'krypto']) {
      await page.getByRole('radio', { name: words.games[game].summary }).tap();
      await tap(page, words.settings.done);
      await look(`the picker of ${game}`, page.getByText(words.games[game].prompt));
      await openRules(page);
    }
  },

  async 'a link'({ page, words, look }) {
    await visit(page, 'game=24&n=1+5+11+13&ops=add+subtract+multiply+power+root&order=keep');
    await expect(notice(page)).toBeVisible();
    await look('a link’s notice', button(page, words.actions.more));
    await openRules(page);
    await look('a link’s rules', button(page, words.settings.useMine));
    await visit(page, 'game=chess');
    await look('a damaged link', page.getByText(words.trouble.damagedLink));
  },

  async 'a timed round'({ page, words, look }) {
    // However long a look takes, the round's clock must not run out.
    await page.clock.setFixedTime(Date.now());
    await visit(page, 'game=countdown');
    await tap(group(page, words.keys.pickANumber), 100, 75, 50, 25);
    await look('Countdown’s tiles', items(page, words.yourNumbers).nth(3));
    await tap(group(page, words.keys.pickANumber), 3, 6);
    await look('Countdown’s target', group(page, words.keys.targetDigits));
    await tap(group(page, words.keys.targetDigits), 1, 7, 7);
    const start = link(page, words.round.startClock(30));
    await look('ready to start', start);
    await start.tap();
    await expect(timer(page)).toHaveText('0:30');
    await look('thinking', tiles(page, words).nth(5));
    await tap(page, words.actions.more, words.round.stopClock, 175);
    await look('declaring', button(page, words.round.declare('175')));
    await tap(page, words.round.declare('175'));
    await look('showing the working', page.getByText(words.round.showWorking('175')));
    await tiles(page, words).nth(0).tap();
    await tap(page, words.operators.add);
    await tiles(page, words).nth(1).tap();
    await look('the points', page.locator('.lines').nth(1));
  },

  async 'the day’s train'({ page, words, look }) {
    const { daily, grades } = words;
    await page.clock.setFixedTime('2027-03-01T12:00');
    await visit(page, 'view=daily&day=2027-02-01');
    await look('before, from an old link', notice(page));
    await tap(page, daily.play(grades.easy));
    await hint(page, words).tap();
    await look('under way', items(page, words.hints));
    await tap(page, words.actions.more);
    await look('the round’s menu', button(page, words.round.giveUp));
    await tap(page, words.round.giveUp);
    await look('giving up', button(page, words.round.keepTrying));
    await tap(page, words.round.keepTrying);
    await solveDealt(page, words);
    await look('a carriage solved', page.locator('.ways'));

    await tap(page, daily.play(grades.medium));
    await expect(tiles(page, words)).toHaveCount(4);
    await tab(page, words.views.daily).tap();
    await look('part-way, under the week', button(page, daily.goOn(grades.medium)));
    await tap(page, daily.goOn(grades.medium));
    await giveUp(page, words);
    await tap(page, daily.play(grades.hard));
    await solveDealt(page, words);
    await expect(result(page)).toBeVisible();
    await tab(page, words.views.daily).tap();
    await tap(page, daily.share);
    await look('the end, and its message', button(page, words.share.copy));
  },

  async 'practice and the record'({ page, words, look }) {
    const choices = page.locator('.crumb');
    await tab(page, words.views.practice).tap();
    await expect(choices).toContainText(/\d/);
    await choices.tap();
    await look('practice, with its choices', button(page, words.settings.done));
    await choices.tap();
    await giveUp(page, words);
    await look('a puzzle given up', answers(page).first());
    // The chart needs six times.
    for (let solved = 0; solved < 6; solved++) {
      await tap(page, words.round.next);
      await solveDealt(page, words);
      await expect(result(page)).toBeVisible();
    }
    await tab(page, words.views.record).tap();
    await expect(page.locator('.level-done')).toContainText([/\d/, /\d/, /\d/]);
    await look('the record, with its levels', page.getByRole('figure'));
    await visit(page, 'game=countdown&view=practice');
    await choices.tap();
    await look('practice at Countdown, with its choices', button(page, words.settings.done));
    await tap(page, words.settings.done);
    await look('a round of Countdown', tiles(page, words).nth(5));
  },

  async 'a challenge'({ page, words, look }) {
    const friend = { seconds: 42, hints: 1, answer: '9+7-6*1' };
    const reply = { seconds: 75, hints: 0, answer: '9+7*1-6' };
    await visit(page, `n=9761&view=play&vs=${writeClaims([reply, friend])}`);
    await tap(page, words.challenge.alreadyPlayed);
    await look('two other people’s results', page.locator('.ways'));
    await visit(page, `n=2468&view=play&vs=${writeClaims([{ ...friend, answer: '(8-6)*4+2' }])}`);
    await look('an invitation', button(page, words.round.start));
    await tap(page, words.round.start);
    await look('a time to beat', tiles(page, words).nth(3));
    await solveDealt(page, words);
    await look('side by side', page.locator('.ways'));
  },

  async 'every way'({ page, words, look }) {
    await visit(page, 'n=1234&view=check');
    await look('none found', page.locator('.count').getByText(/\d/));
    await typeAnswer(page, words, '1+2+3+5');
    await look('a wrong answer', page.locator('mark'));
    await typeAnswer(page, words, '1+2+3+4');
    await expect(page.getByText(words.finds.newWay)).toBeVisible();
    await tap(page, words.pad.useTiles);
    await look('one found, with the tiles', tiles(page, words).nth(3));
  },

  async targets({ page, words, look }) {
    await visit(page, 'n=1158&view=targets');
    await tap(page, words.targets.cell.solved(10));
    await look('the grid', answers(page));
    await tap(page, words.close, words.targets.key);
    await look('the key', items(page, words.targets.key).last());
    await tap(page, words.targets.worksheet);
    await look('the worksheet', items(page, words.targets.worksheet).last());
  },

  async 'a class'({ page, words, look }) {
    await visit(page, 'view=sheet&seed=1&ops=add+subtract+multiply+power+factorial');
    await tap(page, words.paper.key);
    await look('a sheet', items(page, words.paper.key).last());
    await visit(page, 'view=projector&seed=1');
    await expect(timer(page)).toBeVisible();
    await page.keyboard.press('a');
    await look('the projector', answers(page));
  },

  async 'the map'({ page, words, look }) {
    await field(page).fill('1158');
    await tap(page, words.actions.more);
    await link(page, words.actions.map).tap();
    await look('the map', items(page, words.map.hardest).nth(9));
  },
};

/** For each walk, a function that takes it, and calls `inspect(state)` at each of its states. */
export const views = Object.fromEntries(
  Object.entries(walks).map(([name, walk]) => [
    name,
    (page, words = english, inspect = undefined) => {
      const look = async (state, sign) => {
        await expect(sign, state).toBeVisible();
        await inspect?.(state);
      };
      return walk({ page, words, look });
    },
  ]),
);
