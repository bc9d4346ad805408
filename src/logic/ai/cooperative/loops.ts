import { DIVISION_SIZE, type World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { flood } from '../space';
import { type Ghost, NO_CELLS, POCKET_CELLS } from '../plan';
import { bodiesAfter, shortestLoop } from '../tail-reach';
import type { Lanes } from './lanes';
import { LOOP_CELLS } from './tuning';

/** The cells from a head round its loop, until a cell comes up again. Empty if there is no loop. */
type WayBack = readonly Cell[];

const NO_JOIN = -1;

/**
 * Finds the loop at the end of a lane, which a snake could walk for ever. A loop leads the head
 * back onto its own trail, by the fewest new cells. It is long enough that the tail has always left
 * a cell before the head returns, and it never crosses the food.
 */
export class Loops {
  /** The body from tail to head, followed by the cells being tried. */
  private readonly trail = new Array<Cell>(DIVISION_SIZE + LOOP_CELLS).fill(0);
  /** The snake whose loop is being searched for, and its head. */
  private id = 0;
  private head = 0;
  /** The cells tried from each head, while a check keeps its evidence. */
  private tried: Map<Cell, Set<Cell>> | undefined;
  /** Cells that the loop must keep out of, as the other half of a division needs them. */
  private barred = NO_CELLS;
  /** The index at which the trail being tried will end, and the last at which it may be joined. */
  private end = 0;
  private lastJoin = 0;

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
  ) {}

  /** The way back for each body that a route leaves. After a division the two share no cell. */
  after(snake: ReadonlySnake, route: readonly Cell[]): WayBack[] {
    return this.forBodies(snake.id, bodiesAfter(snake, route, this.world.food));
  }

  /**
   * The way back after a straight leg, if a hairpin fits: a turn to one side, and back beside the
   * leg's last cells. It is the commonest loop, and needs no search.
   *
   * @param side The leg's direction, as an index into the grid's offsets.
   */
  hairpin(snake: ReadonlySnake, side: number, moves: number): WayBack | undefined {
    const { offsets } = this.world.board.grid;
    const ahead = offsets[side];
    const end = snake.head + moves * ahead;
    const sideLength = this.halfLap(snake.length);
    const behindHead = sideLength - 1 - moves;
    if (behindHead > 0 && snake.at(behindHead) !== snake.head - behindHead * ahead) {
      return undefined;
    }
    for (let turn = 1; turn < 4; turn += 2) {
      const beside = end + offsets[(side + turn) % 4];
      let clear = 0;
      while (clear < sideLength && this.lanes.isClearFor(snake.id, beside - clear * ahead)) clear++;
      if (clear === sideLength) return hairpinCells(end, beside, ahead, sideLength);
    }
    return undefined;
  }

  /** The check of {@link after} with its evidence: each body, and how it fares. */
  ghostsAfter(snake: ReadonlySnake, route: readonly Cell[]): Ghost[] {
    const bodies = bodiesAfter(snake, route, this.world.food);
    const tried = new Map(bodies.map(([head]) => [head, new Set([head])]));
    this.tried = tried;
    const ways = this.forBodies(snake.id, bodies);
    this.tried = undefined;
    return bodies.map((body, at) => {
      const ghost = { body, wayBack: ways[at], searched: [...(tried.get(body[0]) ?? [])] };
      return ways[at].length > 0 ? ghost : { ...ghost, ...this.around(snake.id, body[0], bodies) };
    });
  }

  /** Half the shortest loop for a snake of this length, rounded up, as every loop is even. */
  private halfLap(length: number): number {
    return (shortestLoop(this.world.board, length) + 1) >> 1;
  }

  /**
   * Why a head has no loop: the pocket that it is shut in, and the lanes that close that pocket.
   */
  private around(id: number, head: Cell, bodies: Cell[][]): Pick<Ghost, 'pocket' | 'reserved'> {
    const { board } = this.world;
    const isOpen = (cell: Cell): boolean => this.lanes.isOpenTo(id, cell);
    const isFree = (cell: Cell): boolean =>
      isOpen(cell) && !bodies.some((body) => body.includes(cell));
    const region = [...flood(board.grid, head, isFree, POCKET_CELLS)];
    const beside = new Set(region.flatMap((cell) => board.grid.neighbours(cell)));
    const reserved = [...beside].filter((cell) => board.isEmpty(cell) && !isOpen(cell));
    return { pocket: region.length < POCKET_CELLS ? region.slice(1) : undefined, reserved };
  }

  private forBodies(id: number, [front, rear]: Cell[][]): WayBack[] {
    const way = this.search(id, front, rear ?? NO_CELLS);
    return rear ? [way, this.search(id, rear, front.concat(way))] : [way];
  }

  /** Allows one more new cell at a time, so the first loop found takes the fewest. */
  private search(id: number, body: Cell[], barred: readonly Cell[]): WayBack {
    const lap = 2 * this.halfLap(body.length);
    const headIndex = body.length - 1;
    for (let index = 0; index <= headIndex; index++) this.trail[index] = body[headIndex - index];
    this.id = id;
    this.head = body[0];
    this.barred = barred;
    const earliestEnd = Math.max(headIndex, lap - 1);
    const latestEnd = headIndex + LOOP_CELLS;
    for (let end = earliestEnd; end <= latestEnd; end++) {
      this.end = end;
      this.lastJoin = end + 1 - lap;
      const join = this.extend(headIndex);
      if (join !== NO_JOIN) return this.wayRound(headIndex, join);
    }
    return NO_CELLS;
  }

  /** The trail from the head to its end, and on from where it joins itself until a cell repeats. */
  private wayRound(headIndex: number, join: number): WayBack {
    const { trail, end } = this;
    return trail.slice(headIndex, end + 1).concat(trail.slice(join, Math.max(headIndex, join) + 1));
  }

  /**
   * Lengthens the trail from index `tip` to `end`, and returns the index at which it joins itself.
   */
  private extend(tip: number): number {
    if (tip === this.end) return this.joinInReach(tip);
    if (tip > this.lastJoin && this.joinInReach(tip) === NO_JOIN) return NO_JOIN;
    const { offsets } = this.world.board.grid;
    for (let side = 0; side < 4; side++) {
      const cell = this.trail[tip] + offsets[side];
      if (!this.isFree(cell, tip)) continue;
      this.trail[tip + 1] = cell;
      this.tried?.get(this.head)?.add(cell);
      const join = this.extend(tip + 1);
      if (join !== NO_JOIN) return join;
    }
    return NO_JOIN;
  }

  /**
   * The last index that closes a long enough loop, and that the tip has the moves left to reach.
   */
  private joinInReach(tip: number): number {
    const { trail, end } = this;
    for (let index = this.lastJoin; index >= 0; index -= 2) {
      if (this.world.board.grid.distance(trail[index], trail[tip]) <= end - tip + 1) return index;
    }
    return NO_JOIN;
  }

  /** Whether the trail may go on from `tip` to a cell beside it. */
  private isFree(cell: Cell, tip: number): boolean {
    for (let index = tip - 1; index >= 0; index -= 2) if (this.trail[index] === cell) return false;
    return this.lanes.isClearFor(this.id, cell) && !this.barred.includes(cell);
  }
}

/** From the end of a leg to the cell beside it, back along that line, and up the leg to its end. */
function hairpinCells(end: Cell, beside: Cell, ahead: number, length: number): WayBack {
  const way = new Array<Cell>(2 * length + 1);
  way[0] = end;
  for (let back = 0; back < length; back++) {
    way[1 + back] = beside - back * ahead;
    way[2 * length - back] = end - back * ahead;
  }
  return way;
}
