import { Board, type ReadonlyBoard } from '../core/board';
import type { Cell, Grid, Size } from '../core/grid';
import { below, type Random } from '../core/random';
import { Snake } from '../core/snake';
import type { Position } from './position';
import { BIRTH_SIZE } from './world';

/** The most snakes that a board may start with: as many as cover half of it, and at least one. */
export function mostStartingSnakes({ width, height }: Size): number {
  return Math.max(1, Math.floor((width * height) / (2 * BIRTH_SIZE)));
}

/** The usual start: one snake at its fixed place, the rest at random, and no food yet. */
export function startingPosition(size: Size, count: number, random: Random): Position {
  const board = new Board(size, 'solid');
  const snakes = Array.from({ length: count }, (_, id) => {
    const body = id === 0 ? firstBody(board.grid) : randomBody(board, random);
    board.place(new Snake(id, body));
    return body.map((cell) => board.grid.pointOf(cell));
  });
  return { size, snakes };
}

/** The board's cell number `index`, in reading order. */
export function nthCell(grid: Grid, index: number): Cell {
  return grid.cellAt(index % grid.width, Math.floor(index / grid.width));
}

/** In the second row if it fits, or else along a path that sweeps the rows back and forth. */
function firstBody(grid: Grid): Cell[] {
  const fitsSecondRow = grid.contains(BIRTH_SIZE, 1);
  const tailFirst = Array.from({ length: BIRTH_SIZE }, (_, index) =>
    fitsSecondRow ? grid.cellAt(1 + index, 1) : sweptCell(grid, index),
  );
  return tailFirst.reverse();
}

/** The board's cell number `index`, when every other row is read from right to left. */
function sweptCell(grid: Grid, index: number): Cell {
  const y = Math.floor(index / grid.width);
  const along = index % grid.width;
  return grid.cellAt(y % 2 === 0 ? along : grid.width - 1 - along, y);
}

function randomBody(board: ReadonlyBoard, random: Random): Cell[] {
  const { grid } = board;

  function complete(body: Cell[]): Cell[] | undefined {
    if (body.length === BIRTH_SIZE) return body;
    const neighbours = grid.neighbours(body[body.length - 1]);
    const firstTry = below(random, neighbours.length);
    for (let turn = 0; turn < neighbours.length; turn++) {
      const cell = neighbours[(firstTry + turn) % neighbours.length];
      const found = board.isEmpty(cell) && !body.includes(cell) && complete([...body, cell]);
      if (found) return found;
    }
    return undefined;
  }

  const firstTry = below(random, grid.area);
  for (let tried = 0; tried < grid.area; tried++) {
    const head = nthCell(grid, (firstTry + tried) % grid.area);
    const body = board.isEmpty(head) && complete([head]);
    if (body) return body;
  }
  throw new Error('The board has no room for another starting snake.');
}
