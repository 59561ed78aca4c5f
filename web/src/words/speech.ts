const spokenSymbols: Record<string, string> = {
  '+': 'plus',
  '−': 'minus',
  '±': 'negation',
  '×': 'times',
  '÷': 'divided by',
  '/': 'over',
  '^': 'to the power of',
  '√': 'the square root of',
  '!': 'factorial',
  '(': 'open bracket',
  ')': 'close bracket',
  '=': 'equals',
};

/** Arithmetic in words, because screen readers skip brackets, "!" and "^" as punctuation. */
export const spoken = (text: string) =>
  text
    .replace(/[+−±×÷/^√!()=]/g, (symbol) => ` ${spokenSymbols[symbol]} `)
    .replace(/ +/g, ' ')
    .trim();
