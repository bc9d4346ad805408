import type { World } from '../../colony/world';
import { type Cell, NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { PathFinder, type Search, type SearchObserver } from '../path-finder';
import { type Check, NO_CELLS, noWayBack, objected, type Reason } from '../plan';
import { bodiesAfter, passableFor } from '../tail-reach';
import { approach } from './approach';
import { Lane } from './lane';
import { type Lanes, NOBODY } from './lanes';
import type { Loops } from './loops';
import { RESERVING_RANGE, EFFORT, LANE_HORIZON, HUNTER_LIMITS } from './tuning';

/** An A* search, and the empty cells that it went round because other snakes have reserved them. */
interface FoodSearch extends Search {
  readonly avoided: readonly Cell[];
}

/** What came of a hunter's turn. */
export interface HuntResult {
  /** The lane that takes it toward the food, if it has found one. */
  readonly lane?: Lane;
  /** The whole route that it has in mind, where the lane has only the first step. */
  readonly wholeRoute?: readonly Cell[];
  readonly search: FoodSearch;
  /**
   * The reason to give for the step that the snake takes, which may not be the one that A* found.
   */
  reasonFor(step: Cell): Reason;
}

/**
 * Sends the nearest snakes after the food. Each finds its route with A*. The first to come close
 * enough reserves the meal: its whole route, and a loop for each body that the meal will leave.
 */
export class Hunt {
  private readonly finder: PathFinder;
  private candidates: readonly ReadonlySnake[] = [];
  private hunters: readonly ReadonlySnake[] = [];
  private huntersChosenFor = NO_CELL;
  private gambles = false;

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
    private readonly loops: Loops,
  ) {
    this.finder = new PathFinder(world.board.grid);
  }

  /**
   * Starts a tick's hunt.
   *
   * @param candidates The snakes that may hunt.
   * @param gambles Whether a hunter may take a meal that leaves it no loop, as it does in a famine.
   */
  open(candidates: readonly ReadonlySnake[], gambles: boolean): void {
    this.candidates = candidates;
    this.gambles = gambles;
    this.huntersChosenFor = NO_CELL;
  }

  /** Whether a snake is a hunter. If the food lies in a lane, only that lane's owner can be. */
  includes(snake: ReadonlySnake): boolean {
    const { food } = this.world;
    if (food === NO_CELL) return false;
    const owner = this.lanes.owner(food);
    if (owner === snake.id) {
      return this.lanes.of(owner)?.purpose === 'hunting' || this.candidates.includes(snake);
    }
    if (owner !== NOBODY) return false;
    if (this.huntersChosenFor !== food) this.hunters = this.nearestTo(food);
    this.huntersChosenFor = food;
    return this.hunters.includes(snake);
  }

  /**
   * Decides a hunter's turn. It takes the route from A* if that ends in a loop, or
   * else a detour.
   */
  decide(snake: ReadonlySnake, observer?: SearchObserver): HuntResult {
    const ownLane = this.reservedMealOf(snake);
    const search = this.searchRoundLanes(snake, observer);
    const { route } = search;
    if (!route) return { lane: ownLane, search, reasonFor: () => ({ kind: 'no route' }) };
    if (route.length > RESERVING_RANGE.meal && !ownLane) {
      return this.stepAlong(snake, route, search);
    }
    if (ownLane && ownLane.wayBack.length > 0 && follows(ownLane, route)) {
      const reason = this.reasonOfReserved(snake, route, ownLane);
      return { lane: ownLane, search, reasonFor: () => reason };
    }
    return this.reserveMeal(snake, route, search);
  }

  /** The snake's lane, if that leads all the way to the food. */
  private reservedMealOf({ id }: ReadonlySnake): Lane | undefined {
    const current = this.lanes.of(id);
    const isHunting = current?.purpose === 'hunting' && current.movesLeft > 0;
    return isHunting && current.route.at(-1) === this.world.food ? current : undefined;
  }

  /** Reserves the route if it ends in a loop. If not, keeps an earlier meal or tries a detour. */
  private reserveMeal(snake: ReadonlySnake, route: Cell[], search: FoodSearch): HuntResult {
    const cells = route.filter((cell) => !this.lanes.isOpenTo(snake.id, cell));
    const crossesOtherLanes = cells.length > 0;
    const ghosts = crossesOtherLanes ? [] : this.loops.ghostsAfter(snake, route);
    const check: Check = { route, after: 'meal', ghosts };
    const objection = crossesOtherLanes
      ? ({ kind: 'reserved', cells } as const)
      : noWayBack(ghosts);
    if (!objection) {
      const lane = new Lane('hunting', route, ...ghosts.map(({ wayBack }) => wayBack));
      return { lane, search, reasonFor: () => ({ kind: 'safe', ...check }) };
    }
    const gamble = this.gambles && !crossesOtherLanes ? new Lane('hunting', route) : undefined;
    const lane = this.reservedMealOf(snake) ?? this.detour(snake) ?? gamble;
    if (lane && follows(lane, route)) {
      return { lane, search, reasonFor: () => ({ kind: 'gamble', objection, ...check }) };
    }
    return { lane, search, reasonFor: (step) => objected(check, objection, step) };
  }

  /** Runs A* to the food, round the snakes and the lanes close by. */
  private searchRoundLanes(snake: ReadonlySnake, observer?: SearchObserver): FoodSearch {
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

  /** Reserves only the first step of a long route, as the board will change before the last. */
  private stepAlong(snake: ReadonlySnake, route: Cell[], search: FoodSearch): HuntResult {
    const step = [route[0]];
    const check: Check = { route, after: 'step', ghosts: this.loops.ghostsAfter(snake, step) };
    const objection = noWayBack(check.ghosts);
    if (objection) return { search, reasonFor: (taken) => objected(check, objection, taken) };
    const lane = new Lane('hunting', step, check.ghosts[0].wayBack);
    return { lane, wholeRoute: route, search, reasonFor: () => ({ kind: 'safe', ...check }) };
  }

  /** The reason for a route that was reserved in an earlier tick, whose loops are known already. */
  private reasonOfReserved(
    snake: ReadonlySnake,
    route: Cell[],
    { wayBack, newbornWay }: Lane,
  ): Reason {
    const ghosts = bodiesAfter(snake, route, this.world.food).map((body, at) => ({
      body,
      wayBack: at === 0 ? wayBack : newbornWay,
      searched: NO_CELLS,
    }));
    return { kind: 'safe', route, after: 'meal', ghosts };
  }

  private detour(snake: ReadonlySnake): Lane | undefined {
    return approach(this.world, this.lanes, snake, [this.world.food], (route) => {
      const ways = this.loops.after(snake, route);
      return ways.every((way) => way.length > 0) ? new Lane('hunting', route, ...ways) : undefined;
    });
  }

  /** Of the candidates that can move, the nearest few, nearest first. */
  private nearestTo(food: Cell): ReadonlySnake[] {
    const { board } = this.world;
    const near: { snake: ReadonlySnake; distance: number }[] = [];
    let limit = Infinity;
    for (const snake of this.candidates) {
      const distance = board.grid.distance(snake.head, food);
      if (distance > limit || !board.canMove(snake)) continue;
      near.push({ snake, distance });
      limit = Math.min(limit, distance + HUNTER_LIMITS.extraDistance);
    }
    return near
      .filter(({ distance }) => distance <= limit)
      .sort((a, b) => a.distance - b.distance)
      .slice(0, HUNTER_LIMITS.most)
      .map(({ snake }) => snake);
  }
}

/** Whether the moves that are left of a lane begin with this route. */
function follows(lane: Lane, route: readonly Cell[]): boolean {
  return route.every((cell, at) => cell === lane.route[lane.walked + at]);
}
