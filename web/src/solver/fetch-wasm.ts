import address from 'make10/engine.wasm?url';
import { retryWhileWaiting } from '../network/stalls.ts';

/** A preload is used only by a request just like it, and in WebKit never by one that uses CORS. */
const AS_PRELOADED = { mode: 'no-cors', credentials: 'include' } as const;

/** Downloads the wasm, however many tries that takes. */
export function fetchWasm(): Promise<ArrayBuffer> {
  let lastTry: AbortController | undefined;
  return retryWhileWaiting(async (query, alive) => {
    lastTry?.abort();
    lastTry = new AbortController();
    const { body } = await fetch(address + query, { ...AS_PRELOADED, signal: lastTry.signal });
    const watched = new TransformStream({
      transform(bytes, stream) {
        alive();
        stream.enqueue(bytes);
      },
    });
    const wasm = await new Response(body?.pipeThrough(watched)).arrayBuffer();
    // An error page, or a Wi-Fi sign-in page, does not start as every wasm does.
    if (new TextDecoder().decode(wasm.slice(0, 4)) !== '\0asm') throw new Error();
    return wasm;
  });
}
