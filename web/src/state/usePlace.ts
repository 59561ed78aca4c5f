import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { shell } from '../shell.ts';
import { type Address, blankAddress, linkTo, parseAddress } from './address.ts';

/** Where the player is: one entry of the browser's history. */
export interface Place extends Address {
  /** Kept in the history entry and not in the address, so a reload keeps it and a link doesn't. */
  stage: 'typing' | 'posed' | 'revealed';
  /** Why a link or a paste was turned away. */
  refusal?: string;
}

export type Go = (change: Partial<Place>) => void;

function currentPlace(): Place {
  const address = parseAddress(location.search);
  if (address) return { ...address, stage: history.state ?? (address.text ? 'posed' : 'typing') };
  const refusal = 'That link is damaged. Ask for it again, or type the number.';
  return { ...blankAddress(), stage: 'typing', refusal };
}

/** What was typed before the script arrived wins over the address. */
function firstPlace(): Place {
  const { numbers, target } = shell;
  const place = currentPlace();
  if (target.value !== target.defaultValue) place.target = target.value;
  if (!numbers.value) return place;
  return { ...place, text: numbers.value, stage: 'typing', refusal: undefined };
}

export function usePlace(): [Place, Go] {
  const [place, setPlace] = useState(firstPlace);
  const latest = useRef(place);
  const moveTo = (next: Place) => {
    latest.current = next;
    setPlace(next);
  };
  useLayoutEffect(() => addEventListener('popstate', () => moveTo(currentPlace())), []);

  const go: Go = (change) => {
    const from = latest.current;
    const to = { ...from, refusal: undefined, ...change };
    moveTo(to);
    // Back returns to each view and each finished puzzle, not to each keystroke.
    const keep = to.view !== from.view || (to.stage === 'typing' && from.stage !== 'typing');
    history[keep ? 'pushState' : 'replaceState'](to.stage, '', linkTo(to));
  };
  return [place, go];
}
