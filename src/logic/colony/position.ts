import { Grid, MAX_SIDE, NO_CELL, type Point, printSize, type Size } from '../core/grid';
import { counted, grouped } from '../core/numbers';
import { BIRTH_SIZE, DIVISION_SIZE, type World } from './world';

/** The fewest cells that a colony's board may have: room for one snake and its food. */
export const MIN_COLONY_CELLS = BIRTH_SIZE + 1;

/** What lies on a colony's board, as plain data. A game can start from it. */
export interface Position {
  readonly size: Size;
  /** In turn order, each from head to tail. */
  readonly snakes: readonly (readonly Point[])[];
  /** Left out, it falls at random, unless the board is full. */
  readonly food?: Point;
}

/** A copy of what lies on the board now. */
export function positionOf({ board: { grid }, snakes, food }: World): Position {
  return {
    size: { width: grid.width, height: grid.height },
    snakes: snakes.map((snake) => snake.cells().map((cell) => grid.pointOf(cell))),
    ...(food !== NO_CELL && { food: grid.pointOf(food) }),
  };
}

/** Why no colony can live on a board of this size, as a sentence; `undefined` if one can. */
export function sizeFault(size: Size): string | undefined {
  const { width, height } = size;
  const board = `The board is ${printSize(size)}`;
  if (Math.max(width, height) > MAX_SIDE) {
    return `${board}, but a side is at most ${grouped(MAX_SIDE)}.`;
  }
  if (width * height < MIN_COLONY_CELLS) {
    return `${board}, but it needs at least ${MIN_COLONY_CELLS} cells.`;
  }
  return undefined;
}

/** Why no snake has this length, to follow its name; `undefined` if one may. */
export function lengthFault(length: number): string | undefined {
  if (length >= BIRTH_SIZE && length < DIVISION_SIZE) return undefined;
  return `has ${counted(length, 'cell')}, but a snake has ${BIRTH_SIZE} to ${DIVISION_SIZE - 1}.`;
}

/** Why no game can start from a position, as a sentence; `undefined` if one can. */
export function startFault({ size, snakes, food }: Position): string | undefined {
  const grid = new Grid(size);
  const isTaken = new Uint8Array(grid.span);
  const isFree = (at: Point): boolean => grid.contains(...at) && !isTaken[grid.cellAt(...at)];
  const touch = ([x, y]: Point, [u, w]: Point): boolean => Math.abs(x - u) + Math.abs(y - w) === 1;

  for (const [id, body] of snakes.entries()) {
    const snake = `Snake ${id + 1} (the oldest is 1)`;
    const fault = lengthFault(body.length);
    if (fault) return `${snake} ${fault}`;
    for (const [index, at] of body.entries()) {
      if (!isFree(at)) return `${snake} lies on ${at}, which is off the board or taken.`;
      if (index > 0 && !touch(body[index - 1], at)) return `${snake} has a gap before ${at}.`;
      isTaken[grid.cellAt(...at)] = 1;
    }
  }
  return !food || isFree(food) ? undefined : `The food at ${food} is not on an empty cell.`;
}
