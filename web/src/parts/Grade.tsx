import { type Grade, gradeWords } from '../words/levels.ts';

export const GradeBadge = ({ grade }: { grade: Grade }) => (
  <span class="grade">
    <i aria-hidden="true">{gradeWords[grade].mark}</i> {gradeWords[grade].name}
  </span>
);
