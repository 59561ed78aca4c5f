// A player who does things at random, beside a model of what they should see. SEED picks other walks.

import { isDeepStrictEqual as same } from 'node:util';
import { expect, test } from '@playwright/test';
import {
  button,
  choose,
  closeRules,
  field,
  link,
  notice,
  openMore,
  openRules,
  savedSetup,
  tab,
  tap,
  targetField,
  verdict,
} from './support/player.js';
import { solver } from './support/rounds.js';

const STEPS = 50;
const NAMES = { make10: 'Make 10', 24: '24', krypto: 'Krypto' };
const games = Object.fromEntries(solver.games().map((game) => [game.id, game]));
const keepsTarget = (game) => games[game].targetChoice === 'fixed';
const firstTarget = (game) => (keepsTarget(game) ? `${games[game].target}` : '');

const toggled = (operator) => (rules) => ({
  operators: solver
    .operators()
    .map(({ name }) => name)
    .filter((it) => rules.operators.includes(it) !== (it === operator)),
});
const switches = {
  'Keep the order': (rules) => ({ inOrder: !rules.inOrder }),
  'Use every number': (rules) => ({ useAll: !rules.useAll }),
  Divide: toggled('divide'),
};
const linkRules = {
  '': {},
  '&order=keep': { inOrder: true },
  '&use=some': { useAll: false },
  '&ops=add+multiply': { operators: ['add', 'multiply'] },
};

/** What one phone has saved. */
class Phone {
  game = 'make10';
  rules = Object.fromEntries(Object.keys(NAMES).map((game) => [game, games[game].rules]));
  entries = {};
}

/** One tab: its visit, its history, and `now`, the game, rules, numbers and target on screen. */
class Screen {
  /** What a link with no numbers has set, where that is not what the player would have had. */
  link;
  typedTargets = {};
  entries = {};
  history = new Map();

  constructor(page, phone) {
    Object.assign(this, { page, phone });
    this.now = this.own();
  }

  typedTarget(game) {
    return this.typedTargets[game] ?? firstTarget(game);
  }

  /** The player's own setup, with nothing entered. */
  own(game = this.link?.game ?? this.phone.game) {
    const { rules = this.phone.rules[game], target = this.typedTarget(game) } =
      this.link?.game === game ? this.link : {};
    return { game, rules, target, text: '' };
  }

  get hasOwnRules() {
    const { game, rules } = this.own();
    return this.now.game === game && same(this.now.rules, rules);
  }

  get hasSavedRules() {
    return this.hasOwnRules && this.now.game === this.phone.game && !this.link?.rules;
  }

  get puzzle() {
    const { game, text, target, rules } = this.now;
    const numbers = text.split(' ').map(Number);
    return text && target ? { game, numbers, target: Number(target), rules } : undefined;
  }

  followLink({ game, rules, target }) {
    const link = {
      game,
      rules: same(rules, this.phone.rules[game]) ? undefined : rules,
      target: keepsTarget(game) && target !== this.typedTarget(game) ? target : undefined,
    };
    this.link = game !== this.phone.game || link.rules || link.target ? link : undefined;
  }

  /** A puzzle that is left under the player's own rules comes back under their latest ones. */
  entry(game) {
    const entry = this.entries[game] ?? this.phone.entries[game];
    return { ...this.own(game), ...(entry?.text && entry) };
  }

  /** The puzzle on screen is its game's. Other rules or another target last for the visit. */
  keepEntry() {
    const { game, rules, ...entry } = this.now;
    const hasOtherRules = !same(rules, this.own(game).rules);
    this.entries[game] = hasOtherRules ? { ...entry, rules } : entry;
    const hasOtherTarget = keepsTarget(game) && entry.target !== firstTarget(game);
    if (!hasOtherRules && !hasOtherTarget) this.phone.entries[game] = entry;
  }

  /** Which of the game, the target and the rules the notice must name. */
  differences() {
    const { phone, link } = this;
    const { game, target, rules } = this.now;
    const ofPuzzle = {
      game: game !== this.own().game,
      target: keepsTarget(game) && target !== this.own(game).target,
      rules: !same(rules, this.own(game).rules),
    };
    if (!link || Object.values(ofPuzzle).includes(true)) return ofPuzzle;
    return {
      game: game !== phone.game,
      target: !!link.target,
      rules: !same(rules, phone.rules[game]),
    };
  }

