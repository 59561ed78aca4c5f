import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { Icon } from '../components/Icon.tsx';
import { gameIds } from '../game/games.ts';
import { shell } from '../shell.ts';
import { words } from '../words/index.ts';
import { followedHere } from './Link.tsx';
import { linkToPlace, towards } from './place.ts';
import type { Router } from './router.ts';
import { tabs } from './Tabs.tsx';

export function Header({ place, go, back }: Router) {
  const { view, game } = place;
  const home = view === 'solve';
  const title = words.views[view];
  const heading = useRef<HTMLHeadingElement>(null);
  document.title = home ? 'make10' : `${title} · make10`;
  useLayoutEffect(() => {
    const returning = home && shell.fields.hidden;
    shell.fields.hidden = shell.wordmark.hidden = !home;
    document.documentElement.dataset.view = view;
    if (!place.settingsOpen) (returning ? shell.wordmark : heading.current)?.focus();
    scrollTo(0, 0);
  }, [view]);
  const gameName = words.games[game.id].name;
  return (
    <>
      {!tabs.includes(view) && (
        <a class="bare" href={linkToPlace(towards(place, 'solve'))} onClick={followedHere(back)}>
          <Icon name="back" />
          <span class="unseen">{words.back}</span>
        </a>
      )}
      {!home && (
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      )}
      {/* A round is played, and compared, by the rules that it began with. */}
      {view !== 'play' && (
        <Button class="game" aria-haspopup="dialog" onClick={() => go({ settingsOpen: true })}>
          {home && game.id === gameIds[0] ? words.settings.title : gameName}
          <Icon name="down" />
        </Button>
      )}
    </>
  );
}
