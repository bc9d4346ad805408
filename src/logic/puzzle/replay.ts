import { Board, WALL } from '../core/board';
import { type Cell, type Direction, NO_CELL } from '../core/grid';
import { Snake } from '../core/snake';
import type { Checkpoint, Simulation } from '../core/timeline';
import type { PuzzleGame } from './game';

/** What a meal adds to the one point of its move. */
export const FRUIT_POINTS = 100;

/** Why a game ended: at a wall, in the snake's own body, or with its last move. */
export type PuzzleEnding = 'wall' | 'self' | 'finished';

/** What a move did. After a crash the snake has not moved, and `cell` may lie on the rim. */
export type MoveEvent =
  | { readonly type: 'moved'; readonly vacated: Cell }
  | { readonly type: 'ate' }
  | { readonly type: 'crashed'; readonly into: 'wall' | 'self'; readonly cell: Cell };

interface Progress {
  readonly tick: number;
  readonly body: ArrayLike<Cell>;
  readonly lastEvent: MoveEvent | undefined;
}

const ATE: MoveEvent = { type: 'ate' };

/**
 * Plays a puzzle's recorded moves under its rules, and keeps the score. Each move is a tick, and so
 * is the fatal one.
 */
export class Replay implements Simulation<Replay> {
  readonly snake: Snake;
  readonly board: Board;
  readonly isMidTick = false;
  /** The number of the last move played, counted from 1. */
  tick: number;
  /** What the last move did; `undefined` before the first. */
  lastEvent: MoveEvent | undefined;
  /** The fruit on the board, which may lie under the snake; `NO_CELL` when none is left. */
  fruit: Cell;

  /** A game before its first move, unless a checkpoint says how far it has come. */
  constructor(
    readonly game: PuzzleGame,
    progress?: Progress,
  ) {
    this.board = new Board(game.size, game.tail);
    this.snake = new Snake(0, Array.from(progress?.body ?? [this.board.grid.cellAt(0, 0)]));
    this.board.place(this.snake);
    this.tick = progress?.tick ?? 0;
    this.lastEvent = progress?.lastEvent;
    this.fruit = this.nextFruit();
  }

  /** The number of fruit eaten. */
  get eaten(): number {
    return this.snake.length - 1;
  }

  /** Moves that scored: all those played but a fatal one. */
  get successfulMoves(): number {
    return this.lastEvent?.type === 'crashed' ? this.tick - 1 : this.tick;
  }

  /** The score after the last move. */
  get score(): number {
    return this.successfulMoves + FRUIT_POINTS * this.eaten;
  }

  /** Why the game has ended, or `undefined` while it lasts. */
  get ending(): PuzzleEnding | undefined {
    if (this.lastEvent?.type === 'crashed') return this.lastEvent.into;
    return this.tick === this.game.moves.length ? 'finished' : undefined;
  }

  /** Whether no move is left to play. */
  get isOver(): boolean {
    return this.ending !== undefined;
  }

  /** Plays the next move of a game that is not over. A move is too quick to need a budget. */
  advance(): boolean {
    const { board, snake } = this;
    const cell = board.grid.step(snake.head, this.game.moves[this.tick] as Direction);
    this.tick++;
    const eats = cell === this.fruit;
    if (!board.mayEnter(snake, cell, eats)) {
      const into = board.occupant(cell) === WALL ? 'wall' : 'self';
      this.lastEvent = { type: 'crashed', into, cell };
      return true;
    }
    const vacated = board.move(snake, cell, eats);
    this.lastEvent = eats ? ATE : { type: 'moved', vacated };
    if (eats) this.fruit = this.nextFruit();
    return true;
  }

  /** Saves the game as it is now, so that a timeline can come back to it. */
  checkpoint(): Checkpoint<Replay> {
    const { game, tick, lastEvent } = this;
    const body = Int32Array.from(this.snake.cells());
    const restore = (): Replay => new Replay(game, { tick, body, lastEvent });
    return { tick, bytes: body.byteLength, restore };
  }

  private nextFruit(): Cell {
    const { grid } = this.board;
    const point = this.game.fruit.at(this.eaten);
    return point && grid.contains(...point) ? grid.cellAt(...point) : NO_CELL;
  }
}
