import { readFileSync } from 'node:fs';
import { load } from 'make10';
import { afterEach, beforeEach, vi } from 'vitest';

export const solver = await load();
export const ask = async (method, ...args) => solver[method](...args);
export const gameOf = (id) => solver.games().find((game) => game.id === id);

export const puzzleOf = (numbers, target = 10, rules = {}) => ({
  numbers,
  target,
  rules: { ...gameOf('make10').rules, ...rules },
});

/** What the first release stored after three days of play. */
export const firstReleaseStore = () =>
  JSON.parse(readFileSync(new URL('./version-1-store.json', import.meta.url), 'utf8'));

export const stored = () => JSON.parse(localStorage.getItem('make10'));
/** Writes as another tab does. The page sees that once its script has paused, so await it. */
export const store = async (value) => localStorage.setItem('make10', JSON.stringify(value));

/** Gives each test empty storage, and a clock of its own at noon on 1 March 2027. */
export function useFreshDevice() {
  beforeEach(() => {
    const items = new Map();
    vi.stubGlobal('localStorage', {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => items.set(key, text),
    });
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-01T12:00') });
  });
  afterEach(() => vi.useRealTimers());
}
