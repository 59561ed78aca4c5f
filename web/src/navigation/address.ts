// A puzzle and a view as a link. docs/page.md lists the parameters.

import type { Rules } from 'make10';
import { LONGEST_TEXT } from 'make10/words/limits';
import * as v from 'valibot';
import { DaySchema } from '../game/day.ts';
import {
  gameIds,
  gameOf,
  levels,
  openingTarget,
  openingText,
  type Setup,
  textOf,
} from '../game/games.ts';
import { ownSetup } from '../game/own.ts';
import type { Puzzle } from '../game/puzzle.ts';
import { allOperators, allSteps, ordered } from '../game/rules.ts';
import { parsed } from '../storage/schemas.ts';

const SETUP = ['t', 'game', 'ops', 'order', 'use', 'steps'];
const PUZZLE = ['n', ...SETUP];

/** The parameters that each view uses. Its address holds no others, and others are ignored. */
const parametersOf = {
  solve: PUZZLE,
  play: [...PUZZLE, 'vs', 'clock'],
  check: PUZZLE,
  targets: [...PUZZLE, 'list'],
  map: PUZZLE,
  daily: ['game', 'day'],
  practice: SETUP,
  record: ['game'],
  sheet: [...SETUP, 'level', 'large', 'seed', 'list'],
  projector: [...SETUP, 'level', 'large', 'seed', 'round', 'clock'],
};

export type View = keyof typeof parametersOf;

const views = Object.keys(parametersOf) as View[];

/** Whether a view is about the numbers in the address. */
export const isPuzzleView = (view: View) => parametersOf[view].includes('n');

const usedBy = <Parameters extends object>(view: View, parameters: Parameters) =>
  Object.fromEntries(
    Object.entries(parameters).filter(
      ([name, value]) => value !== undefined && parametersOf[view].includes(name),
    ),
  ) as Partial<Parameters>;

/** A field drops line breaks, which would show two numbers as one. */
const Text = v.pipe(
  v.string(),
  v.maxLength(LONGEST_TEXT),
  v.transform((text) => text.replace(/[\r\n]/g, ' ')),
);
const upTo = (most: number) => v.pipe(v.string(), v.digits(), v.toNumber(), v.maxValue(most));

const PuzzleParameters = v.partial(
  v.object({
    n: Text,
    t: Text,
    game: v.picklist(gameIds),
    ops: v.pipe(
      Text,
      v.transform((text) => text.split(/[ ,]/).filter(Boolean)),
      v.array(v.picklist(allOperators)),
    ),
    order: v.picklist(['any', 'keep']),
    use: v.picklist(['all', 'some']),
    steps: v.picklist(allSteps),
  }),
);

const ViewParameters = v.partial(
  v.object({
    view: v.picklist(views),
    /** Play: the results so far. Their own reader judges them, and damage spoils only them. */
    vs: v.string(),
    /** Play and the projector: against the game's own clock. */
    clock: v.literal('on'),
    /** Daily: whose puzzles, when not today's. */
    day: DaySchema,
    /** Targets and a sheet: the page to print. */
    list: v.picklist(['key', 'worksheet']),
    /** A sheet and the projector: which puzzles are dealt, and which of them is on screen. */
    level: v.picklist(levels),
    large: upTo(9),
    seed: upTo(2 ** 32 - 1),
    round: v.pipe(upTo(1000), v.minValue(1)),
  }),
);

/** What a link says to its own view alone. */
export type Options = Omit<v.InferOutput<typeof ViewParameters>, 'view'>;

export interface Address extends Setup {
  /** The numbers, as typed. */
  text: string;
  view: View;
  options: Options;
}

interface ParsedLink {
  address: Address;
  /** Whether it has numbers. */
  posed: boolean;
  /** What it says of the setup, as far as its view uses that. */
  setup?: Pick<Setup, 'game'> & Partial<Setup>;
}

/**
 * Undefined for a damaged link. A link means the same to everyone: what it leaves out is standard.
 * Only one that says nothing of a puzzle takes the reader's own setup.
 */
export function parseLink(search: string): ParsedLink | undefined {
  const query = new URLSearchParams(search);
  const given = Object.fromEntries(query);
  const puzzle = parsed(PuzzleParameters, given);
  const rest = parsed(ViewParameters, given);
  if (!puzzle || !rest) return;
  if (Object.keys({ ...puzzle, ...rest }).some((name) => query.getAll(name).length > 1)) return;

  const { view = 'solve' } = rest;
  const { n, t, ops, order, use, steps } = usedBy(view, puzzle);
  const named = Object.keys(puzzle).length > 0;
  const game = named ? gameOf(puzzle.game ?? gameIds[0]) : ownSetup().game;
  const rules = ordered({
    operators: ops ?? game.rules.operators,
    inOrder: order ? order === 'keep' : game.rules.inOrder,
    useAll: use ? use === 'all' : game.rules.useAll,
    steps: steps ?? game.rules.steps,
  });
  const target = t ?? (n ? `${game.target}` : openingTarget(game));
  const said = parametersOf[view].includes('ops') ? { game, rules, target } : { game };
  const setup = named ? said : undefined;
  const text = n ?? openingText(game);
  return {
    address: { ...ownSetup(game), ...setup, text, view, options: usedBy(view, rest) },
    posed: !!n,
    setup,
  };
}

/** The query of the first make10 link in a message. It may lead to another copy of the site. */
export function linkIn(message: string): string | undefined {
  // A sentence's closing punctuation is not part of the link.
  for (const { 0: search, index } of message.matchAll(/\?[\w%*+,.=&-]*[\w=]/g)) {
    const query = new URLSearchParams(search);
    const isHere = message.endsWith(location.host + location.pathname, index);
    const isLikeOurs =
      (query.has('n') && query.has('t')) || views.some((it) => it === query.get('view'));
    if (isHere || isLikeOurs) return search;
  }
}

const ruleParameters = (rules: Rules): Record<string, string> => ({
  ops: ordered(rules).operators.join(' '),
  order: rules.inOrder ? 'keep' : 'any',
  use: rules.useAll ? 'all' : 'some',
  steps: rules.steps,
});

function setupParameters({ game, rules, text, target, view }: Address) {
  const standard = ruleParameters(game.rules);
  const house = Object.entries(ruleParameters(rules)).filter(([name, it]) => it !== standard[name]);
  // Numbers imply the first game. With no parameter at all, the reader's own would be meant.
  const n = isPuzzleView(view) && (text || game.opening.length) ? text : undefined;
  return {
    n,
    t: n !== undefined || target !== openingTarget(game) ? target : undefined,
    game: n && game.id === gameIds[0] ? undefined : game.id,
    ...Object.fromEntries(house),
  };
}

/** `viewOnly` leaves the puzzle out, so that the link opens with the reader's own setup. */
export function linkTo(address: Address, viewOnly = false): string {
  const { view, options } = address;
  const url = new URL(location.pathname, location.href);
  const parameters = {
    ...(!viewOnly && usedBy(view, setupParameters(address))),
    ...(view !== 'solve' && { view }),
    ...usedBy(view, options),
  };
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, `${value}`);
  return url.href;
}

export function addressOf(puzzle: Puzzle, view: View, options: Options = {}): Address {
  const game = gameOf(puzzle.game);
  const text = textOf(puzzle.numbers, game, puzzle.target);
  return { game, rules: puzzle.rules, text, target: `${puzzle.target}`, view, options };
}
