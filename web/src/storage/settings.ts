// Small values, each under its own key in web storage, which the first screen can read at once.

import { tellWatchers } from './watch.ts';

const keyOf = (name: string) => `make10.${name}`;

/** `storage` is a function because merely naming a blocked storage throws. */
function valuesIn(storage: () => Storage) {
  /** What storage would not take. It holds until the page closes. */
  const unsaved = new Map<string, unknown>();
  return {
    /** Undefined if it was never set. It may be damaged, so the caller checks it. */
    read(name: string): unknown {
      if (unsaved.has(name)) return unsaved.get(name);
      try {
        return JSON.parse(storage().getItem(keyOf(name)) ?? '');
      } catch {
        return undefined;
      }
    },
    save(name: string, value: unknown) {
      try {
        storage().setItem(keyOf(name), JSON.stringify(value));
        unsaved.delete(name);
      } catch {
        unsaved.set(name, value);
      }
    },
  };
}

const settings = valuesIn(() => localStorage);

export const readSetting = settings.read;

export function saveSetting(name: string, value: unknown) {
  settings.save(name, value);
  tellWatchers();
}

/** What lasts for a visit: it belongs to this tab, and survives a reload. */
export const visit = valuesIn(() => sessionStorage);
