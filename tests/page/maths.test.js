import operators from 'virtual:operators';
import { expect, test } from 'vitest';
import { firstPower } from '../../web/src/components/exponents.ts';
import english from '../../web/src/words/en.ts';
import { speak } from '../../web/src/words/speech.ts';

/** Braces stand for what is raised. */
function raised(text) {
  const power = firstPower(text);
  return power ? `${power.before}{${raised(power.exponent)}}${raised(power.after)}` : text;
}

test.each([
  ['7^2 + 2^0', '7{2} + 2{0}'],
  ['√(.2^(−2)) + 1', '√(.2{−2}) + 1'],
  ['(4 ÷ 4 + 4)^√4', '(4 ÷ 4 + 4){√4}'],
  ['2^√(1 + 8) × (3 − 1)', '2{√(1 + 8)} × (3 − 1)'],
  ['2^((0! + 2)!) − 7', '2{(0! + 2)!} − 7'],
  ['9^.5 + 4^1.5', '9{.5} + 4{1.5}'],
  ['4^(1/2) = 2', '4{1/2} = 2'],
  ['2^(3^(4 − 2)) − (2^2)^2', '2{3{4 − 2}} − (2{2}){2}'],
  ['2^3^2', '2{3{2}}'],
  ['2^(1 + 2)! ÷ 4', '2{(1 + 2)!} ÷ 4'],
  ['No step may go past 10^18.', 'No step may go past 10{18}.'],
  ['^', '^'],
  ['2^(1 + 3^2', '2^(1 + 3{2}'],
])('every power in %s is raised', (text, expected) => {
  expect(raised(text)).toBe(expected);
});

test('each operator’s sign is read by its row’s name', () => {
  const names = Object.fromEntries(operators.map(({ name }) => [name, name]));
  for (const { name, symbol, fixity } of operators.filter((it) => it.fixity !== 'digits')) {
    const written = (sign) => ({ infix: `4 ${sign} 2`, prefix: `${sign}2`, postfix: `4${sign}` });
    expect(speak(written(symbol)[fixity], names)).toBe(
      written(` ${name} `)[fixity].trim().replace(/ +/g, ' '),
    );
  }
});

test('a minus sign is negation only where it touches an operand', () => {
  const speech = { ...english.speech, negate: 'negative' };
  expect(speak('−√4 − .5 with + −.', speech)).toBe(
    'negative the square root of 4 minus .5 with plus minus .',
  );
});
