import { beforeEach, describe, expect, test, vi } from 'vitest';
import { keepEntry } from '../../web/src/game/entries.ts';
import { gameOf } from '../../web/src/game/games.ts';
import { ownSetup } from '../../web/src/game/own.ts';
import { savedRules } from '../../web/src/game/saved.ts';
import { noticeOf } from '../../web/src/navigation/notice.ts';
import { arrival, linkToPlace, towards, withTarget } from '../../web/src/navigation/place.ts';
import {
  changeRules,
  chooseGame,
  keepRules,
  withSavedRules,
  withStandardRules,
} from '../../web/src/settings/choices.ts';
import { awaitsTarget, retyped } from '../../web/src/solve/entry.ts';
import { picked, takenBack } from '../../web/src/solve/picking.ts';
import { newVisit, useFreshDevice } from './support/device.js';

useFreshDevice();
beforeEach(() => void vi.stubGlobal('location', new URL('https://example.org/make10/')));

const POWERS = '?n=1158&t=24&ops=add+subtract+multiply+divide+power';
const make10 = gameOf('make10');
const home = () => arrival('');
const playing = (id) => chooseGame(home(), gameOf(id));
const press = (place, ...keys) => keys.reduce((now, key) => picked(now, key), place);
const noticeAt = ({ game, rules, target }) =>
  noticeOf({ game: game.id, rules, target: Number(target) }, Number(ownSetup(game).target));
const queryOf = (place) => new URL(linkToPlace(place)).search;

describe('whose rules are in force', () => {
  beforeEach(() => void changeRules(home(), { inOrder: true }));

  test('the notice holds what differs from the player’s own, and nothing else', () => {
    const scope = 'puzzle';
    expect(noticeAt(arrival('?n=1158&order=keep'))).toBeUndefined();
    expect(noticeAt(arrival('?n=1158&order=keep&t=11'))).toEqual({ scope, target: 11 });
    expect(noticeAt(arrival('?n=1158&game=24'))).toEqual({ scope, game: '24' });
    expect(noticeAt(arrival('?n=1158'))).toEqual({
      scope,
      rules: { added: [], removed: [], inOrder: false },
    });
    expect(noticeAt(arrival('?game=24'))).toEqual({ scope: 'link', game: '24' });
    expect(noticeAt(arrival('?t=24&order=keep'))).toEqual({ scope: 'link', target: 24 });
  });

  test('the next carriage is the player’s, however it is typed', () => {
    for (const text of ['', '3', '115', '11583', '3478']) {
      expect(retyped(arrival(POWERS), text)).toMatchObject({
        rules: savedRules(make10),
        target: '10',
      });
    }
  });

  test('taking a card back stays in a link’s game, but clearing does not', () => {
    const link = arrival('?n=3+3+8+8&game=24');
    expect(takenBack(link).game.id).toBe('24');
    expect(retyped(link, '').game.id).toBe('make10');
  });

  test('a puzzle comes back whole from every other view', () => {
    const link = { ...arrival(POWERS), stage: 'revealed' };
    const { text, target, rules, stage } = link;
    keepEntry(link);
    for (const view of ['check', 'map', 'daily', 'practice', 'record']) {
      expect(towards(towards(link, view), 'solve'), view).toMatchObject({
        text,
        target,
        rules,
        stage,
      });
    }
    expect(towards(link, 'practice')).toMatchObject({ target: '10', rules: savedRules(make10) });
  });

  test('a link with no numbers outlasts each puzzle, but a rule tried under it does not', () => {
    const hand = press(arrival('?game=24&steps=whole'), 1, 1, 1, 1);
    const trial = { ...hand, rules: { ...hand.rules, operators: ['factorial'] } };
    expect(retyped(trial, '')).toMatchObject({ game: hand.game, rules: hand.rules });
    const switched = changeRules(hand, { useAll: false });
    expect(retyped(switched, '').rules).toMatchObject({ steps: 'whole', useAll: false });
    expect(savedRules(hand.game)).toEqual(hand.game.rules);
  });

  test('a switch under a link’s rules saves nothing, until they are kept', () => {
    const before = savedRules(make10);
    const changed = changeRules(arrival(POWERS), { useAll: false });
    expect(savedRules(make10)).toEqual(before);
    expect(withSavedRules(changed)).toMatchObject({ text: '1158', rules: before });
    keepRules(changed);
    expect(savedRules(make10)).toEqual(changed.rules);
  });

  test('"Use mine" leaves a target that the player typed', () => {
    const typed = withTarget(arrival('?steps=whole'), '24');
    expect(withSavedRules(typed)).toMatchObject({ target: '24', rules: savedRules(make10) });
  });

  test('a puzzle that waits behind another view follows the saved rules, if it had them', () => {
    for (const [puzzle, steps] of [
      [retyped(home(), '1158'), 'whole'],
      [arrival(POWERS), 'any'],
    ]) {
      keepEntry(puzzle);
      const practice = changeRules(towards(puzzle, 'practice'), { steps: 'whole' });
      expect(towards(practice, 'solve').rules.steps).toBe(steps);
    }
  });
});

