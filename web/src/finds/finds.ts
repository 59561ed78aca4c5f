// The ways that the player has found to each puzzle.

import type { Idea } from 'make10';
import * as v from 'valibot';
import type { Puzzle } from '../game/puzzle.ts';
import { ordered } from '../game/rules.ts';
import type { Ask } from '../solver/protocol.ts';
import { Count } from '../storage/schemas.ts';
import { table } from '../storage/table.ts';

/** Only the text of an idea is stored, because its id may change between releases. */
const FindSchema = v.object({ key: v.string(), text: v.string(), position: Count });

type Find = v.InferOutput<typeof FindSchema>;

const finds = table('finds', FindSchema);

/** It keeps the order of the numbers, on which a draft's moves depend. */
export const findsKey = ({ numbers, target, rules }: Omit<Puzzle, 'game'>) =>
  JSON.stringify([numbers, target, ordered(rules)]);

/** Where the order is free, a way found for 1234 is one for 4321. */
function isKeyOf(key: string, { numbers, target, rules }: Puzzle) {
  const [, listed = ''] = key.split(/\[+|\]/);
  const found = listed.split(',').map(Number);
  const arranged = (some: readonly number[]) => `${rules.inOrder ? some : [...some].sort()}`;
  return (
    arranged(found) === arranged(numbers) && key === findsKey({ numbers: found, target, rules })
  );
}

/** In the order found. */
export function textsFound(puzzle: Puzzle) {
  const found = finds.all().filter((it) => isKeyOf(it.key, puzzle));
  return found.sort((one, other) => one.position - other.position).map(({ text }) => text);
}

export const addFinds = (added: Find[]) =>
  finds.add(added.map((it) => [`${it.key} ${it.text}`, it]));

export const addFind = (puzzle: Puzzle, text: string) =>
  addFinds([{ key: findsKey(puzzle), text, position: textsFound(puzzle).length }]);

/** The different ideas among those found. */
export async function ideasFound(ask: Ask, puzzle: Puzzle): Promise<Idea[]> {
  const ideas = new Map<string, Idea>();
  for (const text of textsFound(puzzle)) {
    const { idea: id = text } = await ask('check', puzzle, text);
    if (!ideas.has(id)) ideas.set(id, { id, text });
  }
  return [...ideas.values()];
}
