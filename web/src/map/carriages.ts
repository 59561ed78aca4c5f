// A carriage is its number: the first two digits give its row on the map, and the last two its column.

import type { Grade } from '../components/Grade.tsx';
import { words } from '../words/index.ts';

export const SIDE = 100;
export const CARRIAGES = SIDE * SIDE;

export const columnOf = (carriage: number) => carriage % SIDE;
export const rowOf = (carriage: number) => Math.floor(carriage / SIDE);

/** The nearest row or column that is at least `margin` from the edge. */
export const clamp = (index: number, margin = 0) =>
  Math.min(SIDE - 1 - margin, Math.max(margin, index));

export const carriageName = (carriage: number) => `${carriage}`.padStart(4, '0');

/** The carriage with these digits. Other numbers, such as 1 2 34, are on no map. */
export const carriageOf = (numbers: number[] = []) =>
  numbers.length === 4 && /^\d{4}$/.test(numbers.join('')) ? Number(numbers.join('')) : undefined;

export const describe = (carriage: number, grades: Grade[]) =>
  words.map.cell(carriageName(carriage), words.grades[grades[carriage]] ?? words.map.toCome);
