import { render } from 'preact';
import { App } from './App.tsx';
import { keepFocus } from './components/focus.ts';
import { migrateSettings } from './migration/settings.ts';
import { withTarget } from './navigation/place.ts';
import { startRouter } from './navigation/router.ts';
import { shell } from './shell.ts';
import { linkedFrom, retyped } from './solve/entry.ts';
import { warmUp } from './solver/pool.ts';
import { views } from './views.ts';
import { words } from './words/index.ts';
import { loadWords } from './words/load.ts';

// The solver starts while the page is first drawn.
warmUp();
migrateSettings();
const router = startRouter(draw);

function draw() {
  if (words.locale) render(<App {...router} />, shell.view);
}

/** What was typed or tapped before the script arrived wins over the address. */
function takeOverForm() {
  const { numbers, target, untilSolve } = shell;
  let { place } = router;
  if (numbers.value) place = linkedFrom(numbers.value) ?? retyped(place, numbers.value);
  if (target.value !== target.defaultValue) place = withTarget(place, target.value);
  if (!untilSolve.open) place = { ...place, stage: 'revealed' };
  if (place === router.place) draw();
  else router.go(place);
}

// If the words need a reload, what was typed goes into the address first.
loadWords(takeOverForm).then(takeOverForm);
// A link to another view needs that view too, and need not wait for the solver to ask for it.
if (router.place.view !== 'solve') views[router.place.view].preload();
keepFocus();
