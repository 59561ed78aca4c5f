import { Answer } from '../answers/Answer.tsx';
import { intoView } from '../components/focus.ts';
import { allowsFractions } from '../game/rules.ts';
import { signed, words } from '../words/index.ts';
import type { VerdictProps } from './analyse.ts';

/** In large type: the simplest answer and one in order, or after a "no" the nearest things to one. */
export function Answers({ puzzle, search }: VerdictProps) {
  const { solutions, orderedAnswer, rescue, closest } = search.found;
  const said = words.answers;
  const [simplest] = solutions?.ideas ?? [];
  const answers = [
    simplest && {
      text: simplest.text,
      caption: solutions?.complete ? said.simplest : said.simplestFound,
    },
    orderedAnswer && {
      puzzle: { ...puzzle, rules: { ...puzzle.rules, inOrder: true } },
      text: orderedAnswer,
      caption: said.inOrder,
    },
    rescue && {
      puzzle: { ...puzzle, rules: rescue.rules },
      text: rescue.text,
      caption: said.rescued(signed(puzzle.target), rescue.changes),
    },
    closest && {
      value: Number(closest.value),
      text: closest.text,
      caption: said.closest(signed(closest.value), closest.proven, allowsFractions(puzzle.rules)),
    },
  ];
  return (
    <>
      {answers.map(
        (answer) =>
          answer && (
            <div ref={intoView}>
              <Answer puzzle={puzzle} {...answer} scrolls />
            </div>
          ),
      )}
    </>
  );
}
