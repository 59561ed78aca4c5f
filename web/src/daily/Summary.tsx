import type { Game } from 'make10';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Share } from '../components/Share.tsx';
import { everySecond } from '../components/useToday.ts';
import { type Day, minutesToMidnight } from '../game/day.ts';
import { blankEntry } from '../game/entries.ts';
import { linkTo } from '../navigation/address.ts';
import { date } from '../words/format.ts';
import { words } from '../words/index.ts';
import { carriageLine } from './Train.tsx';
import type { Carriage, State } from './train.ts';

const marks: Record<State, string> = {
  solved: '🟩',
  helped: '🟨',
  near: '🟧',
  missed: '🟥',
  underWay: '⬜',
  waiting: '⬜',
};

interface Props {
  game: Game;
  day: Day;
  train: Carriage[];
  streak: number;
  class?: string;
}

/** A few lines for a chat, with nothing of the puzzles in them. The link opens the same day. */
export function ShareTrain({ game, day, train, streak, ...rest }: Props) {
  const lines = [
    `${words.games[game.id].name} · ${date(day)}`,
    ...train.map((it) => `${marks[it.state]} ${carriageLine(it)}`),
    ...(streak ? [words.record.run(streak)] : []),
  ];
  const url = linkTo({ ...blankEntry(game), view: 'daily', options: { day } });
  return <Share label={words.daily.share} text={lines.join('\n')} url={url} {...rest} />;
}

export function NextTrain() {
  const [minutes, setMinutes] = useState(minutesToMidnight);
  useLayoutEffect(() => everySecond(() => setMinutes(minutesToMidnight())), []);
  return <p>{words.daily.nextTrain(Math.floor(minutes / 60), minutes % 60)}</p>;
}
