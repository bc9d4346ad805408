import type { ColonySnake, World } from '../colony/world';
import { type Cell, NO_CELL } from '../grid';
import { roomiest } from './most-room';
import { PathFinder, type SearchObserver } from './path-finder';
import { NO_CELLS, type Plan, type Strategy, type StrategyFactory, STUCK_PLAN } from './strategy';
import { passableFor, TailReach } from './tail-reach';

/** Expansions that a search may spend for each cell of the board's width and height. */
const SEARCH_EFFORT = 50;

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
    const { board, food } = this.world;
    const limit = SEARCH_EFFORT * (board.grid.width + board.grid.height);
    const passable = passableFor(board, snake, snake.cells());
    return this.finder.find(snake.head, food, passable, { limit, observer });
  }

  private hunt(snake: ColonySnake, route: Cell[]): Choice | undefined {
    const tailRoute = this.tailReach.after(snake, route, this.world.food);
    return tailRoute && { reason: 'hunting', route, tailRoute };
  }

  /** Of the moves that keep the tail in reach, the one with the longest way round: tight coils jam. */
  private followTail(snake: ColonySnake, exits: Cell[]): Choice | undefined {
    let best: Choice | undefined;
    for (const exit of exits) {
      const tailRoute = this.tailReach.after(snake, [exit], this.world.food);
      if (tailRoute && (!best || tailRoute.length > best.tailRoute.length)) {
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
