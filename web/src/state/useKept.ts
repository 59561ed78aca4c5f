import { useState } from 'preact/hooks';

const kept = new Map<string, unknown>();

/** State that outlives its view, until the page closes, so a look elsewhere loses no play. */
export function useKept<Value>(id: unknown[], initial: () => Value) {
  const [, redraw] = useState({});
  const key = JSON.stringify(id);
  if (!kept.has(key)) kept.set(key, initial());
  const set = (value: Value) => {
    kept.set(key, value);
    redraw({});
  };
  return [kept.get(key) as Value, set] as const;
}
