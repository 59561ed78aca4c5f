import type { ComponentChildren } from 'preact';
import { linkTo, type View } from '../state/address.ts';
import type { Go, Place } from '../state/usePlace.ts';

export interface Navigation {
  place: Place;
  go: Go;
}

interface Props extends Navigation {
  view: View;
  class?: string;
  children: ComponentChildren;
}

/** A link to another view of the same puzzle. */
export function Link({ place, go, view, ...rest }: Props) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go({ view });
  };
  const current = view === place.view ? 'page' : undefined;
  return <a href={linkTo({ ...place, view })} aria-current={current} onClick={follow} {...rest} />;
}
