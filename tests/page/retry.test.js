import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { retry } from '../../web/src/network/retry.ts';
import { retryWhileWaiting, watchStalls } from '../../web/src/network/stalls.ts';
import { stubNetwork } from './support/network.js';

let comeOnline;
let tries;
const attempt = (query, alive) =>
  new Promise((resolve, reject) => tries.push({ query, alive, resolve, reject }));
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => {
  tries = [];
  comeOnline = stubNetwork();
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test('failures are tried again at new addresses, after pauses that grow to ten seconds', async () => {
  const times = [];
  retry((query) => Promise.reject(times.push([query, Date.now()])));
  await pass(36_000);
  expect(times.map(([query]) => query)).toEqual(['', '?2', '?3', '?4', '?5', '?6', '?7', '?8']);
  const pauses = times.slice(1).map(([, time], index) => time - times[index][1]);
  expect(pauses).toEqual([500, 1000, 2000, 4000, 8000, 10_000, 10_000]);
});

test('a try is left alone while it shows life, and may still win once it is overtaken', async () => {
  const result = retry(attempt);
  for (let second = 0; second < 60; second += 5) {
    await pass(5000);
    tries[0].alive();
  }
  expect(tries).toHaveLength(1);
  await pass(6000);
  expect(tries).toHaveLength(2);
  tries[0].resolve('first');
  expect(await result).toBe('first');
});

test('the network’s return starts a try at once, and nothing does after success', async () => {
  retry(attempt);
  comeOnline();
  expect(tries).toHaveLength(2);
  tries[0].resolve();
  await pass(0);
  tries[1].reject();
  comeOnline();
  await pass(60_000);
  expect(tries).toHaveLength(2);
});

test('the page is stalled until the last of its failed downloads arrives', async () => {
  let stalled;
  watchStalls((now) => {
    stalled = now;
  });
  retryWhileWaiting((...args) => attempt(...args));
  retryWhileWaiting((...args) => attempt(...args));
  expect(stalled).toBe(false);
  for (const { reject } of tries) reject();
  await pass(500);
  tries[2].resolve();
  await pass(0);
  expect(stalled).toBe(true);
  tries[3].resolve();
  await pass(0);
  expect(stalled).toBe(false);
});