describe('an address', () => {
  test('holds only what its view uses', () => {
    const place = retyped(withTarget(changeRules(home(), { inOrder: true }), '24'), '6127');
    const queries = ['check', 'daily', 'record', 'practice'].map((it) =>
      queryOf(towards(place, it)),
    );
    expect(queries).toEqual([
      '?n=6127&t=24&order=keep&view=check',
      '?game=make10&view=daily',
      '?game=make10&view=record',
      '?t=24&game=make10&order=keep&view=practice',
    ]);
  });

  test('of Daily, as 3.0 wrote it, leaves a friend’s carriages alone', () => {
    const daily = arrival('?n=6127&t=24&order=keep&view=daily');
    expect(retyped(towards(daily, 'solve'), '1158')).toMatchObject({
      target: '10',
      rules: make10.rules,
    });
  });

  test('of the record names the game that was on screen', () => {
    const challenge = arrival('?n=3+3+8+8&game=24&view=play&vs=0');
    expect(queryOf(towards(challenge, 'record'))).toBe('?game=24&view=record');
    expect(towards(challenge, 'solve')).toMatchObject({ game: make10, text: '' });
  });
});

describe('the entry', () => {
  test('each game keeps its numbers and the player’s target for the visit', () => {
    const entry = { text: '1058', target: '11', stage: 'revealed' };
    keepEntry({ ...withTarget(home(), '11'), ...entry });
    const cards = playing('24');
    expect(cards).toMatchObject({ text: '', target: '24' });
    expect(chooseGame(cards, make10)).toMatchObject(entry);
    expect(home().target).toBe('11');
  });

  test('a typed target ends with the visit, and so does a puzzle that has it', () => {
    const cards = press(playing('24'), 3, 3, 8, 8);
    keepEntry(cards);
    keepEntry(withTarget(press(playing('24'), 1), '36'));
    newVisit();
    expect(playing('24')).toMatchObject({ text: '3 3 8 8', target: '24' });
    expect(towards(playing('24'), 'sheet').target).toBe('24');
  });

  test('a typed target that 3.0 saved is not taken up', () => {
    const entry = { text: '3 3 8 8', target: '36', stage: 'typing' };
    localStorage.setItem('make10.entries.24', JSON.stringify(entry));
    expect(playing('24')).toMatchObject({ text: '', target: '24' });
  });

  test('the standard rules include the standard target', () => {
    const reset = withStandardRules(withTarget(playing('24'), '36'));
    expect([reset.target, home().target]).toEqual(['24', '24']);
  });

  test('correcting any one typed tile keeps the target', () => {
    const round = arrival('?game=countdown&n=25+50+75+100+3+6&t=952');
    chooseGame(round, round.game);
    for (const text of ['2 50 75 100 3 6', '25 50 7 100 3 6', '25 50 75 3 6', '25 50 75 100 3 7']) {
      expect(retyped(round, text).target, text).toBe('952');
    }
    expect(retyped(round, '25 50 75 100 8 2').target).toBe('');
  });

  test('Countdown takes six tiles and then three digits, which go with their round', () => {
    const tiles = press(playing('countdown'), 25, 50, 75, 100, 3, 6);
    expect([tiles.text, tiles.target]).toEqual(['25 50 75 100 3 6', '']);
    expect(awaitsTarget(press(tiles, 9, 5))).toBe(true);
    const round = press(tiles, 9, 5, 2, 2);
    expect([round.target, awaitsTarget(round)]).toEqual(['952', false]);
    for (const text of ['', '2']) expect(retyped(round, text).target).toBe('');
  });

  test('Backspace takes back a whole hand’s target first, and then its tiles', () => {
    const tiles = [25, 50, 75, 100, 3, 6];
    const round = press(playing('countdown'), ...tiles, 9, 5, 2);
    expect(takenBack(round)).toMatchObject({ text: '25 50 75 100 3 6', target: '95' });
    const targetFirst = press(withTarget(playing('countdown'), '952'), 25, 50, 75);
    expect(takenBack(targetFirst)).toMatchObject({ text: '25 50', target: '952' });
  });
});
