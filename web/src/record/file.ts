// The record as a file, to take to another phone. docs/storage.md describes it.

import * as v from 'valibot';
import { addHelp, allHelp, HelpSchema } from '../answers/help.ts';
import { migrateFile } from '../migration/results.ts';
import {
  addResults,
  allResults,
  hasResult,
  isRecordSaved,
  type Tally,
  TallySchema,
} from './results.ts';

const FORMAT = 'make10 record';
const VERSION = 2;
const LARGEST_BYTES = 50e6;

const Heading = v.looseObject({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });

const Content = v.object({
  version: v.picklist([1, VERSION]),
  record: v.array(TallySchema),
  help: v.optional(v.array(HelpSchema)),
});

export type Refusal = 'tooLarge' | 'notARecord' | 'newer' | 'damaged';

/** How many results were added to each game, and whether storage took them. */
export interface Loaded {
  added: Map<string, number>;
  saved: boolean;
}

export const recordFile = () =>
  JSON.stringify({ format: FORMAT, version: VERSION, record: allResults(), help: allHelp() });

/** Merges a file into the record, or changes nothing and says why. */
export async function loadRecord(file: Blob): Promise<Refusal | Loaded> {
  if (file.size > LARGEST_BYTES) return 'tooLarge';
  const text = await file.text().catch(() => '');
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch {
    return text.includes(FORMAT) ? 'damaged' : 'notARecord';
  }
  if (!v.is(Heading, content)) return 'notARecord';
  const { version } = content;
  if (typeof version === 'number' && version > VERSION) return 'newer';
  const upgraded = migrateFile(content);
  if (!v.is(Content, upgraded)) return 'damaged';

  const fresh = new Map<string, Tally>();
  for (const result of upgraded.record) if (!hasResult(result.id)) fresh.set(result.id, result);
  const added = new Map<string, number>();
  for (const { game } of fresh.values()) added.set(game, (added.get(game) ?? 0) + 1);
  await Promise.all([addResults(upgraded.record), addHelp(upgraded.help ?? [])]);
  return { added, saved: isRecordSaved() };
}
