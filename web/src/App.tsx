import { createPortal } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { OfflineStatus } from './components/OfflineStatus.tsx';
import { Trouble } from './components/Trouble.tsx';
import { isPuzzleView } from './navigation/address.ts';
import { Header } from './navigation/Header.tsx';
import type { Router } from './navigation/router.ts';
import { Tabs } from './navigation/Tabs.tsx';
import { watchStalls } from './network/stalls.ts';
import { shell } from './shell.ts';
import { analysePuzzle } from './solve/analyse.ts';
import { PuzzleForm } from './solve/PuzzleForm.tsx';
import { SolveView } from './solve/SolveView.tsx';
import { useReading, type ViewProps } from './solve/useReading.ts';
import { useTask } from './solver/useTask.ts';
import { preloadViews, SettingsDialog, views } from './views.ts';
import { words } from './words/index.ts';

export function App(router: Router) {
  const { place, go } = router;
  const reading = useReading(place);
  // Held here, so that a look at another view does not lose a long search.
  const search = useTask(reading.puzzle, reading.puzzle && analysePuzzle(reading.puzzle));
  const [stalled, setStalled] = useState(false);
  useLayoutEffect(() => void watchStalls(setStalled), []);
  const verdictDone = !reading.pending && !!(search.found.solutions || search.status !== 'busy');
  useEffect(() => void (verdictDone && preloadViews()), [verdictDone]);

  const props = { place, go, reading };
  return (
    <>
      {createPortal(<Header {...router} />, shell.header)}
      <PuzzleForm {...props} search={search} />
      {stalled && (
        <p class="prompt" role="alert">
          {words.noSignal}
        </p>
      )}
      {place.view === 'solve' ? (
        <SolveView {...props} search={search} stalled={stalled} />
      ) : (
        <OtherView {...props} View={views[place.view]} />
      )}
      <OfflineStatus view={place.view} />
      {place.settingsOpen && <SettingsDialog {...router} />}
      {createPortal(<Tabs {...props} />, shell.footer)}
    </>
  );
}

/** A view of the numbers in the address waits until the solver has read them. The map needs none. */
function OtherView({ View, ...props }: ViewProps & { View: (typeof views)['play'] }) {
  const { puzzle, problem, pending, retry } = props.reading;
  const { view } = props.place;
  if (puzzle || !isPuzzleView(view) || view === 'map') return <View {...props} />;
  if (problem) return <Trouble problem={problem} retry={retry} />;
  return pending ? null : <p class="prompt">{words.needsNumbers}</p>;
}
