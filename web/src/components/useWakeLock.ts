import { useEffect } from 'preact/hooks';

/** Keeps the screen on while `active`, where the browser can. */
export function useWakeLock(active: boolean) {
  useEffect(() => {
    if (!active) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = () => {
      // It is refused when the battery is low.
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    request();
    // The browser releases the lock whenever the page is hidden.
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      lock?.then((it) => it?.release());
    };
  }, [active]);
}
