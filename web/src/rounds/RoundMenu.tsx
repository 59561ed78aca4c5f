import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { announce } from '../components/focus.ts';
import { words } from '../words/index.ts';

interface Props {
  /** What to ask before giving up. */
  question: string;
  onGiveUp(): void;
  children: ComponentChildren;
}

/**
 * What a round seldom needs. The menu grows upwards, and "Keep trying" takes the last row from
 * "Give up", so a second tap there cannot show the answer.
 */
export function RoundMenu({ question, onGiveUp, children }: Props) {
  const [state, setState] = useState<'closed' | 'open' | 'asking'>('closed');
  const close = () => setState('closed');
  useLayoutEffect(() => {
    if (state === 'closed') return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener(
      'click',
      ({ target }) => (target as Element).closest('.tools') ?? close(),
      options,
    );
    addEventListener(
      'keydown',
      (event) => {
        if (event.key !== 'Escape') return;
        // The pad would take it to start over.
        event.stopPropagation();
        close();
      },
      options,
    );
    return () => listening.abort();
  }, [state]);
  const said = words.round;
  return (
    <>
      <Button
        aria-expanded={state !== 'closed'}
        onClick={() => setState(state === 'closed' ? 'open' : 'closed')}
      >
        {words.actions.more}
      </Button>
      {state === 'open' && (
        <fieldset class="panel menu" aria-label={words.actions.more}>
          <div class="actions" onClickCapture={() => setTimeout(close)}>
            {children}
          </div>
          <Button onClick={() => setState('asking')}>{said.giveUp}</Button>
        </fieldset>
      )}
      {state === 'asking' && (
        <fieldset class="panel menu" ref={announce} aria-label={said.giveUp}>
          <p>{question}</p>
          <Button onClick={onGiveUp}>{words.actions.showAnswer}</Button>
          <Button onClick={close}>{said.keepTrying}</Button>
        </fieldset>
      )}
    </>
  );
}
