import type { ComponentChildren } from 'preact';
import { challengeLink, type Score } from '../challenge/challenge.ts';
import { Scoreboard } from '../challenge/Scoreboard.tsx';
import { announce } from '../components/focus.ts';
import { PuzzleCard } from '../components/PuzzleCard.tsx';
import { Share } from '../components/Share.tsx';
import { gameOf } from '../game/games.ts';
import { ruleChanges } from '../game/rules.ts';
import type { Navigation } from '../navigation/place.ts';
import { type Result, resultFor } from '../record/results.ts';
import { Streak } from '../record/Streak.tsx';
import { Unsaved } from '../record/Unsaved.tsx';
import { words } from '../words/index.ts';
import { Lessons } from './Lessons.tsx';

interface Props extends Navigation {
  result: Result;
  friend?: Score;
  /** The round came by a friend's link, so its result goes back to them. */
  isReply?: boolean;
  /** The way to the next round. */
  next: ComponentChildren;
}

/** How a round went, beside a friend's, and what there is to learn from it. */
export function RoundResult({ result, friend, isReply, next, ...navigation }: Props) {
  const { puzzle, replay } = result;
  const isDuel = friend && !replay;
  const counted = isDuel ? result : (resultFor(puzzle) ?? result);
  const said = words.result;
  return (
    <>
      <PuzzleCard puzzle={puzzle} />
      {isDuel ? (
        <Scoreboard scores={[result, friend]} players="friends" />
      ) : (
        <h2 class="headline result" data-verdict={result.solved && 'solved'} ref={announce}>
          {said.recap(replay ? { ...result, peeked: false } : result)}
        </h2>
      )}
      {counted.id !== result.id && <p class="note">{said.practice(said.recap(counted))}</p>}
      <Unsaved />
      <div class="actions">
        {next}
        <Share
          label={isReply ? words.share.reply : words.share.challenge}
          text={message(counted, friend)}
          url={challengeLink(counted, friend)}
        />
      </div>
      <Streak {...navigation} />
      <Lessons puzzle={puzzle} scores={isDuel ? [result, friend] : [result]} />
    </>
  );
}

/** What goes to a friend beside the link. No answer can be read in it. */
function message(result: Result, friend?: Score) {
  const game = gameOf(result.puzzle.game);
  const { name } = words.games[game.id];
  const changes = ruleChanges(result.puzzle.rules, game.rules);
  const said = words.share;
  const sentences = words.sentences([
    words.result.recap(result),
    !friend && said.dare,
    changes && said.rules(words.rules.changes(changes)),
  ]);
  return `${result.kind === 'daily' ? said.dailyTitle(name, result.day) : name}\n${sentences}`;
}
