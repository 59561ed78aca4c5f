// Edits that the page's own keys make to the field's text.

/** A lone "25" would be read as 2 and 5; the comma of "25," keeps it one number. */
const keptWhole = (text: string) => text.replace(/^\d+$/, '$&,');

export const withoutTarget = (text: string) => text.replace(/\s*[=＝].*/, '');

export const withNumber = (text: string, number: number) =>
  keptWhole(`${withoutTarget(text).replace(/,$/, '')} ${number}`.trim());

export const withoutLastNumber = (text: string) =>
  keptWhole(withoutTarget(text).trim().split(/\s+/).slice(0, -1).join(' '));
