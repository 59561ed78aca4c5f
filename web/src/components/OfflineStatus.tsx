import { useLayoutEffect, useState } from 'preact/hooks';
import { isFirstVisit, offlineCopy } from '../offline/register.ts';
import { words } from '../words/index.ts';

/** Says once that the offline copy is whole: on the first visit, until the player moves on. */
export function OfflineStatus({ view }: { view: string }) {
  const [isNews, setNews] = useState(false);
  useLayoutEffect(() => void offlineCopy()?.then(() => setNews(isFirstVisit)), []);
  useLayoutEffect(() => setNews(false), [view]);
  return <p class="note offline">{isNews && words.readyOffline}</p>;
}
