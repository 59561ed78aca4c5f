import type { Level, Rating } from 'make10';

/** How a puzzle stands: its level, or why it has none. */
export type Grade = Level | 'impossible' | 'undecided';

export const gradeOf = (rating: Rating): Grade =>
  rating.verdict === 'solved' ? rating.level : rating.verdict;

/** The marks tell grades apart without colour. */
export const gradeWords: Record<Grade, { name: string; mark: string }> = {
  easy: { name: 'Easy', mark: '●' },
  medium: { name: 'Medium', mark: '●●' },
  hard: { name: 'Hard', mark: '●●●' },
  impossible: { name: 'Impossible', mark: '×' },
  undecided: { name: 'Undecided', mark: '?' },
};
