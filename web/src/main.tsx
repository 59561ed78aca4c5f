import { render } from 'preact';
import { App } from './App.tsx';
import { load, loaded } from './loading.ts';
import { shell } from './shell.ts';
import { warmUp } from './solver/pool.ts';
import { retyped } from './state/entry.ts';
import { startJourney } from './state/journey.ts';

const journey = startJourney(draw);

function draw() {
  render(<App {...journey} />, shell.view);
}

/** What was typed or tapped before the script arrived wins over the address. */
function takeOverForm() {
  const { numbers, target, unasked } = shell;
  const text = numbers.value;
  return {
    ...(text && retyped(journey.place, text)),
    ...(target.value !== target.defaultValue && { target: target.value }),
    ...(!unasked.open && { stage: 'revealed' as const }),
  };
}

// The solver starts while the page is first drawn.
warmUp();
load().then(() => {
  const early = takeOverForm();
  if (Object.keys(early).length) journey.go(early);
  loaded.onChange = draw;
  draw();
});
