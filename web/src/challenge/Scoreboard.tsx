import { announce } from '../components/focus.ts';
import { clock, signed, words } from '../words/index.ts';
import { compare, hasAnswer, helpDecided, isTimed, type Score } from './challenge.ts';

interface Props {
  scores: [Score, Score];
  /** `strangers`: this browser played neither, so it cannot say which is "you". */
  players: 'friends' | 'strangers';
}

/** Who won, and the two results side by side. */
export function Scoreboard({ scores, players }: Props) {
  const lead = compare(...scores);
  const { names, wins } = words.challenge[players];
  const figureOf = ({ value = 0, seconds }: Score) =>
    isTimed(...scores) ? signed(value) : clock(seconds);
  return (
    <>
      <h2 class="headline result" data-verdict={lead > 0 ? 'solved' : undefined} ref={announce}>
        {lead ? wins[lead > 0 ? 0 : 1] : words.challenge.draw}
      </h2>
      <ul class="scoreboard">
        {scores.map((score, side) => (
          <li data-winner={lead === (side ? -1 : 1)}>
            {names[side]} <b>{hasAnswer(score) ? figureOf(score) : '–'}</b>{' '}
            <small>{words.challenge.detail(score)}</small>
          </li>
        ))}
      </ul>
      {helpDecided(...scores) && <p class="note">{words.challenge.helpDecided}</p>}
    </>
  );
}
