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

/** How many snakes hunt one food. More make a crowd, and crowds wedge. */
const HUNTERS = 2;
/** Ticks without a meal that make a famine, for each cell of the board's width and height. */
const PATIENCE = 2;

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
    const nearer = this.nearerSnakes(snake).map(({ id }) => id);
    if (nearer.length >= HUNTERS && !isFamine) return this.wait(snake, { kind: 'outrun', nearer });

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

  protected wait(snake: ColonySnake, reason: Reason): Plan {
    const { board } = this.world;
    const exits = board.exits(snake);
    for (const exit of this.snuggestFirst(snake, exits)) {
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

  protected harmless(snake: ColonySnake, exits: Cell[]): Cell[] {
    return exits.filter((exit) => !this.cutBy(snake, [exit]));
  }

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

  protected cutBy(snake: ColonySnake, cells: readonly Cell[]): Objection | undefined {
    return this.tailReach.cutBy(snake, cells);
  }

  protected snuggestFirst(snake: ColonySnake, exits: Cell[]): Cell[] {
    const { board } = this.world;
    const touches = (exit: Cell): number =>
      board.grid
        .neighbours(exit)
        .filter((cell) => !board.isEmpty(cell) && board.occupant(cell) !== snake.id).length;
    const toTail = (exit: Cell): number => board.grid.distance(exit, snake.tail);
    return exits.toSorted((a, b) => touches(b) - touches(a) || toTail(a) - toTail(b));
  }

  protected nearerSnakes({ id, head }: ColonySnake): ColonySnake[] {
    const { board, snakes, food } = this.world;
    const distance = board.grid.distance(head, food);
    const nearer: ColonySnake[] = [];
    for (let asked = 1; asked < snakes.length && nearer.length < HUNTERS; asked++) {
      const gap = asked % 2 === 0 ? asked / 2 : snakes.length - (asked + 1) / 2;
      const other = snakes[(id + gap) % snakes.length];
      if (board.grid.distance(other.head, food) < distance && board.canMove(other)) {
        nearer.push(other);
      }
    }
    return nearer;
  }

  protected isFamine(): boolean {
    const { width, height } = this.world.board.grid;
    return hunger(this.world) >= PATIENCE * (width + height);
  }

  private take({ head }: ColonySnake, route: readonly Cell[]): Plan {
    return { ...STUCK_PLAN, move: this.world.board.grid.directionTo(head, route[0]), route };
  }
}
