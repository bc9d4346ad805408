import type { World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { PathFinder, type SearchObserver } from '../path-finder';
import { NO_CELLS } from '../strategy';
import { passableFor } from '../tail-reach';
import type { Lanes } from './lanes';
import type { Nest } from './nest';

/** Lanes further than this many moves away will have changed by the time a snake gets there. */
const LANE_HORIZON = 3;
/** Expansions that A* may spend: some to get round things, and some for each move of distance. */
const EFFORT = { fixed: 200, perMove: 8 };

/** A* that respects right of way: round snakes, the nest and the lanes close by. */
export class Navigator {
  private readonly world: World;
  private readonly lanes: Lanes;
  private readonly nest: Nest;
  private readonly finder: PathFinder;
  private explored = NO_CELLS;

  constructor(world: World, lanes: Lanes, nest: Nest) {
    this.world = world;
    this.lanes = lanes;
    this.nest = nest;
    this.finder = new PathFinder(world.board.grid);
  }

  routeTo(snake: ReadonlySnake, goal: Cell, observer?: SearchObserver): Cell[] | undefined {
    const { world, lanes, nest } = this;
    const isClear = passableFor(world.board, snake, snake.cells());
    const passable = (cell: Cell, moves: number): boolean =>
      isClear(cell, moves) &&
      (lanes.isOpenTo(snake.id, cell) || (moves > LANE_HORIZON && !nest.contains(cell)));
    const limit = EFFORT.fixed + EFFORT.perMove * world.board.grid.distance(snake.head, goal);
    const search = this.finder.search(snake.head, goal, passable, { limit, observer });
    this.explored = search.explored;
    return search.route;
  }

  /** The cells that A* expanded, if it has run since this was last asked. */
  takeExplored(): readonly Cell[] {
    const { explored } = this;
    this.explored = NO_CELLS;
    return explored;
  }
}
