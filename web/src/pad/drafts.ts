import type { Move } from 'make10';
import * as v from 'valibot';
import { table } from '../storage/table.ts';

const DraftSchema = v.partial(
  v.object({
    // The solver judges each move, and the pad starts afresh if one is damaged.
    moves: v.array(v.custom<Move>(Boolean)),
    text: v.string(),
    typing: v.boolean(),
  }),
);

/** An answer in the making. Both ways of giving one keep their place. */
interface Draft {
  moves: Move[];
  text: string;
  /** Missing until the player chooses. */
  typing?: boolean;
}

const drafts = table('drafts', DraftSchema);

/** `id`: that of a round, or the key of a puzzle whose ways are being found. */
export const draftOf = (id: string): Draft => ({
  moves: [],
  text: '',
  ...drafts.get(id),
});

export const { update: saveDraft, add: addDrafts, remove: dropDrafts } = drafts;
