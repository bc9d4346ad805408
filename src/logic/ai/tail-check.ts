import { DIVISION_SIZE, type World } from '../colony/world';
import type { Cell } from '../core/grid';
import type { ReadonlySnake } from '../core/snake';
import type { Passable, PathFinder } from './path-finder';
import { type Ghost, NO_CELLS } from './plan';
import { cellsAround } from './space';
import { bodiesAfter, passableFor } from './tail-reach';

/**
 * The most moves in a way back, which is a way from a snake's head to its own tail. The longest
 * snake needs this many when it lies straight. Other snakes would soon cross a longer way.
 */
export const LONGEST_WAY_BACK = DIVISION_SIZE;

/** What would come of a route, if the other snakes stood still. */
export interface Outlook {
  readonly snake: ReadonlySnake;
  readonly route: readonly Cell[];
  /** The snake as it would lie at the end: one ghost, or two if a meal divides it. */
  readonly ghosts: readonly Ghost[];
  /** The neighbours that it would leave with no way back. */
  readonly cutOff: readonly Crossing[];
  /** The neighbours that would have to find another way back, and could. */
  readonly diverted: readonly Crossing[];
}

/** A neighbour, by its id, and its present way back, which a route crosses. */
interface Crossing {
  readonly neighbour: number;
  readonly wayBack: readonly Cell[];
}

/** Whether a route cuts no snake off: neither the one that takes it, nor a neighbour. */
export function isSafe({ ghosts, cutOff }: Outlook): boolean {
  return ghosts.every(hasWayBack) && cutOff.length === 0;
}

/** Whether a ghost's head can reach its tail. */
export function hasWayBack({ wayBack }: Ghost): boolean {
  return wayBack.length > 0;
}

/** Works out which snakes could still reach their tails if one of them took a route. */
export class TailCheck {
  constructor(
    private readonly world: World,
    private readonly finder: PathFinder,
  ) {}

  /**
   * Tries a route without moving the snake. Its neighbours may use neither the route nor the way
   * back that the snake needs after it.
   *
   * @param route The cells to enter, which may be just one step.
   */
  lookAhead(snake: ReadonlySnake, route: readonly Cell[]): Outlook {
    const bodies = bodiesAfter(snake, route, this.world.food);
    const ghosts = bodies.map((body) => this.searchForTail(snake, body, otherHalf(bodies, body)));
    const needed = route.concat(...ghosts.map(({ wayBack }) => wayBack));

    const cutOff: Crossing[] = [];
    const diverted: Crossing[] = [];
    for (const other of this.neighbours(snake, needed)) {
      const { wayBack } = this.searchForTail(other, other.cells(), NO_CELLS);
      if (!wayBack.some((cell) => needed.includes(cell))) continue;
      const crossing = { neighbour: other.id, wayBack };
      if (hasWayBack(this.searchForTail(other, other.cells(), needed))) diverted.push(crossing);
      else cutOff.push(crossing);
    }
    return { snake, route, ghosts, cutOff, diverted };
  }

  /** A* from the head of `body` to its tail, through none of the `taken` cells. */
  private searchForTail(snake: ReadonlySnake, body: Cell[], taken: readonly Cell[]): Ghost {
    const { board } = this.world;
    const head = body[0];
    const tail = body[body.length - 1];
    const isFree = passableFor(board, snake, body, taken);
    const passable: Passable = (cell, moves) =>
      isFree(cell, moves) && moves + board.grid.distance(cell, tail) <= LONGEST_WAY_BACK;
    const { route, explored } = this.finder.search(head, tail, passable);
    return { body, wayBack: route ? [head, ...route] : NO_CELLS, searched: explored };
  }

  /** The other snakes that can move and that touch one of the empty `cells`. */
  private neighbours(snake: ReadonlySnake, cells: readonly Cell[]): ReadonlySnake[] {
    const { board, snakes } = this.world;
    const ids: number[] = [];
    for (const cell of cells) {
      if (!board.isEmpty(cell)) continue;
      for (const near of cellsAround(board.grid, cell)) {
        const id = board.occupant(near);
        if (id >= 0 && id !== snake.id && !ids.includes(id)) ids.push(id);
      }
    }
    return ids.map((id) => snakes[id]).filter((other) => board.canMove(other));
  }
}

/** The cells of the other body after a division, or none if the snake has not divided. */
export function otherHalf(
  bodies: readonly (readonly Cell[])[],
  body: readonly Cell[],
): readonly Cell[] {
  return bodies.find((other) => other !== body) ?? NO_CELLS;
}