  historyKey() {
    return this.page.evaluate(() => navigation.currentEntry.key);
  }

  /** With nothing entered or changed, the address is the bare page, which names no setup. */
  async remember() {
    const { game, text, target } = this.now;
    const isBare = !text && target === firstTarget(game) && this.hasOwnRules && !this.link;
    this.history.set(await this.historyKey(), isBare ? undefined : { ...this.now });
  }

  async recall() {
    this.now = { ...(this.history.get(await this.historyKey()) ?? this.own()) };
  }
}

async function expectAsModelled(screen) {
  const { page, phone, now, puzzle } = screen;
  const textOf = async (locator) => (await locator.allTextContents()).join('');
  const [said, headline, rulesLine, saved] = await Promise.all([
    textOf(notice(page)),
    textOf(verdict(page).getByRole('heading')),
    textOf(page.locator('.rules-line')),
    savedSetup(page),
  ]);
  expect(saved.game ?? 'make10').toBe(phone.game);
  for (const game of Object.keys(NAMES)) {
    expect(saved.rules[game] ?? games[game].rules).toEqual(phone.rules[game]);
  }
  expect([await field(page).inputValue(), await targetField(page).inputValue()]).toEqual([
    now.text,
    now.target,
  ]);
  expect({
    game: said.includes(`Playing ${NAMES[now.game]} `),
    target: said.includes(`Making ${now.target} `),
    rules: said.includes('only:'),
  }).toEqual(screen.differences());
  expect(!!said).toBe(Object.values(screen.differences()).includes(true));
  if (!puzzle) return expect(headline).toBe('');

  const { operators, inOrder, useAll } = puzzle.rules;
  expect(['÷', 'keeping their order', 'every number'].map((it) => rulesLine.includes(it))).toEqual([
    operators.includes('divide'),
    inOrder,
    useAll,
  ]);
  const headlines = {
    solved: /^Yes/,
    impossible: `${puzzle.target} is impossible`,
    undecided: 'Not sure',
  };
  expect(headline).toMatch(headlines[solver.solve(puzzle, { limit: 0 }).verdict]);
}

