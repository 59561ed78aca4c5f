// Turns taps and keys into moves. The solver judges each one.

import type { Fact, Merged, Move, OperatorRow, Score } from 'make10';

interface Host {
  /** The saved moves, which another tab may change. */
  moves(): Move[];
  save(moves: Move[]): void;
  replay(moves: Move[]): Promise<Merged>;
  /** `isLast`: no other tile is left to go on with. */
  solved(answer: string, isLast: boolean): void;
  redraw(): void;
}

interface Selection {
  tile?: number;
  operator?: OperatorRow;
  /** A one-sided operator that waits for the next tile, as in 6 ÷ √9. */
  prefix?: OperatorRow;
  /** Digits that do not yet tell one tile from another. */
  digits?: string;
  /** Why the last tap did nothing. */
  refusal?: Fact | 'numberFirst';
}

/** Where a tile lies. A result takes the place of the last tile tapped, so no other tile moves. */
export function positionOf(id: number, count: number, moves: Move[]): number {
  if (id < count) return id;
  const { left, right = left } = moves[id - count];
  return positionOf(right, count, moves);
}

const takesTwo = ({ operands }: OperatorRow) => operands === 2;
const leads = (operator: OperatorRow) => !takesTwo(operator) && operator.fixity !== 'postfix';

const leadingDigits = (value: string) => value.match(/\d+/)?.[0] ?? '';

export class Merging {
  board?: Merged;
  moves: Move[] = [];
  selection: Selection = {};
  /** The solver failed, and no move can be judged until `refresh` works. */
  failed = false;
  private queue = Promise.resolve();
  private host: Host;

  constructor(host: Host) {
    this.host = host;
  }

  /** Catches up with the saved moves. */
  refresh = () => this.inTurn(() => {});

  tapTile = (id: number) => this.inTurn(() => this.choose(id));

  tapOperator = (operator: OperatorRow) =>
    this.inTurn(async () => {
      await this.chooseTyped();
      const { tile, operator: waiting } = this.selection;
      if (leads(operator) && (waiting || tile === undefined)) {
        this.selection = { tile, operator: waiting, prefix: operator };
      } else if (tile === undefined) this.selection = { refusal: 'numberFirst' };
      else if (takesTwo(operator)) this.selection = { tile, operator };
      else await this.play({ operator: operator.name, left: tile });
    });

  /** A tile is chosen as soon as the digits can mean no longer number. */
  typeDigit = (digit: string) =>
    this.inTurn(async () => {
      const digits = (this.selection.digits ?? '') + digit;
      const fits = this.candidates()
        .map(({ value }) => leadingDigits(value))
        .filter((it) => it.startsWith(digits));
      const typed = fits.length ? digits : undefined;
      this.selection = { ...this.selection, refusal: undefined, digits: typed };
      if (fits.every((it) => it === digits)) await this.chooseTyped();
    });

  endNumber = () => this.inTurn(() => this.chooseTyped());

  /** Takes back an operator that waits for its number, or else the last move. */
  undo = () =>
    this.inTurn(() => {
      const { tile, operator, prefix, digits } = this.selection;
      if (operator || prefix || digits) this.selection = { tile };
      else this.rewind(-1);
    });

  restart = () => this.inTurn(() => this.rewind(0));

  /** Fingers can be quicker than the solver, so each tap waits for the one before. */
  private inTurn(step: () => unknown) {
    this.queue = this.queue.then(async () => {
      try {
        await this.catchUp();
        await step();
        await this.catchUp();
        this.failed = false;
      } catch {
        this.failed = true;
      }
      this.host.redraw();
    });
    return this.queue;
  }

  private async catchUp() {
    let moves = this.host.moves();
    if (this.board && JSON.stringify(moves) === JSON.stringify(this.moves)) return;
    let board = await this.host.replay(moves).catch((problem) => {
      if (!problem.fact) throw problem;
    });
    if (!board || board.fact) {
      // The saved moves are damaged.
      moves = [];
      board = await this.host.replay(moves);
      this.host.save(moves);
    }
    Object.assign(this, { board, moves, selection: {} });
  }

  private rewind(kept: number) {
    this.selection = {};
    this.host.save(this.moves.slice(0, kept));
  }

  /** The tiles that digits may mean, from the one after the chosen tile, so that twins take turns. */
  private candidates() {
    const tiles = this.board?.tiles ?? [];
    const { tile, operator } = this.selection;
    const at = tiles.findIndex(({ id }) => id === tile);
    return [...tiles.slice(at + 1), ...tiles.slice(0, operator ? Math.max(at, 0) : at + 1)];
  }

  /** A fraction or a negative number answers to its first digits, when no plain number does. */
  private async chooseTyped() {
    const { digits, ...rest } = this.selection;
    if (!digits) return;
    this.selection = rest;
    const fits = this.candidates().filter(({ value }) => leadingDigits(value) === digits);
    const plain = rest.operator && fits.find(({ value }) => value === digits);
    if (fits.length) await this.choose((plain ?? fits[0]).id);
  }

  private async choose(id: number) {
    const { tile, operator, prefix } = this.selection;
    if (!this.board?.tiles.some((it) => it.id === id)) return;
    const right = prefix ? await this.play({ operator: prefix.name, left: id }) : id;
    if (right === undefined) return;
    if (operator && tile !== undefined && tile !== id) {
      await this.play({ operator: operator.name, left: tile, right });
    } else {
      this.selection = { tile: right };
      // One of the given numbers may be the target itself.
      this.reportIfAnswer(right);
    }
  }

  /** Gives the new tile, if the move is legal. */
  private async play(move: Move) {
    const moves = [...this.moves, move];
    const board = await this.host.replay(moves);
    if (board.fact) {
      this.selection = { tile: move.left, refusal: board.fact };
      return;
    }
    const newest = Math.max(...board.tiles.map(({ id }) => id));
    Object.assign(this, { board, moves, selection: { tile: newest } });
    this.host.save(moves);
    this.reportIfAnswer(newest);
    return newest;
  }

  private reportIfAnswer(id: number) {
    const tiles = this.board?.tiles ?? [];
    const tile = tiles.find((it) => it.id === id);
    if (tile?.score?.distance === 0) this.host.solved(tile.text, tiles.length === 1);
  }
}

/** Of some tiles or checked answers, the one that comes closest to the target and may be scored. */
export const nearestOf = (made: readonly { score?: Score; text?: string }[]) =>
  made
    .flatMap(({ score, text }) => (score && text ? { ...score, answer: text } : []))
    .sort((one, other) => one.distance - other.distance)
    .at(0);
