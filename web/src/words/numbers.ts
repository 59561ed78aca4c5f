/** With a real minus sign, as the solver prints it. */
export const signed = (number: number | bigint) => `${number}`.replace('-', '−');

export const grouped = (count: number) => count.toLocaleString('en');

/** "1 way", "4 ways" */
export const counted = (count: number, noun: string) =>
  `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
