import type { World } from '../../colony/world';
import { type Cell, NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { PathFinder, type Search, type SearchObserver } from '../path-finder';
import { type Check, NO_CELLS, noWayBack, objected, type Reason } from '../strategy';
import { bodiesAfter, passableFor } from '../tail-reach';
import { approach } from './approach';
import { Lane } from './lane';
import { type Lanes, NOBODY } from './lanes';
import type { Loops } from './loops';
import { BOOKING_RANGE, EFFORT, LANE_HORIZON, RACE } from './tuning';

/** An A* search, and the empty cells that it went round because other snakes hold them. */
interface Survey extends Search {
  readonly avoided: readonly Cell[];
}

/** What came of a racer's turn. */
export interface Pursuit {
  /** The lane that takes it toward the food, if it has found one. */
  readonly lane?: Lane;
  /** The whole route that it has in mind, where the lane holds only the first step. */
  readonly wholeRoute?: readonly Cell[];
  readonly survey: Survey;
  /**
   * The reason to give for the step that the snake takes, which may not be the one that A* found.
   */
  reasonFor(step: Cell): Reason;
}

/**
 * The race for the food. The nearest snakes search their routes with A*, and the first to book the
 * meal wins: it reserves its whole route, and a loop for each body that the meal will leave.
 */
export class Hunt {
  private readonly finder: PathFinder;
  private candidates: readonly ReadonlySnake[] = [];
  private racers: readonly ReadonlySnake[] = [];
  private racedFor = NO_CELL;
  private gambles = false;

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
    private readonly loops: Loops,
  ) {
    this.finder = new PathFinder(world.board.grid);
  }

  /**
   * Says who may race in this tick, and whether a meal with no loop after it is better than none.
   */
  open(candidates: readonly ReadonlySnake[], gambles: boolean): void {
    this.candidates = candidates;
    this.gambles = gambles;
    this.racedFor = NO_CELL;
  }

  /** Whether a snake is after the food. Food in a lane is its holder's, if that one may eat. */
  includes(snake: ReadonlySnake): boolean {
    const { food } = this.world;
    if (food === NO_CELL) return false;
    const holder = this.lanes.holder(food);
    if (holder === snake.id) {
      return this.lanes.of(holder)?.errand === 'hunting' || this.candidates.includes(snake);
    }
    if (holder !== NOBODY) return false;
    if (this.racedFor !== food) this.racers = this.nearestTo(food);
    this.racedFor = food;
    return this.racers.includes(snake);
  }

  /** A racer's turn: the route that A* finds if it passes the check, else a detour that does. */
  pursue(snake: ReadonlySnake, observer?: SearchObserver): Pursuit {
    const booked = this.bookingOf(snake);
    const survey = this.survey(snake, observer);
    const { route } = survey;
    if (!route) return { lane: booked, survey, reasonFor: () => ({ kind: 'no route' }) };
    if (route.length > BOOKING_RANGE.meal && !booked) return this.stepAlong(snake, route, survey);
    if (booked && booked.wayBack.length > 0 && follows(booked, route)) {
      const reason = this.recall(snake, route, booked);
      return { lane: booked, survey, reasonFor: () => reason };
    }
    return this.book(snake, route, survey);
  }

  /** The snake's lane, if that leads all the way to the food. */
  private bookingOf({ id }: ReadonlySnake): Lane | undefined {
    const held = this.lanes.of(id);
    const isHunting = held?.errand === 'hunting' && held.movesLeft > 0;
    return isHunting && held.route.at(-1) === this.world.food ? held : undefined;
  }

  /**
   * Books the route if it passes the check. Else it keeps an earlier booking, or tries a detour.
   */
  private book(snake: ReadonlySnake, route: Cell[], survey: Survey): Pursuit {
    const cells = route.filter((cell) => !this.lanes.isOpenTo(snake.id, cell));
    const isReserved = cells.length > 0;
    const ghosts = isReserved ? [] : this.loops.ghostsAfter(snake, route);
    const check: Check = { route, after: 'meal', ghosts };
    const objection = isReserved ? ({ kind: 'reserved', cells } as const) : noWayBack(ghosts);
    if (!objection) {
      const lane = new Lane('hunting', route, ...ghosts.map(({ wayBack }) => wayBack));
      return { lane, survey, reasonFor: () => ({ kind: 'safe', ...check }) };
    }
    const gamble = this.gambles && !isReserved ? new Lane('hunting', route) : undefined;
    const lane = this.bookingOf(snake) ?? this.detour(snake) ?? gamble;
    if (lane && follows(lane, route)) {
      return { lane, survey, reasonFor: () => ({ kind: 'gamble', objection, ...check }) };
    }
    return { lane, survey, reasonFor: (step) => objected(check, objection, step) };
  }

  /** A* to the food, round the snakes and the lanes close by. */
  private survey(snake: ReadonlySnake, observer?: SearchObserver): Survey {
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
   * From afar only the first step is checked and held, as the board will change before the last.
   */
  private stepAlong(snake: ReadonlySnake, route: Cell[], survey: Survey): Pursuit {
    const step = [route[0]];
    const check: Check = { route, after: 'step', ghosts: this.loops.ghostsAfter(snake, step) };
    const objection = noWayBack(check.ghosts);
    if (objection) return { survey, reasonFor: (taken) => objected(check, objection, taken) };
    const lane = new Lane('hunting', step, check.ghosts[0].wayBack);
    return { lane, wholeRoute: route, survey, reasonFor: () => ({ kind: 'safe', ...check }) };
  }

  /** The check of a route that is booked, whose loops need no second search. */
  private recall(snake: ReadonlySnake, route: Cell[], { wayBack, newbornWay }: Lane): Reason {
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
      limit = Math.min(limit, distance + RACE.handicap);
    }
    return near
      .filter(({ distance }) => distance <= limit)
      .sort((a, b) => a.distance - b.distance)
      .slice(0, RACE.entrants)
      .map(({ snake }) => snake);
  }
}

/** Whether the moves that are left of a lane begin with this route. */
function follows(lane: Lane, route: readonly Cell[]): boolean {
  return route.every((cell, at) => cell === lane.route[lane.walked + at]);
}
