// Numbers, lists and dates, in the page's language.

const formatsFor = (locale: string) => ({
  locale,
  numbers: new Intl.NumberFormat(locale),
  plurals: new Intl.PluralRules(locale),
  lists: new Intl.ListFormat(locale),
});

let formats: ReturnType<typeof formatsFor>;

/** The first use of `Intl` is slow, so it is here, while the solver is still on its way. */
export function setLocale(locale: string) {
  formats = formatsFor(locale);
}

/** "8,147" */
export const number = (value: number) => formats.numbers.format(value);

/** A number of a puzzle: "−1000" with a real minus sign, and "10,000" in groups from five digits. */
export const signed = (value: number | bigint) =>
  (value > -10_000 && value < 10_000 ? `${value}` : formats.numbers.format(value)).replace(
    '-',
    '−',
  );

/** 0.8147 as "81.47%" */
export const percent = (share: number) =>
  share.toLocaleString(formats.locale, { style: 'percent', maximumFractionDigits: 2 });

/** The count and its noun: `counted(2, { one: 'way', other: 'ways' })` is "2 ways". */
export const counted = (
  count: number,
  forms: { [rule in Intl.LDMLPluralRule]?: string } & { other: string },
) => `${number(count)} ${forms[formats.plurals.select(count)] ?? forms.other}`;

/** "a, b and c" */
export const list = (items: string[]) => formats.lists.format(items);

/** A day such as "2027-01-31", as "Sun 31 Jan". */
export const date = (day: string) =>
  new Date(`${day}T12:00`).toLocaleDateString(formats.locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
  });

/** The same day as "Sun". */
export const weekday = (day: string) =>
  new Date(`${day}T12:00`).toLocaleDateString(formats.locale, { weekday: 'short' });

/** "1:05" */
export const clock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;

/** Joins sentences, less any that do not apply. */
export const sentencesWith = (gap: string) => (sentences: (string | false | null | undefined)[]) =>
  sentences.filter(Boolean).join(gap);
