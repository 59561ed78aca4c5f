// The wasm comes in two pieces (see wasm/split.js). A worker starts with the first, and is handed
// the rest with the first request that may need it.

import address from '#dist/engine-rest.wasm?url';
import { insist } from '../offline/stalls.ts';
import { fetchWasm } from './fetch-wasm.ts';
import type { Method } from './protocol.ts';

/** The calls that the first piece can answer alone. */
export const VERDICT_CALLS: Method[] = [
  'memory',
  'read',
  'readTarget',
  'solve',
  'rescue',
  'closest',
];

let rest: Promise<ArrayBuffer> | undefined;

export function downloadRest(): Promise<ArrayBuffer> {
  rest ??= insist((query, alive) => fetchWasm(address + query, alive));
  return rest;
}
