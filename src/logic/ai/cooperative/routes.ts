import type { World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { PathFinder, type Search, type SearchObserver } from '../path-finder';
import { passableFor, shortestLoop } from '../tail-reach';
import type { Lane, Lanes } from './lanes';
import { DETOUR, DETOUR_STEPS, EFFORT, LANE_HORIZON } from './tuning';

/** An A* search, and the empty cells that it went round because other snakes hold them. */
export interface Survey extends Search {
  readonly avoided: readonly Cell[];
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

  /** A* to the food, round the snakes and the lanes close by. */
  survey(snake: ReadonlySnake, observer?: SearchObserver): Survey {
    const { board, food } = this.world;
    const isClear = passableFor(board, snake, snake.cells());
    const avoided: Cell[] = [];
    const passable = (cell: Cell, moves: number): boolean => {
      if (!isClear(cell, moves)) return false;
      if (moves > LANE_HORIZON || this.lanes.isOpenTo(snake.id, cell)) return true;
      if (!avoided.includes(cell)) avoided.push(cell);
      return false;
    };
    const limit = EFFORT.fixed + EFFORT.perMove * board.grid.distance(snake.head, food);
    const { route, explored } = this.finder.search(snake.head, food, passable, { limit, observer });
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
