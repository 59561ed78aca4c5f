// What to tell the player about a puzzle whose game, rules or target are not their own.

import type { GameId, Rules } from 'make10';
import { gameOf, keepsTarget } from '../game/games.ts';
import { linkedSetup, ownSetup } from '../game/own.ts';
import type { Puzzle } from '../game/puzzle.ts';
import { ruleChanges } from '../game/rules.ts';
import { savedGame, savedRules } from '../game/saved.ts';
import type { RuleChanges } from '../words/types.ts';

export type Setting = Pick<Puzzle, 'game' | 'rules'> & { target?: number };

/** Only what differs is present. */
export interface Notice {
  /** `link`: it holds for every puzzle of the visit, until the player chooses otherwise. */
  scope: 'puzzle' | 'link';
  game?: GameId;
  target?: number;
  rules?: RuleChanges;
}

/** `ownTarget`: the player's own target in the setting's game, once the solver has read it. */
export function noticeOf({ game: id, rules, target }: Setting, ownTarget?: number) {
  const game = gameOf(id);
  function against(
    scope: Notice['scope'],
    usual: { game: GameId; rules: Rules },
    otherTarget: boolean,
  ) {
    const notice: Notice = {
      scope,
      game: id === usual.game ? undefined : id,
      target: otherTarget && keepsTarget(game) ? target : undefined,
      rules: ruleChanges(rules, usual.rules),
    };
    return notice.game || notice.rules || notice.target !== undefined ? notice : undefined;
  }
  const link = linkedSetup();
  const own = { game: ownSetup().game.id, rules: ownSetup(game).rules };
  const saved = { game: savedGame().id, rules: savedRules(game) };
  return (
    against('puzzle', own, target !== (ownTarget ?? target)) ??
    (link && against('link', saved, link.target !== undefined))
  );
}
