// Three players do random things, beside a plain account of what each browser has seen and done.

import { expect, test, vi } from 'vitest';
import { ask, gameOf, puzzleOf, solver } from './support/device.js';
import { DAY, hint, openLink, Phone, pass, settle, usePhones } from './support/phone.js';

usePhones();

const STEPS = 200;

const game = gameOf('make10');
const puzzles = [
  ...solver.deals('make10', { count: 8, seed: 1 }),
  ...solver.deals('make10', { count: 3, seed: 1, rules: { useAll: false } }),
  ...[710, 711, 712, 713, 714].map((target) =>
    puzzleOf([100, 7, 3, 4, 9, 2], target, {}, 'countdown'),
  ),
  solver.daily('make10', '2027-03-01'),
  solver.daily('make10', '2027-03-02'),
];
const nearMisses = ['100*7+9', '100*7+9+3', '100*7+9+3+4', '100*7+9+4+2', '100*7+4'];

const answers = new Map();
function answerTo(puzzle) {
  const key = JSON.stringify(puzzle);
  if (!answers.has(key)) answers.set(key, solver.solve(puzzle, { limit: 1 }).ideas[0].text);
  return answers.get(key);
}

const handOf = ({ numbers, target }) => `${numbers.toSorted()} ${target}`;

const dayOf = (time) => Math.floor((time / 1000 - new Date(time).getTimezoneOffset() * 60) / DAY);

/** The rule of a challenge, said another way. Lower is better. */
const cost = ({ answer, peeked, distance, hints, seconds }) =>
  answer ? (peeked ? 1e9 : 0) + distance * 1e7 + hints * 1e6 + seconds : 1e10;

class Browser extends Phone {
  /** Every result that it has made or loaded, by id. */
  results = new Map();
  /** The last day on which it showed each hand's answer, and the results made soon after one. */
  shown = new Map();
  aided = new Set();
  /** Its result for each puzzle. Only a file, or a break of 14 days, may change one. */
  firsts = new Map();

  constructor(player) {
    super();
    this.player = player;
  }

  show(hand, day = dayOf(Date.now())) {
    this.shown.set(hand, Math.max(day, this.shown.get(hand) ?? day));
  }

  knows(puzzle) {
    return dayOf(Date.now()) - this.shown.get(handOf(puzzle)) < 14;
  }
}

