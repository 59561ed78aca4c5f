import * as v from 'valibot';

/** A date on the player's own calendar, as "2027-01-31". */
export type Day = string;

const inUtc = (time: number) => new Date(time).toJSON()?.slice(0, 10);

export const dayAt = (time: number): Day =>
  inUtc(time - new Date(time).getTimezoneOffset() * 60_000);

export const today = () => dayAt(Date.now());

const DAY_MS = 24 * 60 * 60_000;

export const dayBefore = (day: Day): Day => inUtc(Date.parse(day) - DAY_MS);

/** After this many days, a puzzle is new again. */
const DAYS_REMEMBERED = 14;

/** Whether what was seen on one day still counts as known on another. */
export const isRecent = (seen: Day | undefined, on = today()) =>
  !!seen && Date.parse(on) - Date.parse(seen) < DAYS_REMEMBERED * DAY_MS;

export const minutesToMidnight = () =>
  Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);

/** Parsing alone would take 31 February. */
export const DaySchema = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((day) => new Date(day).getUTCDate() === Number(day.slice(8))),
);
