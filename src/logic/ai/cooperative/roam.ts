import type { World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { Lane } from './lane';
import type { Lanes } from './lanes';
import type { Loops } from './loops';
import type { Room } from './rooms';
import { LEG, POINTS } from './tuning';

/**
 * Moves the snakes that are not hunting, in legs: short straight routes that need no A*. A leg
 * heads for the longest clear view. That spreads the snakes out, so one is near wherever the food
 * falls.
 */
export class Roam {
  /** For each of the four directions, how many cells are clear, and the points that it scores. */
  private readonly views = new Int32Array(4);
  private readonly scores = new Float64Array(4);
  /**
   * The directions that have a clear cell, best first. Reused, as most turns of a game come here.
   */
  private readonly ranking = new Int32Array(4);

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
    private readonly loops: Loops,
  ) {}

  /**
   * The best leg that has a loop at its end, if any has.
   *
   * @param room The room to head for, if the snake is called to one.
   */
  leg(snake: ReadonlySnake, room?: Room): Lane | undefined {
    const { offsets } = this.world.board.grid;
    const directions = this.rank(snake, room);
    for (let place = 0; place < directions; place++) {
      const side = this.ranking[place];
      for (let moves = this.views[side]; moves > 0; moves--) {
        const wayBack = this.loops.hairpin(snake, side, moves);
        if (wayBack) return laneOf(straightRoute(snake.head, offsets[side], moves), wayBack, room);
      }
    }
    for (let place = 0; place < directions; place++) {
      const step = [snake.head + offsets[this.ranking[place]]];
      const [wayBack] = this.loops.after(snake, step);
      if (wayBack.length > 0) return laneOf(step, wayBack, room);
    }
    return undefined;
  }

  /** Fills in the views, the scores and the ranking, and returns how many directions it ranked. */
  private rank(snake: ReadonlySnake, room: Room | undefined): number {
    const { views, scores, ranking } = this;
    const { offsets } = this.world.board.grid;
    let count = 0;
    for (let side = 0; side < offsets.length; side++) {
      views[side] = this.viewAlong(snake, offsets[side]);
      if (views[side] === 0) continue;
      scores[side] = views[side] + this.bonus(snake, offsets[side], room);
      let place = count++;
      for (; place > 0 && scores[ranking[place - 1]] < scores[side]; place--) {
        ranking[place] = ranking[place - 1];
      }
      ranking[place] = side;
    }
    return count;
  }

  /** How many cells the snake could go straight on in one direction, up to a whole leg. */
  private viewAlong(snake: ReadonlySnake, offset: number): number {
    const { board } = this.world;
    let cell = snake.head + offset;
    let view = 0;
    while (view < LEG && board.mayEnter(snake, cell) && this.lanes.isClearFor(snake.id, cell)) {
      cell += offset;
      view++;
    }
    return view;
  }

  /**
   * The extra points for a direction: for not turning, for nearing the room, and some by chance.
   */
  private bonus(snake: ReadonlySnake, offset: number, room: Room | undefined): number {
    const { board, tick } = this.world;
    const { head } = snake;
    const straight = head - offset === snake.at(1) ? POINTS.straight : 0;
    const gain = room
      ? board.grid.distance(head, room[0]) - board.grid.distance(head + offset, room[0])
      : 0;
    return straight + POINTS.room * gain + POINTS.noise * noise(head + offset, tick);
  }
}

function straightRoute(from: Cell, offset: number, moves: number): Cell[] {
  const route = new Array<Cell>(moves);
  for (let at = 0; at < moves; at++) route[at] = from + (at + 1) * offset;
  return route;
}

function laneOf(leg: readonly Cell[], wayBack: readonly Cell[], room: Room | undefined): Lane {
  return room ? Lane.toRoom(room, leg, wayBack) : new Lane('roaming', leg, wayBack);
}

/** A number from 0 to 1 that looks random, yet keeps no state and leaves the food's seed alone. */
function noise(cell: Cell, tick: number): number {
  let bits = Math.imul(cell + 1, 0x9e3779b1) ^ Math.imul(tick + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return (Math.imul(bits ^ (bits >>> 12), 0x297a2d39) >>> 8) / 2 ** 24;
}
