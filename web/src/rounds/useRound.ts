import { useToday } from '../components/useToday.ts';
import type { Day } from '../game/day.ts';
import type { Navigation } from '../navigation/place.ts';
import type { Result } from '../record/results.ts';
import type { Ask } from '../solver/protocol.ts';
import { useTask } from '../solver/useTask.ts';
import { useStorage } from '../storage/useStorage.ts';
import { stillShown } from './rounds.ts';

interface Source {
  /** When it changes, the search for a round starts again. Without one, there is none yet. */
  key: unknown;
  /** A result to show in place of a new round. */
  played?(): Result | undefined;
  /** Finds or deals the round, and gives its id. */
  open(ask: Ask, day: Day): Promise<string | undefined>;
}

/** The round of a view, and then its result. The history remembers which, through a reload. */
export function useRound({ place, go }: Navigation, { key, played, open }: Source) {
  useStorage();
  const day = useToday();
  const shown = place.roundId ? stillShown(place.roundId, day) : undefined;
  const { round, result } = shown ?? { result: played?.() };
  const wanted = !!key && !round && !result;
  const task = useTask<{ none: boolean }>(
    [key, day, wanted, place.roundId],
    wanted &&
      (async (ask) => {
        const roundId = await open(ask, day);
        if (roundId) go({ roundId });
        return { none: !roundId };
      }),
  );
  return { round, result, task };
}
