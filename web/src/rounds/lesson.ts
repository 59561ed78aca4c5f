import type { Level, Trick } from 'make10';
import type { Score } from '../challenge/challenge.ts';
import type { Puzzle } from '../game/puzzle.ts';
import { isTrick } from '../record/progress.ts';
import type { Work } from '../solver/useTask.ts';

const MOST_WAYS_COUNTED = 200;

/** What there is to learn from a round. */
interface Lesson {
  /** Two friends had the same idea. */
  agree: boolean;
  /** The target, or else the nearest number that can be made. */
  best: { value: number; points: number; proven: boolean };
  /** The simplest way to make that, unless a player gave it. */
  simplest: string;
  /** The trick of each answer that makes that number, where it is worth naming. */
  tricks: Map<string, Trick>;
  ways: { count: number; complete: boolean; level?: Level };
}

export const findLesson =
  (puzzle: Puzzle, scores: Score[]): Work<Lesson> =>
  async (ask, show) => {
    const ideas: string[] = [];
    for (const { answer, value = puzzle.target } of scores) {
      if (answer) ideas.push((await ask('check', { ...puzzle, target: value }, answer)).idea ?? '');
    }
    show({
      agree: ideas.length === 2 && ideas[0] === ideas[1] && scores[0].value === scores[1].value,
    });

    const { verdict } = await ask('solve', puzzle, { limit: 0 });
    const closest = verdict === 'solved' ? undefined : await ask('closest', puzzle);
    if (closest === null) return;
    const value = closest ? Number(closest.value) : puzzle.target;
    const points = await ask('points', puzzle.game, puzzle.target, value);
    show({ best: { value, points, proven: closest?.proven ?? true } });

    const reachable = { ...puzzle, target: value };
    const [simplest] = (await ask('solve', reachable, { limit: 1 })).ideas;
    if (!simplest) return;
    const tricks = new Map<string, Trick>();
    const given = scores.flatMap((it) =>
      it.answer && (it.value ?? puzzle.target) === value ? it.answer : [],
    );
    for (const answer of [...given, simplest.text]) {
      const { code } = await ask('trick', reachable, answer);
      if (isTrick(code)) tricks.set(answer, code);
    }
    show({ simplest: ideas.includes(simplest.id) ? undefined : simplest.text, tricks });

    const all = await ask('solve', reachable, { limit: MOST_WAYS_COUNTED });
    const rating = await ask('rate', reachable);
    const level = rating.verdict === 'solved' ? rating.level : undefined;
    return { ways: { count: all.ideas.length, complete: all.complete, level } };
  };
