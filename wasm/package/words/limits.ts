/** The most characters that `read`, `readTarget` and `check` take. */
export const LONGEST_TEXT = 500;
