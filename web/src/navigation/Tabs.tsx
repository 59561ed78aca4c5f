import { enterField } from '../components/fields.ts';
import { shell } from '../shell.ts';
import { words } from '../words/index.ts';
import type { View } from './address.ts';
import { Link } from './Link.tsx';
import type { Navigation } from './place.ts';

/** The views that are one tap from everywhere. */
export const tabs: View[] = ['solve', 'daily', 'practice', 'record'];

/** A tap on the tab of the view on screen returns to the start of that view. */
export function Tabs({ place, go }: Navigation) {
  const restart = () => {
    scrollTo(0, 0);
    if (place.view === 'solve') enterField(shell.numbers);
    if (place.view === 'daily') go({ options: {}, roundId: undefined }, !!place.roundId);
  };
  return (
    <nav translate>
      {tabs.map((view) => (
        <Link {...{ place, view }} go={view === place.view ? restart : go}>
          {words.views[view]}
        </Link>
      ))}
    </nav>
  );
}
