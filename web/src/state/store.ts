// What the page remembers on the device. docs/storage.md describes the format.

import games from 'virtual:games';
import type { Game, GameId, Level } from 'make10';
import { findGame, type Setup, validRules } from './setup.ts';

const KEY = 'make10';
const VERSION = 1;
const MOST_RESULTS = 2000;

export interface Result {
  day: string;
  game: GameId;
  round: Level | 'daily';
  solved: boolean;
  seconds: number;
  hints: number;
}

interface Stored {
  version?: number;
  game?: unknown;
  rules?: Record<string, unknown>;
  results?: unknown;
}

/** Stands in for storage, until the page closes, once a change could not be saved. */
let unsaved: Stored | undefined;

function readStorage(): Stored {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '') ?? {};
  } catch {
    return {};
  }
}

/** Reads storage every time, because another tab may have written to it. */
function read(): Stored {
  const stored = unsaved ?? readStorage();
  return stored.version === VERSION ? stored : {};
}

function write(change: Stored) {
  unsaved = { ...read(), ...change, version: VERSION };
  if (Number(readStorage().version) > VERSION) return;
  try {
    localStorage.setItem(KEY, JSON.stringify(unsaved));
    unsaved = undefined;
  } catch {
    // Storage is full or blocked.
  }
}

/** The player's own rules for a game: by default, the one they last chose. */
export function ownSetup(game: Game = findGame(read().game) ?? games[0]): Setup {
  return { game, rules: validRules(read().rules?.[game.id]) ?? game.rules };
}

export function saveSetup({ game, rules }: Setup) {
  write({ game: game.id, rules: { ...read().rules, [game.id]: rules } });
}

const isResult = (result?: Partial<Result>): result is Result =>
  typeof result?.day === 'string' &&
  Number.isInteger(result.seconds) &&
  Number.isInteger(result.hints);

export function savedResults(): Result[] {
  const { results } = read();
  return Array.isArray(results) ? results.filter(isResult) : [];
}

export function saveResult(result: Result) {
  write({ results: [...savedResults(), result].slice(-MOST_RESULTS) });
}