test.each([1, 2])(
  'seed %i: no result is lost, and none is false',

  async (seed) => {
    let state = seed * 7919;
    const below = (limit) => {
      state = (state * 48271) % 2147483647;
      return state % limit;
    };
    const pick = ([...list]) => list[below(list.length)];
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) =>
      array.fill(array instanceof BigUint64Array ? BigInt(below(2 ** 31)) : below(2 ** 31)),
    );

    const browsers = ['Ann', 'Ann', 'Ben', 'Cho'].map((player) => new Browser(player));
    for (const browser of browsers) await browser.openTab();
    const links = [];
    const duels = [];

    /** Starts a round, and returns the way to end it. */
    async function start(browser, tab, id) {
      const round = tab.openRound(id);
      const { puzzle } = round;
      const since = Date.now();
      tab.begin(round);
      if (!below(4)) hint(tab, round);
      pass(1 + below(20));
      tab.countTime(round, since);
      const typed = pick(
        puzzle.game === 'countdown' ? nearMisses : ['', answerTo(puzzle), answerTo(puzzle)],
      );
      const scored = typed ? await tab.judge(ask, puzzle, typed) : undefined;
      return () => {
        const wasShown = browser.knows(puzzle);
        tab.finish(round, scored);
        const result = tab.resultOfRound(id);
        expect(!!result.peeked).toBe(wasShown);
        browser.results.set(result.id, structuredClone(result));
        browser.show(handOf(puzzle));
        if (wasShown) browser.aided.add(result.id);
      };
    }
    const play = async (...round) => (await start(...round))();
    const open = (tab, puzzle) => tab.openPuzzle(ask, puzzle);

    const actions = {
      playOrReplay: async (browser, tab) => play(browser, tab, await open(tab, pick(puzzles))),
      leaveUnfinished: async (_, tab) => open(tab, pick(puzzles)),
      async daily(browser, tab) {
        const day = pick(tab.daysOpen(tab.today()));
        const { level, result } = pick(tab.trainOf(game.id, day));
        if (!result) await play(browser, tab, await tab.openDaily(ask, game.id, day, level));
      },
      async practise(browser, tab) {
        const request = { game, rules: game.rules, target: 10, tab: pick(['easy', 'again']) };
        const id = await tab.nextRound(ask, request, tab.today());
        if (id) await play(browser, tab, id);
      },
      async finishTogether(browser) {
        const ends = [];
        const offset = below(6);
        for (const [index, tab] of [...browser.tabs].entries()) {
          ends.push(await start(browser, tab, await open(tab, puzzles[offset + index])));
        }
        for (const end of ends) end();
      },
      look(browser, tab) {
        const puzzle = pick(puzzles);
        tab.noteAnswers(puzzle);
        browser.show(handOf(puzzle));
      },
      challenge(browser, tab) {
        const played = pick(browser.results.values());
        const result = played && tab.resultFor(played.puzzle);
        if (result) links.push({ browser, result, url: tab.challengeLink(result) });
      },
      async reply(browser, tab) {
        const link = pick(links.filter((it) => it.browser.player !== browser.player));
        if (!link) return;
        const { puzzle } = link.result;
        if (!tab.resultFor(puzzle)) await play(browser, tab, await open(tab, puzzle));
        const { you, friend } = await openLink(tab, puzzle, link.url);
        const url = tab.challengeLink(you, friend);
        const lead = Math.sign(cost(link.result) - cost(you));
        links.push({ browser, result: you, url });
        duels.push({
          puzzle,
          url,
          leads: new Map([
            [browser, lead],
            [link.browser, 0 - lead],
          ]),
        });
      },
      async loadFile(browser, tab) {
        const from = pick(browsers.filter((it) => it.player === browser.player));
        await tab.loadRecord(new Blob([pick(from.tabs).recordFile()]));
        for (const [id, result] of from.results) browser.results.set(id, result);
        for (const [hand, day] of from.shown) browser.show(hand, day);
        for (const id of from.aided) browser.aided.add(id);
        if (from !== browser) browser.firsts.clear();
      },
      async changeTabs(browser, tab) {
        // Only what the page says is saved must outlast the last tab.
        if (!below(3) && ['results', 'help'].every(tab.isSaved)) await browser.restart();
        else if (browser.tabs.size < 2 + below(2)) await browser.openTab();
        else tab.close();
      },
      fillOrFreeStorage(browser) {
        browser.room = browser.room === Infinity ? below(3) : Infinity;
      },
      jumpClock: () => pass(pick([DAY / 2, DAY, -DAY, -3600, 5 * DAY, 13 * DAY])),
    };

    async function check(browser, tab) {
      expect(new Map(tab.allResults().map((it) => [it.id, it]))).toEqual(browser.results);

      const counted = ['make10', 'countdown'].flatMap((id) => tab.firstAttempts(tab.resultsOf(id)));
      const unaided = counted.filter((it) => !it.peeked);
      expect(unaided.filter((it) => browser.aided.has(it.id))).toEqual([]);
      const tooSoon = (one, other) =>
        handOf(one.puzzle) === handOf(other.puzzle) &&
        Math.abs(dayOf(one.ended) - dayOf(other.ended)) < 14;
      expect(
        unaided.filter((it) => unaided.some((other) => other !== it && tooSoon(it, other))),
      ).toEqual([]);

      for (const puzzle of puzzles) {
        const first = tab.resultFor(puzzle);
        const before = browser.firsts.get(puzzle);
        if (before && dayOf(Date.now()) - dayOf(before.ended) < 14) expect(first).toEqual(before);
        browser.firsts.set(puzzle, first);
        expect(tab.knowsAnswer(puzzle)).toBe(browser.knows(puzzle));
      }
      for (const { puzzle, url, leads } of duels.filter((it) => it.leads.has(browser))) {
        expect((await openLink(tab, puzzle, url)).lead).toBe(leads.get(browser));
      }
    }

    for (let step = 0; step < STEPS; step++) {
      const browser = pick(browsers).pickUp();
      await pick([...Object.values(actions), actions.reply, actions.reply])(
        browser,
        pick(browser.tabs),
      );
      await settle();
      for (const tab of browser.tabs) await check(browser, tab);
    }
    for (const browser of browsers) await check(browser.pickUp(), pick(browser.tabs));
    expect(duels.length).toBeGreaterThan(5);
    const newAgain = ({ results }) => {
      const hands = [...results.values()].filter((it) => !it.peeked).map((it) => handOf(it.puzzle));
      return new Set(hands).size < hands.length;
    };
    expect(browsers.some(newAgain)).toBe(true);
  },
);
