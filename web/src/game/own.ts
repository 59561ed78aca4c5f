// The player's own game, rules and target, by which the next puzzle is played. They are the saved
// ones, apart from a target typed in this visit and whatever a link with no numbers has set.

import type { Game } from 'make10';
import * as v from 'valibot';
import { parsed } from '../storage/schemas.ts';
import { visit } from '../storage/settings.ts';
import { gameIds, gameOf, keepsTarget, openingTarget, type Setup } from './games.ts';
import { RulesSchema, sameRules } from './rules.ts';
import { savedGame, savedRules } from './saved.ts';

/** It holds rules and a target only where they differ from the player's. */
const LinkSchema = v.object({
  game: v.picklist(gameIds),
  rules: v.optional(RulesSchema),
  target: v.optional(v.string()),
});

/** What a link has set for this visit. */
export const linkedSetup = () => parsed(LinkSchema, visit.read('link'));

const typedTarget = (game: Game) =>
  parsed(v.string(), visit.read(`target.${game.id}`)) ?? openingTarget(game);

export function ownSetup(game?: Game): Setup {
  const link = linkedSetup();
  game ??= link ? gameOf(link.game) : savedGame();
  const set = link?.game === game.id ? link : undefined;
  return { game, rules: set?.rules ?? savedRules(game), target: set?.target ?? typedTarget(game) };
}

/** Whether a link's game or rules stand in for the saved ones. */
export function isLinked() {
  const link = linkedSetup();
  return !!link && (link.game !== savedGame().id || !!link.rules);
}

/** Makes a link's setup the player's own for this visit, and saves none of it. */
export function followLink({ game, rules, target }: Pick<Setup, 'game'> & Partial<Setup>) {
  const differences = {
    rules: rules && !sameRules(rules, savedRules(game)) ? rules : undefined,
    target: keepsTarget(game) && target !== typedTarget(game) ? target : undefined,
  };
  const differs = game !== savedGame() || differences.rules || differences.target !== undefined;
  visit.save('link', differs ? { game: game.id, ...differences } : null);
}

export const forgetLink = () => visit.save('link', null);

export function setOwnTarget(game: Game, target: string) {
  if (!keepsTarget(game)) return;
  visit.save(`target.${game.id}`, target);
  const link = linkedSetup();
  if (link?.game === game.id) followLink({ game, rules: link.rules });
}
