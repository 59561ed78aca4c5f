import type { GameId } from 'make10';

interface GameWords {
  name: string;
  summary: string;
  /** Shown until the puzzle has all its numbers. */
  prompt: string;
  /** What is printed on the cards that are not plain numbers. */
  faces?: Record<number, string>;
}

export const gameWords: Record<GameId, GameWords> = {
  make10: {
    name: 'Make 10',
    summary: 'A carriage’s four digits',
    prompt: 'Can your carriage make it? Type its four digits.',
  },
  24: {
    name: '24',
    summary: 'Four playing cards',
    prompt: 'Pick four cards.',
    faces: { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' },
  },
  countdown: {
    name: 'Countdown',
    summary: 'Six tiles, a big target',
    prompt: 'Pick six tiles, and set the target.',
  },
  krypto: {
    name: 'Krypto',
    summary: 'Five cards, a target card',
    prompt: 'Pick five cards, then the target card.',
  },
  ticket100: {
    name: 'Ticket 100',
    summary: 'Six digits, in order',
    prompt: 'Type the six digits on your ticket.',
  },
  fourfours: {
    name: 'Four fours',
    summary: '4 4 4 4, every operator',
    prompt: 'Type four 4s, and set any target.',
  },
};
