import type { Rules } from 'make10';
import { RulesSchema, sameRules } from '../game/rules.ts';
import { parsed } from '../storage/schemas.ts';
import { readSetting, saveSetting } from '../storage/settings.ts';
import { readVersion1 } from './version-1.ts';

const basic = ['add', 'subtract', 'multiply', 'divide'] as const;
const plain: Rules = { operators: basic, inOrder: false, useAll: true, steps: 'any' };

/**
 * Release 1.0 saved a game's standard rules on merely choosing the game. These are the ones that
 * have changed since. Saved rules that match, and are not marked `chosen`, mean "the standard ones".
 */
const firstStandards: Record<string, Rules | undefined> = {
  krypto: plain,
  ticket100: { ...plain, operators: [...basic, 'join'], inOrder: true },
  fourfours: { ...plain, operators: [...basic, 'power', 'root', 'factorial', 'negate', 'join'] },
};

function wasChosen(game: string, stored: unknown) {
  const rules = parsed(RulesSchema, stored);
  const standard = firstStandards[game];
  return rules && ('chosen' in Object(stored) || !standard || !sameRules(rules, standard));
}

/** Copies each setting of format version 1 that has no newer value. Once, as the store is large. */
export function migrateSettings() {
  if (readSetting('migrated')) return;
  const parts = readVersion1();
  const copy = (name: string, value: unknown) => {
    if (value !== undefined && readSetting(name) === undefined) saveSetting(name, value);
  };
  copy('game', parts.game);
  copy('language', parts.language);
  for (const part of ['rules', 'entries', 'practice']) {
    for (const [game, value] of Object.entries(parts[part] ?? {})) {
      if (part !== 'rules' || wasChosen(game, value)) copy(`${part}.${game}`, value);
    }
  }
  copy('migrated', parts.version);
}
