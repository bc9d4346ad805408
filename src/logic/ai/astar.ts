import { type ColonySnake, hunger, type World } from '../colony/world';
import type { Cell } from '../core/grid';
import { searchForFood } from './food-search';
import { roomiest } from './most-room';
import { PathFinder, type SearchObserver } from './path-finder';
import {
  type Check,
  type Ghost,
  noWayBack,
  objected,
  type Objection,
  type Plan,
  type Reason,
  type Strategy,
  type StrategyFactory,
  STUCK_PLAN,
} from './strategy';
import { LONGEST_WAY_BACK, TailReach } from './tail-reach';

/** How many snakes hunt one food. More would cost searches, and fill the board no better. */
const HUNTERS = 2;

/** Each snake for itself: the nearest hunt if it is safe, and the rest keep out of the way. */
export const astar: StrategyFactory = (world) => new EachForItself(world);

/** The `astar` strategy. Each protected method is one rule, which the benchmark can take out. */
export class EachForItself implements Strategy {
  private readonly finder: PathFinder;
  private readonly tailReach: TailReach;

  constructor(protected readonly world: World) {
    this.finder = new PathFinder(world.board.grid);
    this.tailReach = new TailReach(world, this.finder);
  }

  plan(snake: ColonySnake, observer?: SearchObserver): Plan {
    if (!this.world.board.canMove(snake)) return STUCK_PLAN;

    const isFamine = this.isFamine();
    const nearer = isFamine ? [] : this.nearerSnakes(snake).map(({ id }) => id);
    if (nearer.length === HUNTERS) return this.wait(snake, { kind: 'outrun', nearer });

    const { route, explored } = searchForFood(this.world, this.finder, snake, observer);
    if (!route) return { ...this.wait(snake, { kind: 'no route' }), explored };
    const hunt = { ...this.take(snake, route), errand: 'hunting', explored } as const;
    if (isFamine) return { ...hunt, reason: { kind: 'famine', hunger: hunger(this.world) } };

    const ghosts = this.tailReach.ghostsAfter(snake, route);
    const check: Check = { route, after: 'meal', ghosts };
    const objection = this.objectionTo(snake, route, ghosts);
    const reason: Reason = { kind: 'safe', ...check };
    if (!objection) return { ...hunt, reason, wayBack: ghosts[0].wayBack };
    const instead = this.wait(snake, reason);
    return { ...instead, reason: objected(check, objection, instead.route[0]), explored };
  }

  /** The move of a snake that does not hunt: the snuggest that is safe, or else toward room. */
  private wait(snake: ColonySnake, reason: Reason): Plan {
    const { board } = this.world;
    const exits = this.snuggestFirst(snake, board.exits(snake));
    for (const exit of exits) {
      const ghosts = this.tailReach.ghostsAfter(snake, [exit]);
      if (this.objectionTo(snake, [exit], ghosts)) continue;
      return {
        ...this.take(snake, [exit]),
        errand: 'following its tail',
        reason,
        wayBack: ghosts[0].wayBack,
      };
    }
    const harmless = this.harmless(snake, exits);
    const exit = roomiest(board, harmless.length > 0 ? harmless : exits);
    return { ...this.take(snake, [exit]), errand: 'seeking room', reason, unsafe: exits };
  }

  /** With no safe move, a snake gives up its own way back before it takes a neighbour's. */
  protected harmless(snake: ColonySnake, exits: Cell[]): Cell[] {
    return exits.filter((exit) => !this.cutBy(snake, [exit]));
  }

  /** A route is safe if every ghost has a way back, and the route and those ways cut no one off. */
  protected objectionTo(
    snake: ColonySnake,
    route: readonly Cell[],
    ghosts: Ghost[],
  ): Objection | undefined {
    return (
      noWayBack(ghosts, LONGEST_WAY_BACK) ??
      this.cutBy(snake, route.concat(...ghosts.map(({ wayBack }) => wayBack)))
    );
  }

  /** A snake leaves each neighbour a way back, unless it has only one move. */
  protected cutBy(snake: ColonySnake, cells: readonly Cell[]): Objection | undefined {
    const hasChoice = this.world.board.exits(snake).length > 1;
    return hasChoice ? this.tailReach.cutBy(snake, cells) : undefined;
  }

  /** Beside the most walls and other snakes, then nearest its tail: that keeps the rest open. */
  protected snuggestFirst(snake: ColonySnake, exits: Cell[]): Cell[] {
    const { board } = this.world;
    const touches = (exit: Cell): number =>
      board.grid
        .neighbours(exit)
        .filter((cell) => !board.isEmpty(cell) && board.occupant(cell) !== snake.id).length;
    const toTail = (exit: Cell): number => board.grid.distance(exit, snake.tail);
    return exits.toSorted((a, b) => touches(b) - touches(a) || toTail(a) - toTail(b));
  }

  /** Up to {@link HUNTERS} snakes that can move and whose heads are nearer to the food. */
  protected nearerSnakes({ id, head }: ColonySnake): ColonySnake[] {
    const { board, snakes, food } = this.world;
    const distance = board.grid.distance(head, food);
    const nearer: ColonySnake[] = [];
    // Outward from its own number, so that the loop ends soon even if the numbers run row by row.
    for (let asked = 1; asked < snakes.length && nearer.length < HUNTERS; asked++) {
      const gap = asked % 2 === 0 ? asked / 2 : snakes.length - (asked + 1) / 2;
      const other = snakes[(id + gap) % snakes.length];
      if (board.grid.distance(other.head, food) < distance && board.canMove(other)) {
        nearer.push(other);
      }
    }
    return nearer;
  }

  /** When no one has eaten for the time it takes to cross the board, any route will do. */
  protected isFamine(): boolean {
    const { width, height } = this.world.board.grid;
    return hunger(this.world) >= width + height;
  }

  private take({ head }: ColonySnake, route: readonly Cell[]): Plan {
    return { ...STUCK_PLAN, move: this.world.board.grid.directionTo(head, route[0]), route };
  }
}