/** Each action does one thing to the page, and the same to the model. */
function actionsOn(screen, below) {
  const { page, phone, now, puzzle } = screen;
  const oneOf = (list) => list[below(list.length)];
  const hand = (game) => Array.from({ length: games[game].count }, () => 1 + below(9)).join(' ');
  const isOwnGame = now.game === screen.own().game;

  async function target() {
    screen.now.target = `${1 + below(25)}`;
    const { game, target } = screen.now;
    if (game === screen.own().game && keepsTarget(game)) {
      screen.typedTargets[game] = target;
      if (screen.link) screen.followLink({ ...screen.own(), target });
    }
    await targetField(page).fill(target);
  }
  /** New numbers are played the player's way, but a correction keeps a round or another game. */
  async function enter(textFor, isCorrection) {
    const stays = isCorrection && !(isOwnGame && keepsTarget(now.game));
    const setup = stays ? now : screen.own();
    screen.now = { ...setup, text: textFor(setup.game) };
    await field(page).fill(screen.now.text);
    if (!screen.now.target) await target();
  }
  const otherThan = (digit) => `${(Number(digit) % 9) + 1}`;
  async function type() {
    const unlikeTheLast = (game) =>
      otherThan(now.text[0]) + hand(game).slice(1, -1) + otherThan(now.text.at(-1));
    await (now.text ? enter(unlikeTheLast, false) : enter(hand, true));
  }
  async function switchGame() {
    phone.game = oneOf(Object.keys(NAMES).filter((it) => it !== now.game));
    screen.link = undefined;
    screen.now = screen.entry(phone.game);
    await choose(page, NAMES[phone.game]);
  }
  async function back() {
    await page.goBack();
    while (page.url().includes('view=daily')) {
      await expect(button(page, 'Play Easy')).toBeVisible();
      await page.goBack();
    }
    if (page.url() === 'about:blank') await page.goto('./');
    await screen.recall();
  }
  return [
    type,
    type,
    target,
    switchGame,
    switchGame,
    back,
    back,
    async function correct() {
      if (now.text) await enter(() => now.text.replace(/\d$/, otherThan), true);
    },
    async function reload() {
      await page.reload();
      await screen.recall();
    },
    async function clear() {
      if (!now.text) return;
      screen.now = screen.own();
      await tap(page, 'Clear');
    },
    async function lookAtDaily() {
      const { game } = screen.own();
      await tab(page, 'Daily').tap();
      await expect(page).toHaveURL(`./?game=${game}&view=daily`);
      await expect(button(page, 'Play Easy')).toBeVisible();
      if (below(2)) return back();
      await tab(page, 'Solve').tap();
      if (!now.text) screen.now = screen.own();
    },
    async function solve() {
      if (puzzle) await tap(page, 'Solve');
    },
    async function tryOtherRules() {
      if (!puzzle || puzzle.numbers.length > 4) return;
      const rescue =
        solver.solve(puzzle, { limit: 0 }).verdict === 'impossible' && solver.rescue(puzzle);
      if (!rescue) return;
      now.rules = rescue.rules;
      await page.getByRole('button', { name: 'Try it with' }).tap();
    },
    async function lookAtTargets() {
      if (!puzzle) return;
      await openMore(page, 'See what else they make');
      await link(page, 'Back').tap();
      await expect(button(page, 'Solve')).toBeVisible();
    },
    async function switchRule() {
      const [name, change] = oneOf(Object.entries(switches));
      const rules = { ...now.rules, ...change(now.rules) };
      if (screen.hasSavedRules) phone.rules[now.game] = rules;
      else if (screen.hasOwnRules) screen.followLink({ ...screen.own(), rules });
      now.rules = rules;
      await choose(page, name);
    },
    async function keepRules() {
      if (screen.hasSavedRules) return;
      phone.game = now.game;
      phone.rules[now.game] = now.rules;
      screen.link = undefined;
      if (keepsTarget(now.game)) screen.typedTargets[now.game] = now.target;
      await openRules(page);
      await tap(page, 'Keep these');
      await closeRules(page);
    },
    async function openLink() {
      const game = oneOf(Object.keys(NAMES));
      const [query, house] = oneOf(Object.entries(linkRules));
      const rules = { ...games[game].rules, ...house };
      if (!below(3)) {
        screen.now = { game, rules, text: '', target: firstTarget(game) };
        screen.followLink(screen.now);
        // A link to the address that is open would only reload it.
        await page.goto(`./?game=${game}${query}&from=chat`);
        return;
      }
      const entry = { game, text: hand(game), target: oneOf(['10', '24']), rules };
      screen.now = entry;
      await page.goto(`./?n=${entry.text}&t=${entry.target}&game=${game}${query}&from=chat`);
    },
  ];
}

test.use({ serviceWorkers: 'block' });

for (const walk of [1, 2]) {
  const seed = Number(process.env.SEED ?? 0) + walk;
  test(`walk ${seed}: the verdict, the notice, the numbers and what is saved are all true`, async ({
    context,
  }) => {
    test.slow();
    let state = seed * 7919;
    const below = (count) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    const phone = new Phone();
    const screens = [];
    for (const _ of [1, 2]) {
      const screen = new Screen(await context.newPage(), phone);
      await screen.page.goto('./');
      await screen.remember();
      screens.unshift(screen);
    }
    const check = (screen) =>
      expect(() => expectAsModelled(screen)).toPass({ intervals: [30, 100], timeout: 20_000 });
    async function otherTab() {
      // Any write of the other tab's would reset these fields, and the model does not count writes.
      if (!screens[0].now.text && !screens[0].hasOwnRules) return;
      const [screen] = screens.reverse();
      await screen.page.bringToFront();
      await check(screen);
      // Its numbers are now the last that were on screen.
      await screen.remember();
      await screen.page.reload();
    }

    for (let step = 0; step < STEPS; step++) {
      const actions = [...actionsOn(screens[0], below), otherTab];
      const act = actions[below(actions.length)];
      await test.step(`${step}: ${act.name}`, async () => {
        await act();
        const [screen, other] = screens;
        screen.keepEntry();
        // A puzzle keeps its rules, but empty fields follow what the other tab has saved.
        if (!other.now.text && !other.hasOwnRules) other.now = other.own();
        await expect(link(screen.page, 'Practice')).toBeVisible();
        await check(screen);
        await screen.remember();
      });
    }
  });
}
