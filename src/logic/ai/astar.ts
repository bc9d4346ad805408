import { type ColonySnake, hunger, type World } from '../colony/world';
import type { Cell } from '../core/grid';
import { searchForFood } from './food-search';
import { roomiest } from './most-room';
import { PathFinder, type SearchObserver } from './path-finder';
import {
  type Ghost,
  NO_CELLS,
  type Plan,
  type Strategy,
  type StrategyFactory,
  STUCK_PLAN,
  type Verdict,
} from './strategy';
import { TailReach } from './tail-reach';

/** Ticks without a meal after which snakes stop coiling tightly. */
const RESTLESS_HUNGER = 10;

type Choice = Pick<Plan, 'reason' | 'route' | 'tailRoute'>;

/** Each snake for itself: the shortest safe route, else after its tail, else toward most room. */
export const astar: StrategyFactory = (world) => new EachForItself(world);

/** The `astar` strategy: every snake hunts, by a route that leaves its tail in reach. */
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
    const { board } = this.world;
    const exits = board.exits(snake);
    if (exits.length === 0) return STUCK_PLAN;

    const search = searchForFood(this.world, this.finder, snake, observer);
    const verdict = search.route && this.judge(snake, search.route);
    const { reason, route, tailRoute } =
      this.hunt(verdict) ?? this.followTail(snake, exits) ?? this.seekRoom(exits);
    const move = board.grid.directionTo(snake.head, route[0]);
    return { move, reason, route, tailRoute, held: NO_CELLS, explored: search.explored, verdict };
  }

  /** The tail must stay in reach after the meal, and after the first step in case the way closes. */
  private judge(snake: ColonySnake, route: Cell[]): Verdict {
    const { food } = this.world;
    const fed = this.tailReach.ghostsAfter(snake, route, food);
    if (fed.some(isCutOff)) return { route, refusal: 'meal', ghosts: fed };
    const stepped = this.tailReach.ghostsAfter(snake, [route[0]], food);
    if (stepped.some(isCutOff)) return { route, refusal: 'step', ghosts: stepped };
    return { route, refusal: undefined, ghosts: fed };
  }

  private hunt(verdict?: Verdict): Choice | undefined {
    if (!verdict || verdict.refusal) return undefined;
    return { reason: 'hunting', route: verdict.route, tailRoute: verdict.ghosts[0].wayBack };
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

function isCutOff({ wayBack }: Ghost): boolean {
  return wayBack.length === 0;
}
