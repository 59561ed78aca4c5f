import type { Game, Puzzle } from 'make10';
import { type Findings, study } from '../../solver/study.ts';
import { type Task, useTask } from '../../solver/useTask.ts';

export type Search = Task<Findings>;

export const useSearch = (puzzle: Puzzle | undefined, game: Game): Search =>
  useTask([puzzle, game.id], puzzle && study(puzzle, game));
