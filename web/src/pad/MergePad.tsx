import type { Merged } from 'make10';
import type { RenderableProps } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { Maths } from '../components/Maths.tsx';
import { PuzzleCard } from '../components/PuzzleCard.tsx';
import { Trouble } from '../components/Trouble.tsx';
import { useKeys } from '../components/useKeys.ts';
import { gameOf } from '../game/games.ts';
import { operatorsIn } from '../game/rules.ts';
import { run } from '../solver/pool.ts';
import { say, signed, words } from '../words/index.ts';
import { draftOf, saveDraft } from './drafts.ts';
import { pressKey } from './keys.ts';
import { Merging, nearestOf, positionOf } from './merging.ts';
import type { PadProps } from './props.ts';

/** A number, an operator and a number become one tile. */
export function MergePad(props: RenderableProps<PadProps>) {
  const { puzzle, meter, above, tools = (rare) => rare, children } = props;
  const game = gameOf(puzzle.game);
  const merging = useMerging(props);
  useKeys((key) => pressKey(merging, puzzle.rules, key));
  const { board, moves, selection } = merging;
  const tiles = board?.tiles ?? [];
  const count = puzzle.numbers.length;
  return (
    <>
      {above && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari's keyboard cannot scroll it otherwise.
        <div class="above" tabIndex={0}>
          {above(nearestOf(tiles))}
        </div>
      )}
      {merging.failed && <Trouble problem={{}} retry={merging.refresh} />}
      <div class="pad">
        <p role="status" class="said" data-refused={!!selection.refusal}>
          {board && <Maths text={commentary(merging, board, props)} />}
        </p>
        <PuzzleCard puzzle={puzzle} meter={meter}>
          <fieldset
            class={`hand ${game.entry}`}
            aria-label={words.pad.tiles}
            data-count={count}
            style={{ '--widest': Math.max(...puzzle.numbers.map((it) => signed(it).length)) }}
          >
            {puzzle.numbers.map((given, position) => {
              const tile = tiles.find(({ id }) => positionOf(id, count, moves) === position);
              if (!tile) return <span key={position} />;
              return (
                <Button
                  key={position}
                  style={{ '--length': tile.value.length }}
                  data-face={tile.id < count ? game.cardLetters[given] : undefined}
                  aria-pressed={tile.id === selection.tile}
                  onClick={() => merging.tapTile(tile.id)}
                >
                  <Maths text={tile.value} />
                </Button>
              );
            })}
          </fieldset>
        </PuzzleCard>
        <fieldset class="keys" aria-label={words.settings.operators}>
          {operatorsIn(puzzle.rules).map((operator) => (
            <Button
              key={operator.name}
              aria-label={words.operators[operator.name]}
              aria-pressed={operator === selection.operator || operator === selection.prefix}
              onClick={() => merging.tapOperator(operator)}
            >
              {words.pad.keys[operator.name] ?? operator.symbol}
            </Button>
          ))}
        </fieldset>
        <div class="actions tools">
          <Button onClick={merging.undo}>{words.pad.undo}</Button>
          {tools(
            <>
              {children}
              <Button onClick={merging.restart}>{words.pad.restart}</Button>
            </>,
          )}
        </div>
      </div>
      <p class="note for-keyboards">{words.pad.keyboard}</p>
    </>
  );
}

function commentary({ selection }: Merging, { tiles, lines }: Merged, { puzzle, news }: PadProps) {
  const { refusal, digits, tile } = selection;
  const said = words.pad;
  if (refusal) return refusal === 'numberFirst' ? said.numberFirst : say(refusal);
  if (digits) return `${digits}…`;
  const made = tiles.find(({ id }) => id === tile);
  if (news && (made ? made.score?.distance === 0 : !lines.length)) return news;
  if (!lines.length) return said.howToMerge;
  const target = signed(puzzle.target);
  if (tiles.length === 1 && tiles[0].score?.distance !== 0) {
    return said.missed(tiles[0].value, target);
  }
  return made?.value === target && !made.score ? said.numbersLeft(target) : lines[lines.length - 1];
}

function useMerging(props: PadProps) {
  const { puzzle, draftId } = props;
  const [, redraw] = useState({});
  const latest = useRef(props);
  latest.current = props;
  const [lifetime] = useState(() => new AbortController());
  const [merging] = useState(
    () =>
      new Merging({
        moves: () => draftOf(draftId).moves,
        save: (moves) => saveDraft(draftId, { moves }),
        replay: (moves) =>
          run({ method: 'merge', args: [puzzle, moves] }, lifetime.signal) as Promise<Merged>,
        solved: (...answer) => latest.current.onSolved(...answer),
        redraw: () => redraw({}),
      }),
  );
  useLayoutEffect(() => void merging.refresh(), [JSON.stringify(draftOf(draftId).moves)]);
  useLayoutEffect(() => () => lifetime.abort(), []);
  return merging;
}
