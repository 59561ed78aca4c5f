// What the page's plain modules need around them: the solver, the settings and a clock.

import { readFileSync } from 'node:fs';
import { load } from 'make10';
import { afterEach, beforeEach, vi } from 'vitest';

export const solver = await load();
export const ask = async (method, ...args) => solver[method](...args);
export const gameOf = (id) => solver.games().find((game) => game.id === id);

export const puzzleOf = (numbers, target = 10, rules = {}, game = 'make10') => ({
  game,
  numbers,
  target,
  rules: { ...gameOf(game).rules, ...rules },
});

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`./${name}.json`, import.meta.url), 'utf8'));

/** What release 1.0 stored after three days of play. */
export const firstReleaseStore = () => fixture('version-1-store');

/** Stands in for localStorage, with `items` as its content. */
export function stubLocalStorage(items, isFull = () => false) {
  const methods = {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (isFull()) throw new DOMException('No room', 'QuotaExceededError');
      items.set(key, text);
    },
  };
  const listing = {
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_, key) =>
      items.has(key)
        ? { enumerable: true, configurable: true }
        : Object.getOwnPropertyDescriptor(methods, key),
  };
  vi.stubGlobal('localStorage', new Proxy(methods, listing));
}

/** Starts a visit, as a new tab does. */
export function newVisit() {
  const items = new Map();
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
}

/** Gives each test empty settings, and a clock of its own at noon on 1 March 2027. */
export function useFreshDevice() {
  beforeEach(() => {
    stubLocalStorage(new Map());
    newVisit();
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-01T12:00') });
  });
  afterEach(() => vi.useRealTimers());
}
