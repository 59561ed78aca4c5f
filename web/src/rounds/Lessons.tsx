import { Answer } from '../answers/Answer.tsx';
import type { Score } from '../challenge/challenge.ts';
import { GradeBadge } from '../components/Grade.tsx';
import { Progress } from '../components/Progress.tsx';
import type { Puzzle } from '../game/puzzle.ts';
import { allowsFractions } from '../game/rules.ts';
import { useTask } from '../solver/useTask.ts';
import { signed, words } from '../words/index.ts';
import { findLesson } from './lesson.ts';

interface Props {
  puzzle: Puzzle;
  scores: Score[];
  /** Whose answers they are, when not the player's and a friend's. */
  captions?: string[];
}

/** The players' answers, and the best that was possible. */
export function Lessons({ puzzle, scores, captions }: Props) {
  const task = useTask([puzzle, scores.map((it) => it.answer)], findLesson(puzzle, scores));
  const { agree, best, simplest, tricks, ways } = task.found;
  const said = words.answers;
  const whose = agree ? [said.both] : (captions ?? [said.yours, said.friends]);
  const isExact = best?.value === puzzle.target;
  return (
    <>
      {best && !isExact && (
        <p>
          {words.sentences([
            best.proven && words.result.impossible(signed(puzzle.target)),
            words.result.best(signed(best.value), best.points, best.proven),
          ])}
        </p>
      )}
      {whose.map((name, side) => {
        const { answer, value = puzzle.target } = scores[side] ?? {};
        const caption = value === puzzle.target ? name : `${name} = ${signed(value)}`;
        return (
          answer && (
            <Answer {...{ puzzle, value, caption }} text={answer} trick={tricks?.get(answer)} />
          )
        );
      })}
      {best && ways && (
        <p class="ways">
          {words.result.ways(signed(best.value), ways.count, ways.complete)}{' '}
          {ways.level && <GradeBadge grade={ways.level} />}
        </p>
      )}
      {best && simplest && (
        <Answer
          puzzle={puzzle}
          text={simplest}
          value={best.value}
          trick={tricks?.get(simplest)}
          caption={
            isExact
              ? said.simplest
              : said.closest(signed(best.value), best.proven, allowsFractions(puzzle.rules))
          }
        />
      )}
      <Progress task={task} />
    </>
  );
}
