import type { Task } from '../solver/useTask.ts';
import { Button } from './Button.tsx';
import { Trouble } from './Trouble.tsx';

/** Whatever a task has to say besides its findings: nothing, when it is quick and succeeds. */
export function Progress({ task, share = task.progress }: { task: Task; share?: number }) {
  const { status, problem, resume, stop } = task;
  if (problem) {
    return (
      <div role="alert">
        <Trouble problem={problem} retry={resume} />
      </div>
    );
  }
  if (status === 'busy' || status === 'done') return null;
  const stopped = status === 'stopped';
  return (
    <div class="progress">
      <progress aria-label="Search" value={share} />
      <Button onClick={() => (stopped ? resume() : stop())}>
        {stopped ? 'Keep going' : 'Stop'}
      </Button>
    </div>
  );
}
