import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { HintButton, Hints, hintsIn } from '../answers/Hints.tsx';
import { writeClaims } from '../challenge/claims.ts';
import { Button } from '../components/Button.tsx';
import { afterTap, intoView } from '../components/focus.ts';
import { Icon } from '../components/Icon.tsx';
import { Maths } from '../components/Maths.tsx';
import { Progress } from '../components/Progress.tsx';
import { Share } from '../components/Share.tsx';
import { ownSetup } from '../game/own.ts';
import { operatorsIn, ruleChanges } from '../game/rules.ts';
import { addressOf, linkTo } from '../navigation/address.ts';
import { Link } from '../navigation/Link.tsx';
import { cleared } from '../navigation/place.ts';
import { useCall } from '../solver/useTask.ts';
import { words } from '../words/index.ts';
import type { VerdictProps } from './analyse.ts';
import { searchFurther } from './search-further.ts';

/** What a player can do once there is a verdict. The rarer things wait behind "More". */
export function VerdictActions(props: VerdictProps) {
  const { place, go, search, puzzle } = props;
  const { solutions, effort, listing, seeking = 'answer', rescue, closest } = search.found;
  const { hints = 0, game } = place;
  const revealed = place.stage === 'revealed';
  const solved = solutions?.verdict === 'solved';
  const playable = solved || game.nearMisses;
  const picked = game.entry !== 'digits' && game === ownSetup().game;
  const keepGoing = !solved && searchFurther(search);
  const [more, setMore] = useState(false);
  const said = words.actions;

  const task = useCall('ladder', hints > 0 && [puzzle, { effort }]);
  const ladder = task.found.value;
  const left = ladder && Math.max(0, hintsIn(ladder).length - hints);
  // Hints go under the buttons, so that a second tap finds the same button in the same place.
  const help = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (ladder && intoView(help.current)), [ladder, hints]);

  return (
    <>
      {!listing && <Progress task={search} label={words.seeking[seeking]} />}
      {keepGoing && (
        <Button ref={afterTap} onClick={keepGoing}>
          {words.keepGoing}
        </Button>
      )}
      <div class="actions">
        {!revealed && solved && <HintButton left={left} onClick={() => go({ hints: hints + 1 })} />}
        {!revealed && !solved && (rescue || closest) && (
          <Button onClick={() => go({ stage: 'revealed' })}>{said.showMeHow}</Button>
        )}
        {!revealed && playable && (
          <Link {...{ place, go }} view="play" options={clockOf(props)} class="button">
            {said.play}
          </Link>
        )}
        {rescue && (
          <Button onClick={() => go({ rules: rescue.rules, stage: 'posed' }, true)}>
            {said.tryWith(rescue.changes)}
          </Button>
        )}
        {revealed && picked && (
          <Button class="wide" onClick={() => go(cleared(place), true)}>
            {words.round.nextRound}
          </Button>
        )}
      </div>
      {!revealed && (
        <div ref={help} class="help">
          <Hints puzzle={puzzle} ladder={ladder} count={hints} />
          {ladder && !hintsIn(ladder).length && <p class="note">{words.noHints}</p>}
        </div>
      )}
      <Progress task={task} />
      <div class="actions">
        <Link {...{ place, go }} view="check" class="button">
          {said.check}
        </Link>
        <Share {...invitation(props, playable)} />
        <Button class="narrow" aria-expanded={more} onClick={() => setMore(!more)}>
          {said.more}
          <Icon name="down" />
        </Button>
      </div>
      {more && <More {...props} />}
    </>
  );
}

const clockOf = ({ place }: VerdictProps) =>
  place.game.clockSeconds ? ({ clock: 'on' } as const) : {};

/** A puzzle that can be played opens as a round, with its numbers hidden until Start. */
function invitation(props: VerdictProps, playable: boolean) {
  const { puzzle, place } = props;
  const changes = ruleChanges(puzzle.rules, place.game.rules);
  const options = { ...clockOf(props), vs: writeClaims([]) };
  return {
    label: playable ? words.share.challenge : words.share.send,
    url: linkTo(playable ? addressOf(puzzle, 'play', options) : addressOf(puzzle, 'solve')),
    text: words.sentences([
      words.share.invitation(`${puzzle.target}`, puzzle.numbers.join(' ')),
      changes && words.share.rules(words.rules.changes(changes)),
    ]),
  };
}

function More({ place, go, search, puzzle }: VerdictProps) {
  const { solutions, rescue } = search.found;
  const bounded = operatorsIn(place.rules).some((it) => it.bounded) || rescue === null;
  return (
    <div class="more" ref={intoView}>
      <Link {...{ place, go }} view="targets" class="button">
        {words.actions.otherTargets}
      </Link>
      {place.game.mapped && (
        <Link place={{ ...place, ...addressOf(puzzle, 'solve') }} go={go} view="map" class="button">
          {words.actions.map}
        </Link>
      )}
      {solutions?.verdict === 'impossible' && (
        <p class="note">
          <Maths text={words.sentences([words.verdict.proof, bounded && words.verdict.bound])} />
        </p>
      )}
    </div>
  );
}
