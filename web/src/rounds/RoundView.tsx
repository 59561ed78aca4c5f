import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import { NumberTiles } from '../components/NumberTiles.tsx';
import { PuzzleCard } from '../components/PuzzleCard.tsx';
import type { Place } from '../navigation/place.ts';
import { Notice, RulesLine } from '../navigation/RulesNotes.tsx';
import { words } from '../words/index.ts';
import { Playing } from './Playing.tsx';
import { begin, type Round } from './rounds.ts';

interface Props {
  place: Place;
  round: Round;
  /** What to say before the start. With it, the numbers stay hidden until the player is ready. */
  invitation?: string;
  secondsToBeat?: number;
  children?: ComponentChildren;
}

/** A round before its start, or under way. Give it the round's id as its key. */
export function RoundView({ place, invitation, children, ...props }: Props) {
  const { round } = props;
  // A round that the settings hide neither begins nor counts time.
  const hidden = place.settingsOpen;
  useLayoutEffect(() => {
    if (!hidden && !invitation && !round.began) begin(round);
  }, [invitation, hidden]);
  if (hidden) return null;
  const notes = (
    <>
      {children}
      <Notice place={place} puzzle={round.puzzle} />
      <RulesLine rules={round.puzzle.rules} />
    </>
  );
  if (round.began) return <Playing {...props}>{notes}</Playing>;
  if (!invitation) return null;
  return (
    <>
      <PuzzleCard puzzle={round.puzzle}>
        <NumberTiles numbers={[]} count={round.puzzle.numbers.length} />
      </PuzzleCard>
      <p class="prompt">{invitation}</p>
      {notes}
      <Button class="primary start" onClick={() => begin(round)}>
        {words.round.start}
      </Button>
    </>
  );
}
