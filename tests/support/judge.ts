import type { World } from '../../src/logic/colony/world';

/** A board as plain data, and the rules again in their plainest form. Nothing here is the AIs' code. */
export class Judge {
  readonly bodies: number[][];
  readonly food: number;
  private readonly stride: number;
  private readonly onBoard = new Set<number>();
  private readonly vacates: boolean;

  constructor({ board, snakes, food }: World) {
    const { width, height, stride } = board.grid;
    for (let at = 0; at < width * height; at++) {
      this.onBoard.add((Math.floor(at / width) + 1) * stride + (at % width) + 1);
    }
    this.bodies = snakes.map((snake) => snake.cells());
    this.food = food;
    this.stride = stride;
    this.vacates = board.tailRule === 'vacates';
  }

  toward(cell: number, way: string) {
    return cell + Number({ up: -this.stride, down: this.stride, left: -1, right: 1 }[way]);
  }

  beside(cell: number) {
    const ways = ['up', 'down', 'left', 'right'];
    return ways.map((way) => this.toward(cell, way)).filter((next) => this.onBoard.has(next));
  }

  /** Moves between two cells on an empty board. */
  apart(a: number, b: number) {
    const rows = Math.floor(a / this.stride) - Math.floor(b / this.stride);
    return Math.abs(rows) + Math.abs((a % this.stride) - (b % this.stride));
  }

  /** Whether two cells share a side or a corner. */
  touch(a: number, b: number) {
    const columns = Math.abs((a % this.stride) - (b % this.stride));
    return columns <= 1 && this.apart(a, b) - columns <= 1;
  }

  toFood(cell: number) {
    return this.apart(cell, this.food);
  }

  /** The cells under every snake but one. */
  others(id: number) {
    return this.bodies.filter((_, other) => other !== id).flat();
  }

  exits(body: readonly number[], walls: readonly number[]) {
    const own = this.vacates ? body.slice(0, -1) : body;
    return this.beside(body[0]).filter((cell) => !walls.includes(cell) && !own.includes(cell));
  }

  /** A body after some moves on which it does not eat, or `undefined` if one is illegal. */
  walk(body: readonly number[], moves: readonly number[], walls: readonly number[]) {
    for (const cell of moves) {
      if (!this.exits(body, walls).includes(cell)) return undefined;
      body = [cell, ...body.slice(0, -1)];
    }
    return [...body];
  }

  /** What a snake becomes on a route: one body, or two if a meal divides it. None if it is illegal. */
  after(id: number, route: readonly number[]) {
    const body = this.walk(this.bodies[id], route, this.others(id));
    if (!body || route.at(-1) !== this.food) return body ? [body] : [];
    const grown = [this.food, ...(this.walk(this.bodies[id], route.slice(0, -1), []) ?? [])];
    return grown.length < 8 ? [grown] : [grown.slice(0, 4), grown.slice(4).reverse()];
  }

  /** The free cells joined to a cell, without it. */
  region(start: number, walls: readonly number[]) {
    const seen = new Set([start]);
    const closed = new Set(walls);
    for (const cell of seen) {
      for (const next of this.beside(cell)) if (!closed.has(next)) seen.add(next);
    }
    return [...seen].slice(1);
  }

  /** The fewest moves to a goal, where a snake's own cells open as its tail leaves them. */
  moves(body: readonly number[], goal: number, walls: readonly number[]) {
    const reached = new Map([[body[0], 0]]);
    const closed = new Set(walls);
    for (const [cell, moves] of reached) {
      const own = body.slice(0, Math.max(0, body.length - moves - Number(this.vacates)));
      for (const next of this.beside(cell)) {
        if (!reached.has(next) && !closed.has(next) && !own.includes(next)) {
          reached.set(next, moves + 1);
        }
      }
    }
    return reached.get(goal) ?? Infinity;
  }

  /** Whether a body can walk a way that ends on a cell of its own, or of that way. */
  comesRound(body: readonly number[], [head, ...way]: readonly number[], walls: readonly number[]) {
    const isJoined = [...body, ...way.slice(0, -1)].includes(way[way.length - 1]);
    return head === body[0] && isJoined && this.walk(body, way, walls) !== undefined;
  }

  /** Whether a body can get onto a loop that it can walk for ever, by at most so many new cells. */
  hasLoop(body: readonly number[], walls: readonly number[], fresh: number, trail = body): boolean {
    const closes = (cell: number) => trail.indexOf(cell) + 1 >= body.length + Number(!this.vacates);
    return this.beside(trail[0]).some((cell) =>
      trail.includes(cell)
        ? closes(cell)
        : fresh > 0 &&
          !walls.includes(cell) &&
          this.hasLoop(body, walls, fresh - 1, [cell, ...trail]),
    );
  }
}
