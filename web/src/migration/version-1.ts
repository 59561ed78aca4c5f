// Format version 1 kept everything in one JSON object. It is only ever read, since a tab of an older
// release may still be writing to it.

const KEY = 'make10';

/** A stored item. Today's schemas judge it once it is converted. */
// biome-ignore lint/suspicious/noExplicitAny: any field may be missing or damaged
export type Item = Record<string, any>;

/** Its parts by name. Any of them may be missing or damaged. */
export function readVersion1(): Record<string, unknown> {
  try {
    const parts = JSON.parse(localStorage.getItem(KEY) ?? '');
    return parts.version === 1 ? parts : {};
  } catch {
    return {};
  }
}
