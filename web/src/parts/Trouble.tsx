import type { Problem } from '../solver/protocol.ts';
import { Button } from './Button.tsx';

/** What went wrong, and another try when that could help. */
export const Trouble = ({ problem, retry }: { problem: Problem; retry(): void }) => (
  <div class="trouble">
    <p>{problem.message}</p>
    {!problem.code && <Button onClick={() => retry()}>Try again</Button>}
  </div>
);
