import games from 'virtual:games';
import type { Operator, Rules } from 'make10';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { isStandard } from '../game/games.ts';
import { allOperators, allSteps } from '../game/rules.ts';
import type { Navigation } from '../navigation/place.ts';
import type { Router } from '../navigation/router.ts';
import { readSetting, saveSetting } from '../storage/settings.ts';
import { words } from '../words/index.ts';
import { languages } from '../words/languages.ts';
import { loadWords } from '../words/load.ts';
import { Choice } from './Choice.tsx';
import {
  changeRules,
  chooseGame,
  hasSavedRules,
  keepRules,
  withSavedRules,
  withStandardRules,
} from './choices.ts';
import { examples } from './examples.ts';

/** The games, the house rules and the language. Only a choice made here is remembered. */
export default function SettingsDialog({ place, go, back }: Router) {
  const said = words.settings;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    const { style } = document.documentElement;
    style.overflow = 'hidden';
    element.showModal();
    element.onclose = back;
    // A tap on the backdrop is a tap on the dialog itself. The second of a double tap is not meant.
    element.onclick = ({ target, detail }) =>
      void (target === element && detail < 2 && element.close());
    return () => {
      style.overflow = '';
      element.onclose = null;
      // Closing it, unlike removing it, hands the focus back.
      element.close();
    };
  }, []);

  return (
    <dialog ref={dialog} class="settings" aria-labelledby="settings-title">
      <div class="settings-body" translate>
        <h2 id="settings-title">{said.title}</h2>
        <fieldset class="options" aria-label={said.game}>
          {games.map((game) => (
            <Choice
              group="game"
              name={words.games[game.id].name}
              example={words.games[game.id].summary}
              on={game === place.game}
              onChange={() => go(chooseGame(place, game))}
            />
          ))}
        </fieldset>
        <HouseRules place={place} go={go} />
        <Languages onLoad={() => go({})} />
        <a class="bare note" href="./notices.txt">
          {said.notices}
        </a>
        <div class="settings-foot">
          {!hasSavedRules(place) && (
            <>
              <p class="notice">{said.temporary}</p>
              <Button onClick={() => go(withSavedRules(place))}>{said.useMine}</Button>
              <Button onClick={() => go(keepRules(place))}>{said.keepThese}</Button>
            </>
          )}
          <Button class="primary" onClick={back}>
            {said.done}
          </Button>
        </div>
      </div>
    </dialog>
  );
}

function HouseRules({ place, go }: Navigation) {
  const { game, rules } = place;
  const said = words.settings;
  const set = (change: Partial<Rules>) => go(changeRules(place, change));
  const has = (operator: Operator) => rules.operators.includes(operator);
  const toggle = (operator: Operator) =>
    set({ operators: allOperators.filter((it) => (it === operator ? !has(it) : has(it))) });
  return (
    <>
      <fieldset>
        <legend class="label">{said.numbers}</legend>
        {(['inOrder', 'useAll'] as const).map((rule) => (
          <Choice {...said[rule]} on={rules[rule]} onChange={() => set({ [rule]: !rules[rule] })} />
        ))}
      </fieldset>
      <fieldset>
        <legend class="label">{said.operators}</legend>
        {allOperators
          .filter((it) => game.offered.includes(it) || has(it))
          .map((it) => (
            <Choice
              key={it}
              name={words.operators[it]}
              example={it === 'join' ? said.joinExample : examples[it]}
              on={has(it)}
              onChange={() => toggle(it)}
            />
          ))}
      </fieldset>
      <fieldset>
        <legend class="label">{said.stepsOnTheWay}</legend>
        {allSteps.map((steps) => (
          <Choice
            {...said.steps[steps]}
            group="steps"
            on={rules.steps === steps}
            onChange={() => set({ steps })}
          />
        ))}
      </fieldset>
      <Button disabled={isStandard(place)} onClick={() => go(withStandardRules(place))}>
        {said.standardRules}
      </Button>
    </>
  );
}

function Languages({ onLoad }: { onLoad(): void }) {
  const chosen = Object.keys(languages).find((it) => it === readSetting('language'));
  const rows = [[undefined, words.settings.phonesLanguage], ...Object.entries(languages)] as const;
  const choose = (language?: string) => {
    saveSetting('language', language ?? null);
    loadWords().then(onLoad);
  };
  return (
    <fieldset class="options">
      <legend class="label">{words.settings.language}</legend>
      {rows.map(([language, name]) => (
        <Choice
          group="language"
          name={name}
          lang={language}
          on={language === chosen}
          onChange={() => choose(language)}
        />
      ))}
    </fieldset>
  );
}
