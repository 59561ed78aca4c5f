// What the player has chosen for themselves, game by game.

import type { Game, Rules, Trick } from 'make10';
import * as v from 'valibot';
import { Count, Flag, parsed } from '../storage/schemas.ts';
import { readSetting, saveSetting } from '../storage/settings.ts';
import { gameIds, gameOf, levels } from './games.ts';
import { ordered, RulesSchema, sameRules } from './rules.ts';

export const savedGame = () =>
  gameOf(parsed(v.picklist(gameIds), readSetting('game')) ?? gameIds[0]);

export const saveGame = (game: Game) => saveSetting('game', game.id);

export const savedRules = (game: Game) =>
  ordered(parsed(RulesSchema, readSetting(`rules.${game.id}`)) ?? game.rules);

/** The standard rules are saved as null, so that they stay the standard ones if those change. */
export const saveRules = (game: Game, rules: Rules) =>
  saveSetting(`rules.${game.id}`, sameRules(rules, game.rules) ? null : rules);

export const TrickSchema = v.custom<Trick>((it) => typeof it === 'string' && /^trick\//.test(it));

const PracticeSchema = v.object({
  /** `again`: the puzzles that got away. */
  tab: v.fallback(v.picklist([...levels, 'trick', 'again']), 'medium'),
  trick: v.optional(TrickSchema),
  /** How many large tiles; any number when missing. */
  large: v.optional(Count),
  /** Against the game's own clock. */
  timed: Flag,
});

/** What the player has asked to practise. */
export type Practice = v.InferOutput<typeof PracticeSchema>;

export const savedPractice = (game: Game): Practice =>
  parsed(PracticeSchema, readSetting(`practice.${game.id}`)) ?? { tab: 'medium' };

export const savePractice = (game: Game, change: Partial<Practice>) =>
  saveSetting(`practice.${game.id}`, { ...savedPractice(game), ...change });
