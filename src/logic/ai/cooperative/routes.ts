import type { World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { PathFinder, type Search, type SearchObserver } from '../path-finder';
import type { Verdict } from '../strategy';
import { passableFor, shortestLoop } from '../tail-reach';
import type { Lane, Lanes } from './lanes';
import { DETOUR, DETOUR_STEPS, EFFORT, LANE_HORIZON } from './tuning';

/** An A* search, and the empty cells that it went round because other snakes hold them. */
export interface Survey extends Search {
  readonly avoided: readonly Cell[];
}

/**
 * One turn of an errand, to the food or to a room. Both go the same way: by A* one step at a time
 * from afar, and then by a lane that is booked all the way in.
 */
export interface Errand {
  /** Unset if the snake cannot go on with its errand just now. */
  readonly lane?: Lane;
  /** The whole route that it has in mind, where the lane holds only the first step. */
  readonly intent?: readonly Cell[];
  readonly survey?: Survey;
  readonly verdict?: Verdict;
}

/** Finds routes that respect right of way. */
export class Routes {
  private readonly finder: PathFinder;

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
  ) {
    this.finder = new PathFinder(world.board.grid);
  }

  /** A* round the snakes, the lanes close by, and the food unless that is the goal. */
  survey(snake: ReadonlySnake, goal: Cell, observer?: SearchObserver): Survey {
    const { board, food } = this.world;
    const isClear = passableFor(board, snake, snake.cells());
    const avoided: Cell[] = [];
    const passable = (cell: Cell, moves: number): boolean => {
      if (!isClear(cell, moves) || (cell === food && cell !== goal)) return false;
      if (moves > LANE_HORIZON || this.lanes.isOpenTo(snake.id, cell)) return true;
      if (!avoided.includes(cell)) avoided.push(cell);
      return false;
    };
    const limit = EFFORT.fixed + EFFORT.perMove * board.grid.distance(snake.head, goal);
    const { route, explored } = this.finder.search(snake.head, goal, passable, { limit, observer });
    return { route, explored, avoided };
  }

  /**
   * Tries the open routes to a goal, shortest first, until `book` makes a lane of one. A* cannot do
   * this, since here it matters how the body lies on arrival.
   */
  approach(
    snake: ReadonlySnake,
    goal: Cell,
    book: (route: Cell[]) => Lane | undefined,
  ): Lane | undefined {
    const { lanes } = this;
    const { board, food } = this.world;
    const { grid } = board;
    const track = snake.cells().reverse();
    const lap = shortestLoop(board, snake.length);
    let stepsLeft = DETOUR_STEPS;

    function walk(movesLeft: number): Lane | undefined {
      const head = track[track.length - 1];
      if (movesLeft === 0) return book(track.slice(snake.length));
      if (head === food) return undefined;
      for (const offset of grid.offsets) {
        const next = head + offset;
        if (!lanes.isOpenTo(snake.id, next) || grid.distance(next, goal) >= movesLeft) continue;
        if (track.includes(next, 1 - lap) || stepsLeft-- <= 0) continue;
        track.push(next);
        const lane = walk(movesLeft - 1);
        track.pop();
        if (lane) return lane;
      }
      return undefined;
    }

    for (let detour = 0; detour <= DETOUR; detour += 2) {
      const lane = walk(grid.distance(snake.head, goal) + detour);
      if (lane) return lane;
    }
    return undefined;
  }
}
