import type { ComponentChild } from 'preact';
import { useMemo } from 'preact/hooks';
import { spoken, words } from '../words/index.ts';
import { firstPower } from './exponents.ts';

interface Props {
  text: string;
  class?: string;
}

/** A whole number of five digits or more. */
const longNumber = /(?<![\d.])(\d{5,})/;

/** The style draws the commas, so that they are not copied. */
const grouped = (text: string) =>
  text
    .split(longNumber)
    .map((part, index) =>
      index % 2
        ? part
            .split(/(?=(?:\d{3})+$)/)
            .map((group, at) => (at ? <i class="group">{group}</i> : group))
        : part,
    );

/** A sign that is not drawn, but keeps copied text true: 3^2 must not become 32. */
const copied = (sign: string) => <span class="unseen">{sign}</span>;

const stacked = (text: string) =>
  text.split(/(\d+\/\d+)/).map((part, index) => {
    if (index % 2 === 0) return grouped(part);
    const [above, below] = part.split('/');
    return (
      <span class="fraction">
        <span>{grouped(above)}</span>
        {copied('/')}
        <span>{grouped(below)}</span>
      </span>
    );
  });

/** Raises each exponent. A fraction in one stays on a line, as it would be too small if stacked. */
function typeset(text: string, plain: (text: string) => ComponentChild = stacked): ComponentChild {
  const power = firstPower(text);
  if (!power) return plain(text);
  const { before, exponent, bracketed, after } = power;
  return [
    plain(before),
    <sup>
      {copied(bracketed ? '^(' : '^')}
      {typeset(exponent, grouped)}
      {bracketed && copied(')')}
    </sup>,
    typeset(after, plain),
  ];
}

/** Arithmetic, or a sentence with some in it, typeset for the eye and spelt out for the ear. */
export const Maths = (props: Props) =>
  // A list of hundreds is redrawn for a change to one of them.
  useMemo(() => draw(props), [props.text, props.class, words.locale]);

function draw({ text, ...rest }: Props) {
  const speech = spoken(text);
  if (speech === text) return <span {...rest}>{grouped(text)}</span>;
  return (
    <>
      <span {...rest} aria-hidden="true">
        {typeset(text)}
      </span>
      <span class="unseen speech">{speech}</span>
    </>
  );
}
