import { useLayoutEffect } from 'preact/hooks';
import { noteAnswers } from '../answers/help.ts';
import { Button } from '../components/Button.tsx';
import { Maths } from '../components/Maths.tsx';
import { Progress } from '../components/Progress.tsx';
import { keepsTarget, levels } from '../game/games.ts';
import type { Puzzle } from '../game/puzzle.ts';
import type { Options } from '../navigation/address.ts';
import { Notice } from '../navigation/RulesNotes.tsx';
import { randomSeed } from '../practice/dealing.ts';
import type { ViewProps } from '../solve/useReading.ts';
import { useCall } from '../solver/useTask.ts';
import { signed, words } from '../words/index.ts';
import { DealProgress, dealDetails, useDeals } from './deals.tsx';
import { Boxes, Paper, PrintButton } from './Paper.tsx';

const PUZZLES_ON_A_SHEET = 20;

/** A page of different puzzles, or their key. Only the one on screen is printed. */
export default function SheetView(props: ViewProps) {
  const { place, go } = props;
  const { game, rules, options } = place;
  const isKey = options.list === 'key';
  const dealing = useDeals(props, PUZZLES_ON_A_SHEET);
  const { puzzles, stopped } = dealing.found;
  const solving = useCall('simplest', isKey && puzzles && [puzzles]);
  const answers = solving.found.value;
  useLayoutEffect(() => void (answers && puzzles && noteAnswers(...puzzles)), [answers]);

  const withOptions = (change: Options) => ({ options: { ...options, ...change } });
  // A new deal opens on the pupils' sheet, so that it gives no answers away unasked.
  const deal = (change: Options) => go(withOptions({ ...change, list: undefined }), true);
  const said = words.paper;
  const title = said.title(words.games[game.id].name, dealDetails(options));
  const [first] = puzzles ?? [];
  const task = first && keepsTarget(game) ? said.makeTarget(signed(first.target)) : said.makeEach;
  const ready = first && puzzles && (answers || !isKey);
  return (
    <>
      <fieldset class="tabs" aria-label={words.practice.level}>
        {levels.map((level) => (
          <Button aria-pressed={level === options.level} onClick={() => deal({ level })}>
            {words.grades[level]}
          </Button>
        ))}
      </fieldset>
      <fieldset class="tabs" aria-label={words.targets.showAs}>
        <Button aria-pressed={!isKey} onClick={() => go(withOptions({ list: undefined }))}>
          {words.targets.worksheet}
        </Button>
        <Button aria-pressed={isKey} onClick={() => go(withOptions({ list: 'key' }))}>
          {said.key}
        </Button>
      </fieldset>
      <div class="actions">
        <PrintButton disabled={!ready} />
        <Button onClick={() => deal({ seed: randomSeed() })}>{said.newSheet}</Button>
      </div>
      <Notice place={place} />
      <DealProgress {...{ place, go }} task={dealing} />
      <Progress task={solving} />
      {puzzles && puzzles.length < PUZZLES_ON_A_SHEET && (
        <p class="prompt">{said.fewer(puzzles.length, stopped === 'done')}</p>
      )}
      {ready && (
        <Paper {...{ title, rules }} task={isKey ? undefined : task}>
          <Questions {...{ puzzles, answers }} />
        </Paper>
      )}
    </>
  );
}

const Questions = (props: { puzzles: Puzzle[]; answers?: (string | undefined)[] }) => (
  <ol class="questions" aria-label={props.answers ? words.paper.key : words.paper.puzzles}>
    {props.puzzles.map(({ numbers, target }, index) => (
      <li>
        <small>{index + 1}.</small> <Boxes numbers={numbers} />{' '}
        <span class="blank">{props.answers && <Maths text={props.answers[index] ?? ''} />}</span>{' '}
        <span class="makes">= {signed(target)}</span>
      </li>
    ))}
  </ol>
);
