import { useLayoutEffect, useState } from 'preact/hooks';
import { everySecond } from '../components/useToday.ts';
import { useWakeLock } from '../components/useWakeLock.ts';
import { countTime, type Round } from './rounds.ts';

/** Runs a round's clock while it is on screen. Returns the way to bring it up to the moment. */
export function useClock(round: Round) {
  useWakeLock(true);
  const [count] = useState(() => {
    const now = () => (document.hidden ? undefined : Date.now());
    let since = now();
    return () => {
      if (since !== undefined) countTime(round, since);
      since = now();
    };
  });
  useLayoutEffect(() => {
    const stop = everySecond(count);
    return () => {
      stop();
      count();
    };
  }, []);
  return count;
}
