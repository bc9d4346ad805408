import { Board, type ReadonlyBoard, WALL } from '../core/board';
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

/** The puzzle's rules, played one recorded move a tick. The fatal move is a tick too. */
export class Replay implements Simulation<Replay> {
  readonly game: PuzzleGame;
  readonly snake: Snake;
  readonly isMidTick = false;
  private readonly field: Board;
  private played: number;
  private event: MoveEvent | undefined;
  private fruitCell: Cell;

  /** A game before its first move, unless a checkpoint says how far it has come. */
  constructor(game: PuzzleGame, progress?: Progress) {
    this.game = game;
    this.field = new Board(game.size, game.tail);
    this.snake = new Snake(0, Array.from(progress?.body ?? [this.field.grid.cellAt(0, 0)]));
    this.field.place(this.snake);
    this.played = progress?.tick ?? 0;
    this.event = progress?.lastEvent;
    this.fruitCell = this.nextFruit();
  }

  get board(): ReadonlyBoard {
    return this.field;
  }

  /** The number of the last move played, counted from 1. */
  get tick(): number {
    return this.played;
  }

  /** What the last move did; `undefined` before the first. */
  get lastEvent(): MoveEvent | undefined {
    return this.event;
  }

  /** The fruit on the board, which may lie under the snake; `NO_CELL` when none is left. */
  get fruit(): Cell {
    return this.fruitCell;
  }

  get eaten(): number {
    return this.snake.length - 1;
  }

  /** Moves that scored: all those played but a fatal one. */
  get successfulMoves(): number {
    return this.event?.type === 'crashed' ? this.played - 1 : this.played;
  }

  get score(): number {
    return this.successfulMoves + FRUIT_POINTS * this.eaten;
  }

  get ending(): PuzzleEnding | undefined {
    if (this.event?.type === 'crashed') return this.event.into;
    return this.played === this.game.moves.length ? 'finished' : undefined;
  }

  get isOver(): boolean {
    return this.ending !== undefined;
  }

  /** Plays the next move of a game that is not over. A move is too quick to need a budget. */
  advance(): boolean {
    const { field, snake } = this;
    const cell = field.grid.step(snake.head, this.game.moves[this.played++] as Direction);
    const eats = cell === this.fruitCell;
    if (!field.mayEnter(snake, cell, eats)) {
      this.event = { type: 'crashed', into: field.occupant(cell) === WALL ? 'wall' : 'self', cell };
      return true;
    }
    const vacated = field.move(snake, cell, eats);
    this.event = eats ? ATE : { type: 'moved', vacated };
    if (eats) this.fruitCell = this.nextFruit();
    return true;
  }

  checkpoint(): Checkpoint<Replay> {
    const { game, tick, lastEvent } = this;
    const body = Int32Array.from(this.snake.cells());
    return {
      tick,
      bytes: body.byteLength,
      restore: () => new Replay(game, { tick, body, lastEvent }),
    };
  }

  private nextFruit(): Cell {
    const { grid } = this.field;
    const point = this.game.fruit.at(this.eaten);
    return point && grid.contains(...point) ? grid.cellAt(...point) : NO_CELL;
  }
}
