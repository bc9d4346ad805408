import { type ColonySnake, hunger, type World } from '../colony/world';
import { type Cell, NO_CELL } from '../core/grid';
import { roomiest } from './most-room';
import { PathFinder, type SearchObserver } from './path-finder';
import { NO_CELLS, type Plan, type Strategy, type StrategyFactory, STUCK_PLAN } from './strategy';
import { passableFor, TailReach } from './tail-reach';

/** Expansions that a search may spend for each cell of the board's width and height. */
const SEARCH_EFFORT = 50;
/** Expansions that all snakes share in a tick. Plans keep them, so this bounds memory too. */
const EXPANSIONS_PER_TICK = 4_000_000;

/** Ticks without a meal after which snakes stop coiling tightly. */
const RESTLESS_HUNGER = 10;

type Choice = Pick<Plan, 'reason' | 'route' | 'tailRoute'>;

/** Each snake for itself: the shortest safe route, else after its tail, else toward most room. */
export const astar: StrategyFactory = (world) => new EachForItself(world);

class EachForItself implements Strategy {
  private readonly world: World;
  private readonly finder: PathFinder;
  private readonly tailReach: TailReach;

  constructor(world: World) {
    this.world = world;
    this.finder = new PathFinder(world.board.grid);
    this.tailReach = new TailReach(world.board, this.finder);
  }

  plan(snake: ColonySnake, observer?: SearchObserver): Plan {
    const { board, food } = this.world;
    const exits = board.exits(snake);
    if (exits.length === 0) return STUCK_PLAN;

    const route = food === NO_CELL ? undefined : this.routeToFood(snake, observer);
    const explored = food === NO_CELL ? NO_CELLS : this.finder.explored();
    const choice =
      (route && this.hunt(snake, route)) ?? this.followTail(snake, exits) ?? this.seekRoom(exits);
    const move = board.grid.directionTo(snake.head, choice.route[0]);
    return { move, ...choice, held: NO_CELLS, explored };
  }

  private routeToFood(snake: ColonySnake, observer?: SearchObserver): Cell[] | undefined {
    const { board, food, snakes } = this.world;
    const share = Math.floor(EXPANSIONS_PER_TICK / snakes.length);
    const limit = Math.min(share, SEARCH_EFFORT * (board.grid.width + board.grid.height));
    const passable = passableFor(board, snake, snake.cells());
    return this.finder.find(snake.head, food, passable, { limit, observer });
  }

  /** The tail must stay in reach after the meal, and after the first step in case the way closes. */
  private hunt(snake: ColonySnake, route: Cell[]): Choice | undefined {
    const { food } = this.world;
    const tailRoute = this.tailReach.after(snake, route, food);
    if (!tailRoute || !this.tailReach.after(snake, [route[0]], food)) return undefined;
    return { reason: 'hunting', route, tailRoute };
  }

  /**
   * Of the moves that keep the tail in reach, the tightest, which is hardest to cut off. But coiled
   * snakes can wall in the food, so in a hungry colony each takes the longest way round instead.
   */
  private followTail(snake: ColonySnake, exits: Cell[]): Choice | undefined {
    const looseness = hunger(this.world) < RESTLESS_HUNGER ? -1 : 1;
    let best: Choice | undefined;
    for (const exit of exits) {
      const tailRoute = this.tailReach.after(snake, [exit], this.world.food);
      if (tailRoute && (!best || looseness * (tailRoute.length - best.tailRoute.length) > 0)) {
        best = { reason: 'following its tail', route: [exit], tailRoute };
      }
    }
    return best;
  }

  private seekRoom(exits: Cell[]): Choice {
    const route = [roomiest(this.world.board, exits)];
    return { reason: 'seeking room', route, tailRoute: NO_CELLS };
  }
}
