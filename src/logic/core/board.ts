import { type Cell, Grid, NO_CELL, type Size } from './grid';
import type { ReadonlySnake, Snake } from './snake';

/** With `vacates` a head may enter the cell that its own tail leaves in the same move. */
export const TAIL_RULES = ['vacates', 'solid'] as const;
/** One of {@link TAIL_RULES}. */
export type TailRule = (typeof TAIL_RULES)[number];

/** The occupant of a cell with no snake on it. Food does not occupy. */
const EMPTY = -1;
/** The occupant of the rim around the board. */
export const WALL = -2;

/** What may be asked of a board without changing it. */
export type ReadonlyBoard = Readonly<Omit<Board, 'place' | 'lift' | 'move'>>;

/** Records which snake is on each cell, and checks and makes the moves of both games. */
export class Board {
  readonly grid: Grid;
  readonly tailRule: TailRule;
  private readonly occupants: Int32Array;
  private coveredCells = 0;

  constructor(size: Size, tailRule: TailRule) {
    this.grid = new Grid(size);
    this.tailRule = tailRule;
    this.occupants = new Int32Array(this.grid.span).fill(WALL);
    for (let y = 0; y < size.height; y++) {
      const rowStart = this.grid.cellAt(0, y);
      this.occupants.fill(EMPTY, rowStart, rowStart + size.width);
    }
  }

  /** How many cells are under snakes. */
  get covered(): number {
    return this.coveredCells;
  }

  /** Whether no cell is empty. */
  get isFull(): boolean {
    return this.coveredCells === this.grid.area;
  }

  /** The id of the snake on a cell, or {@link EMPTY} or {@link WALL}. */
  occupant(cell: Cell): number {
    return this.occupants[cell];
  }

  /** Whether a cell is on the board and has no snake on it. It may have food. */
  isEmpty(cell: Cell): boolean {
    return this.occupants[cell] === EMPTY;
  }

  /** Whether the snake may move its head onto a neighbouring cell. Growing pins its tail. */
  mayEnter(snake: ReadonlySnake, cell: Cell, grows = false): boolean {
    return this.isEmpty(cell) || (this.tailRule === 'vacates' && !grows && cell === snake.tail);
  }

  /** Every cell that the snake may enter next. */
  exits(snake: ReadonlySnake): Cell[] {
    return this.grid.neighbours(snake.head).filter((cell) => this.mayEnter(snake, cell));
  }

  /** Whether {@link exits} has any cell. */
  canMove(snake: ReadonlySnake): boolean {
    for (const offset of this.grid.offsets) {
      if (this.mayEnter(snake, snake.head + offset)) return true;
    }
    return false;
  }

  /** Lays a snake on empty cells. */
  place(snake: Snake): void {
    for (let index = 0; index < snake.length; index++) this.occupants[snake.at(index)] = snake.id;
    this.coveredCells += snake.length;
  }

  /** Takes the snake's last segment off the board, and returns the cell that it frees. */
  lift(snake: Snake): Cell {
    const cell = snake.popTail();
    this.occupants[cell] = EMPTY;
    this.coveredCells--;
    return cell;
  }

  /** Makes a move that {@link mayEnter} allows. Returns the cell left, or none after growth. */
  move(snake: Snake, cell: Cell, grows: boolean): Cell {
    const vacated = grows ? NO_CELL : this.lift(snake);
    snake.pushHead(cell);
    this.occupants[cell] = snake.id;
    this.coveredCells++;
    return vacated;
  }
}
