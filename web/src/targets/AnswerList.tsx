import type { Verdict } from 'make10';
import type { ComponentChild } from 'preact';
import { noteAnswers } from '../answers/help.ts';
import { Paper, PrintButton } from '../classroom/Paper.tsx';
import { Maths } from '../components/Maths.tsx';
import { Progress } from '../components/Progress.tsx';
import type { Puzzle } from '../game/puzzle.ts';
import { useTask } from '../solver/useTask.ts';
import { words } from '../words/index.ts';

/** This many answers are asked for together, and drawn together. */
const BATCH = 50;

/** The most that a printed page holds. A worksheet's rows are taller, to be written in. */
const MOST_COLUMNS = 3;
const MOST_ROWS = { worksheet: 34, key: 43 };

interface Props {
  puzzle: Puzzle;
  /** For each target, starting at `from`. */
  verdicts: Verdict[];
  from: number;
}

/** Each target that can be made, with a line to write its answer on. */
export function Worksheet({ puzzle, verdicts, from }: Props) {
  const lines = verdicts.flatMap((it, index) =>
    it === 'solved' ? { target: from + index, text: '=' } : [],
  );
  return (
    <>
      <div class="actions">
        <PrintButton disabled={!lines.length} />
      </div>
      <Pages list="worksheet" {...{ puzzle, lines }} />
    </>
  );
}

/** Every target with its simplest answer. */
export function AnswerKey({ puzzle, verdicts, from }: Props) {
  const task = useTask<{ answers: (string | undefined)[] }>(puzzle, async (ask, show, known) => {
    let { answers = [] } = known;
    while (answers.length < verdicts.length) {
      const first = from + answers.length;
      const batch = verdicts.slice(answers.length, answers.length + BATCH);
      const targets = batch.flatMap((it, index) => (it === 'solved' ? first + index : []));
      const puzzles = targets.map((target) => ({ ...puzzle, target }));
      const texts = await ask('simplest', puzzles);
      answers = [...answers, ...batch.map((_, index) => texts[targets.indexOf(first + index)])];
      noteAnswers(...puzzles);
      show({ answers });
    }
    return { answers };
  });
  const { answers = [] } = task.found;
  const lines = answers.map((answer, index) => ({
    target: from + index,
    text: answer ? (
      <Maths text={`= ${answer}`} />
    ) : (
      <i>{words.grades[verdicts[index] === 'impossible' ? 'impossible' : 'undecided']}</i>
    ),
  }));
  return (
    <>
      <div class="actions">
        <PrintButton disabled={answers.length < verdicts.length} />
      </div>
      <Progress
        task={task}
        label={words.targets.listing}
        share={answers.length / verdicts.length}
      />
      <Pages list="key" {...{ puzzle, lines }} />
    </>
  );
}

interface PagesProps {
  list: keyof typeof MOST_ROWS;
  puzzle: Puzzle;
  lines: { target: number; text: ComponentChild }[];
}

/** A grid for each page, because the targets run down its columns and then on to the next page. */
function Pages({ list, puzzle: { numbers, rules }, lines }: PagesProps) {
  const said = words.targets;
  const task = list === 'worksheet' ? said.task : undefined;
  const perPage = MOST_COLUMNS * MOST_ROWS[list];
  const pages = Array.from({ length: Math.ceil(lines.length / perPage) }, (_, page) =>
    lines.slice(page * perPage, (page + 1) * perPage),
  );
  const rowsFor = (count: number) => Math.ceil(count / Math.ceil(count / MOST_ROWS[list]));
  return pages.map((page) => (
    <Paper title={said.title} {...{ numbers, rules, task }}>
      <ol class="target-list" aria-label={said[list]} style={{ '--rows': rowsFor(page.length) }}>
        {page.map(({ target, text }) => (
          <li>
            <b>{target}</b> {text}
          </li>
        ))}
      </ol>
    </Paper>
  ));
}
