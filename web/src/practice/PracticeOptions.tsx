import type { Level } from 'make10';
import { useState } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { Icon } from '../components/Icon.tsx';
import { isLevel, isStandard, levels } from '../game/games.ts';
import type { Practice } from '../game/saved.ts';
import { Link } from '../navigation/Link.tsx';
import type { Navigation } from '../navigation/place.ts';
import { levelDone } from '../record/levels.ts';
import { resultsOf } from '../record/results.ts';
import { useLevels } from '../record/useLevels.ts';
import { number, words } from '../words/index.ts';
import { randomSeed } from './dealing.ts';

interface Props extends Navigation {
  open: boolean;
  setOpen(open: boolean): void;
  choice: Practice;
  choose(change: Partial<Practice>): void;
}

/** One line that says how much of the level is done, and opens to all that Practice can be asked for. */
export function PracticeOptions({ place, go, open, setOpen, choice, choose }: Props) {
  const { game } = place;
  const { tab, large, timed } = choice;
  const [seed] = useState(randomSeed);
  const listed = useLevels(game);
  const doneAt = (level: Level) =>
    listed && isStandard(place) ? levelDone(listed, level, resultsOf(game.id)) : undefined;

  const said = words.practice;
  const level = isLevel(tab) ? tab : undefined;
  const progress = level && doneAt(level);
  const dealing = { level, large, seed };
  return (
    <>
      <Button class="bare crumb" aria-expanded={open} onClick={() => setOpen(!open)}>
        {!level && said.level}
        {level &&
          (progress ? said.done(progress, words.grades[level], game.mapped) : words.grades[level])}
        <Icon name="down" />
      </Button>
      {open && (
        <div class="choices">
          <fieldset class="tabs" aria-label={said.level}>
            {levels.map((it) => {
              const { done = 0, all } = doneAt(it) ?? {};
              return (
                <Button
                  class="counted"
                  aria-pressed={it === tab}
                  onClick={() => choose({ tab: it })}
                >
                  {words.grades[it]} {all && <small>{`${number(done)}/${number(all)}`}</small>}
                </Button>
              );
            })}
            {game.clockSeconds > 0 && (
              <Button aria-pressed={!!timed} onClick={() => choose({ timed: !timed })}>
                {said.clock(game.clockSeconds)}
              </Button>
            )}
          </fieldset>
          {game.entry === 'tiles' && (
            <fieldset class="tabs large">
              <legend class="label">{said.largeTiles}</legend>
              {[undefined, ...Array(game.mostLarge + 1).keys()].map((count) => (
                <Button aria-pressed={count === large} onClick={() => choose({ large: count })}>
                  {count ?? said.anyLarge}
                </Button>
              ))}
            </fieldset>
          )}
          <div class="actions">
            {game.entry === 'cards' && (
              <Button
                aria-pressed={large === 0}
                onClick={() => choose({ large: large === 0 ? undefined : 0 })}
              >
                {said.upToTen}
              </Button>
            )}
            <Link {...{ place, go }} view="sheet" options={dealing} class="button">
              {said.sheet}
            </Link>
            <Link
              {...{ place, go }}
              view="projector"
              options={{ ...dealing, clock: timed ? 'on' : undefined }}
              class="button for-wide-screens"
            >
              {said.projector}
            </Link>
          </div>
          <Button class="primary" onClick={() => setOpen(false)}>
            {words.settings.done}
          </Button>
        </div>
      )}
    </>
  );
}
