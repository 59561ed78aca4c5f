// The puzzle last left in each game. Its numbers, target and rules come back together, or not at all.

import type { Game } from 'make10';
import * as v from 'valibot';
import { parsed } from '../storage/schemas.ts';
import { readSetting, saveSetting, visit } from '../storage/settings.ts';
import { gameIds, gameOf, keepsTarget, openingTarget, openingText, type Setup } from './games.ts';
import { ownSetup } from './own.ts';
import { RulesSchema, sameRules } from './rules.ts';

const EntrySchema = v.object({
  text: v.string(),
  target: v.string(),
  stage: v.picklist(['typing', 'posed', 'revealed']),
  /** Missing when they are the player's own, so that the puzzle follows a change to those. */
  rules: v.optional(RulesSchema),
});

type Stored = v.InferOutput<typeof EntrySchema>;

export interface Entry extends Setup {
  /** The numbers, as typed. */
  text: string;
  /** `posed`: whole, as a link brings it. `revealed`: the player has asked for the answer. */
  stage: Stored['stage'];
}

/** The player's own setup, with nothing entered. */
export function blankEntry(game?: Game): Entry {
  const own = ownSetup(game);
  return { ...own, text: openingText(own.game), stage: 'typing' };
}

/** Another target or other rules last only for the visit, and so does a puzzle that has them. */
const outlastsVisit = (game: Game, { target, rules }: Stored) =>
  !rules && (!keepsTarget(game) || target === openingTarget(game));

export function keepEntry({ game, rules, text, target, stage }: Entry) {
  const name = `entries.${game.id}`;
  const entry = {
    text,
    target,
    stage,
    rules: sameRules(rules, ownSetup(game).rules) ? undefined : rules,
  };
  visit.save('game', game.id);
  visit.save(name, entry);
  // Each write of a setting wakes every view and tab that watches the storage.
  const changed = JSON.stringify(entry) !== JSON.stringify(readSetting(name));
  if (changed && outlastsVisit(game, entry)) saveSetting(name, entry);
}

export function entryOf(game: Game): Entry {
  const name = `entries.${game.id}`;
  const saved = parsed(EntrySchema, readSetting(name));
  const lasting = saved && outlastsVisit(game, saved) ? saved : undefined;
  const entry = parsed(EntrySchema, visit.read(name)) ?? lasting;
  const blank = blankEntry(game);
  return entry?.text ? { ...blank, ...entry, rules: entry.rules ?? blank.rules } : blank;
}

/** The puzzle that this visit last had in the fields. */
export function latestEntry(): Entry {
  const id = parsed(v.picklist(gameIds), visit.read('game'));
  const entry = id && entryOf(gameOf(id));
  return entry?.text ? entry : blankEntry();
}
