/** With a real minus sign, as the solver prints it. */
export const signed = (number: number | bigint) => `${number}`.replace('-', '−');

/** "8,147". Intl would do it, but its first call is slow enough to delay the first verdict. */
export const grouped = (count: number) => `${count}`.replace(/\B(?=(\d{3})+$)/g, ',');

/** "1 way", "4 ways" */
export const counted = (count: number, noun: string) =>
  `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
