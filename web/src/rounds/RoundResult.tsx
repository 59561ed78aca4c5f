import type { ComponentChildren } from 'preact';
import { challengeLink, type Score } from '../challenge/challenge.ts';
import { Scoreboard } from '../challenge/Scoreboard.tsx';
import { PuzzleCard } from '../components/PuzzleCard.tsx';
import { Share } from '../components/Share.tsx';
import { gameOf } from '../game/games.ts';
import { ruleChanges } from '../game/rules.ts';
import type { Place } from '../navigation/place.ts';
import { Notice, RulesLine } from '../navigation/RulesNotes.tsx';
import { type Result, resultFor } from '../record/results.ts';
import { words } from '../words/index.ts';
import { Lessons } from './Lessons.tsx';
import { Outcome, RecordNotes } from './Outcome.tsx';

interface Props {
  place: Place;
  result: Result;
  /** The two sides of a challenge. After a replay, the player's side is still their first attempt. */
  duel?: [you: Result, friend: Score];
  /** The round came by a friend's link, so its result goes back to them. */
  isReply?: boolean;
  /** The ways to the next round. */
  next: ComponentChildren;
  children?: ComponentChildren;
}

/** How a round went, beside a friend's, and what there is to learn from it. */
export function RoundResult({ place, result, duel, isReply, next, children }: Props) {
  const { puzzle } = result;
  const [counted, friend] = duel ?? [(result.replay && resultFor(puzzle)) || result];
  const said = words.result;
  return (
    <>
      <PuzzleCard puzzle={puzzle} />
      {duel ? (
        <>
          <Scoreboard scores={duel} players="friends" />
          {counted.id !== result.id && (
            <p class="note">{said.replayed(said.recap({ ...result, peeked: false }))}</p>
          )}
          <RecordNotes result={result} />
        </>
      ) : (
        <Outcome result={result} />
      )}
      <Lessons puzzle={puzzle} scores={duel ?? [result]} />
      <Notice place={place} puzzle={puzzle} />
      <RulesLine rules={puzzle.rules} />
      {children}
      <div class="actions onward">
        {next}
        <Share
          label={isReply ? words.share.reply : words.share.challenge}
          text={message(counted, friend)}
          url={challengeLink(counted, friend)}
        />
      </div>
    </>
  );
}

/** What goes to a friend beside the link. No answer can be read in it. */
function message(result: Result, friend?: Score) {
  const game = gameOf(result.puzzle.game);
  const changes = ruleChanges(result.puzzle.rules, game.rules);
  const said = words.share;
  const sentences = words.sentences([
    words.result.recap(result),
    !friend && said.dare,
    changes && said.rules(words.rules.changes(changes)),
  ]);
  return `${words.games[game.id].name}\n${sentences}`;
}
