import type { Idea } from 'make10';
import { useRef, useState } from 'preact/hooks';
import { Answer } from '../answers/Answer.tsx';
import { Progress } from '../components/Progress.tsx';
import type { Puzzle } from '../game/puzzle.ts';
import type { Place } from '../navigation/place.ts';
import { Notice, RulesLine } from '../navigation/RulesNotes.tsx';
import { AnswerPad } from '../pad/AnswerPad.tsx';
import { saveDraft } from '../pad/drafts.ts';
import type { ViewProps } from '../solve/useReading.ts';
import { afterQuickCalls, useTask } from '../solver/useTask.ts';
import { useStorage } from '../storage/useStorage.ts';
import { words } from '../words/index.ts';
import { addFind, findsKey, ideasFound, textsFound } from './finds.ts';

/** With more ideas than this to find, "at least" is news enough. */
const MOST_COUNTED = 500;

/** Judges the player's answers to one puzzle, and counts the ideas that they have found. */
export default function FindsView({ reading: { puzzle }, place }: ViewProps) {
  return puzzle ? <Finds key={findsKey(puzzle)} puzzle={puzzle} place={place} /> : null;
}

function Finds({ place, puzzle }: { place: Place; puzzle: Puzzle }) {
  useStorage();
  const draftId = findsKey(puzzle);
  const task = useTask(draftId, async (ask) => {
    await afterQuickCalls();
    return { solutions: await ask('solve', puzzle, { limit: MOST_COUNTED }) };
  });
  const { solutions } = task.found;
  const judged = useTask(textsFound(puzzle), async (ask) => ({
    ideas: await ideasFound(ask, puzzle),
  })).found.ideas;
  // The list stays on screen while a new find is judged.
  const found = useRef<Idea[]>([]);
  found.current = judged ?? found.current;
  const ideas = found.current;

  const [countBefore, setCountBefore] = useState<number>();
  const keep = (answer: string, isFinal: boolean) => {
    setCountBefore(ideas.length);
    addFind(puzzle, answer);
    if (isFinal) saveDraft(draftId, { moves: [], text: '' });
  };
  const said = words.finds;
  const praise = ideas.length === countBefore ? said.alreadyFound : said.newWay;
  const left = solutions?.ideas.filter((it) => !ideas.some(({ id }) => id === it.id)).length ?? 0;
  return (
    <>
      <AnswerPad
        {...{ puzzle, draftId }}
        opensTyped
        onSolved={keep}
        news={judged && countBefore !== undefined ? praise : undefined}
        meter={
          <p class="meter count" aria-live="polite">
            {solutions && said.count(ideas.length, left, solutions.complete)}
          </p>
        }
      />
      <Notice place={place} puzzle={puzzle} />
      <RulesLine rules={puzzle.rules} />
      <Progress task={task} />
      {ideas.length > 0 && <h2 class="label">{said.yourWays}</h2>}
      <ol class="line ideas" aria-label={said.yourWays}>
        {ideas.map(({ id, text }) => (
          <li key={id}>
            <Answer puzzle={puzzle} text={text} />
          </li>
        ))}
      </ol>
    </>
  );
}
