import type { MapEntry, Puzzle } from 'make10';
import { useTask } from '../solver/useTask.ts';

/** Enough parts to keep several workers busy and the picture filling in. */
const PARTS = 40;
/** To redraw for every part would take a slow phone longer than the solver needs. */
const REDRAW_MS = 200;

/** The latest map outlives its view, so that coming back from a carriage costs nothing. */
let kept = { key: '', parts: [] as MapEntry[][] };

export function useMap(setting: Omit<Puzzle, 'numbers'>) {
  return useTask<{ entries: MapEntry[] }>(setting, async (ask, show) => {
    const key = JSON.stringify(setting);
    if (kept.key !== key) kept = { key, parts: [] };
    const { parts } = kept;
    let redraw: number | undefined;
    const showParts = () => {
      redraw = undefined;
      show({ entries: parts.flat() });
    };
    showParts();
    await Promise.all(
      Array.from({ length: PARTS }, async (_, part) => {
        if (parts[part]) return;
        parts[part] = await ask('map', setting, part, PARTS);
        redraw ??= setTimeout(showParts, REDRAW_MS);
      }),
    );
    clearTimeout(redraw);
    return { entries: parts.flat() };
  });
}
