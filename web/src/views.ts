// The views that are downloaded after the first screen.

import type { FunctionComponent } from 'preact';
import { lazy } from './components/lazy.tsx';
import { typingPause } from './offline/typing-pause.ts';
import type { ViewProps } from './solve/useReading.ts';

let opening: Promise<void> | undefined;

/** Views read what is stored as they draw, so each waits for the database. */
const view = (load: () => Promise<{ default: FunctionComponent<ViewProps> }>) =>
  lazy(
    async () => {
      const storage = import('./open-database.ts').then(({ openDatabase }) => {
        opening ??= openDatabase();
      });
      const [module] = await Promise.all([load(), storage]);
      return module.default;
    },
    () => opening,
  );

export const views = {
  play: view(() => import('./rounds/PlayView.tsx')),
  daily: view(() => import('./daily/DailyView.tsx')),
  practice: view(() => import('./practice/PracticeView.tsx')),
  record: view(() => import('./record/RecordView.tsx')),
  check: view(() => import('./finds/FindsView.tsx')),
  targets: view(() => import('./targets/TargetsView.tsx')),
  map: view(() => import('./map/MapView.tsx')),
  sheet: view(() => import('./classroom/SheetView.tsx')),
  projector: view(() => import('./classroom/ProjectorView.tsx')),
};

export const SettingsDialog = lazy(
  async () => (await import('./settings/SettingsDialog.tsx')).default,
);

/** So that no tap waits for a download. One that fails is dealt with when it is needed. */
export async function preloadViews() {
  await typingPause();
  await Promise.allSettled([...Object.values(views), SettingsDialog].map((it) => it.preload()));
}
