import type { Rules } from 'make10';
import { Maths } from '../components/Maths.tsx';
import { ownSetup } from '../game/own.ts';
import { rulesToSay } from '../game/rules.ts';
import { useCall } from '../solver/useTask.ts';
import { signed, words } from '../words/index.ts';
import { noticeOf, type Setting } from './notice.ts';
import type { Place } from './place.ts';

/** Says what is not the player's own about a puzzle, or else about the place. */
export function Notice({ place, puzzle }: { place: Place; puzzle?: Setting }) {
  const ownTarget = useCall('readTarget', [ownSetup(place.game).target]);
  const placeTarget = useCall('readTarget', !puzzle && [place.target]);
  const setting = puzzle ?? {
    game: place.game.id,
    rules: place.rules,
    target: placeTarget.found.value,
  };
  const notice = noticeOf(setting, ownTarget.found.value);
  if (!notice) return null;
  const { scope, game, target, rules } = notice;
  const said = words.notice[scope];
  const sentences = [
    game && said.game(words.games[game].name),
    target !== undefined && said.target(signed(target)),
    rules && said.rules(words.rules.changes(rules)),
  ];
  return <p class="notice">{words.sentences(sentences)}</p>;
}

export function RulesLine({ rules }: { rules: Rules }) {
  const text = words.rules.inWords(rulesToSay(rules));
  return (
    <p key={text} class="rules-line" translate>
      <Maths text={text} />
    </p>
  );
}
