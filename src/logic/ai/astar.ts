import { type ColonySnake, hunger, type World } from '../colony/world';
import type { Cell } from '../core/grid';
import { searchForFood } from './food-search';
import { roomiest } from './most-room';
import { PathFinder, type SearchObserver } from './path-finder';
import {
  type Check,
  NO_CELLS,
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

    const nearer = this.nearerSnakes(snake);
    if (nearer.length === HUNTERS) return this.wait(snake, { kind: 'outrun', nearer });

    const { route, explored } = searchForFood(this.world, this.finder, snake, observer);
    if (!route) return { ...this.wait(snake, { kind: 'no route' }), explored };
    const hunt = { ...this.take(snake, route), errand: 'hunting', explored } as const;
    if (this.isFamine()) return { ...hunt, reason: { kind: 'famine', hunger: hunger(this.world) } };

    // A route is safe if every ghost has a way back, and the route and those ways cut no one off.
    const ghosts = this.tailReach.ghostsAfter(snake, route);
    const cells = route.concat(...ghosts.map(({ wayBack }) => wayBack));
    const objection = noWayBack(ghosts, LONGEST_WAY_BACK) ?? this.cutBy(snake, cells);
    const check: Check = { route, after: 'meal', ghosts };
    const reason: Reason = { kind: 'safe', ...check };
    if (!objection) return { ...hunt, reason, wayBack: ghosts[0].wayBack };
    const instead = this.wait(snake, reason);
    return { ...instead, reason: objected(check, objection, instead.route[0]), explored };
  }

  /** The move of a snake that does not hunt: the best that is safe, or else toward room. */
  private wait(snake: ColonySnake, reason: Reason): Plan {
    const { board } = this.world;
    const exits = this.bestFirst(snake, board.exits(snake));
    const wayBack = this.safeWayBack(snake, exits);
    const errand = 'following its tail';
    if (wayBack) return { ...this.take(snake, [wayBack[0]]), errand, reason, wayBack };
    const harmless = this.harmless(snake, exits);
    const exit = roomiest(board, harmless.length > 0 ? harmless : exits);
    return { ...this.take(snake, [exit]), errand: 'seeking room', reason, unsafe: exits };
  }

  /** Its way back from the first exit that is in no neighbour's way, or else cuts none off. */
  private safeWayBack(snake: ColonySnake, exits: Cell[]): Cell[] | undefined {
    let fallback: Cell[] | undefined;
    for (const exit of exits) {
      const ways = this.tailReach.waysAfter(snake, exit);
      if (!ways) continue;
      const cells = NO_CELLS.concat(...ways);
      if (exits.length === 1 || !this.isInTheWay(snake, cells)) return ways[0];
      if (!fallback && !this.cutBy(snake, cells)) fallback = ways[0];
    }
    return fallback;
  }

  /** With no safe move, a snake gives up its own way back before it takes a neighbour's. */
  protected harmless(snake: ColonySnake, exits: Cell[]): Cell[] {
    return exits.filter((exit) => !this.cutBy(snake, [exit]));
  }

  /** A snake leaves each neighbour a way back, unless it has only one move. */
  protected cutBy(snake: ColonySnake, cells: readonly Cell[]): Objection | undefined {
    if (this.world.board.exits(snake).length === 1) return undefined;
    const within = LONGEST_WAY_BACK;
    for (const other of this.tailReach.neighbours(snake, cells)) {
      if (this.tailReach.wayBack(other, other.cells(), cells)) continue;
      const wayBack = this.tailReach.wayBack(other);
      if (wayBack) return { kind: 'cuts off', neighbour: other.id, wayBack, within };
    }
    return undefined;
  }

  /** Whether a neighbour's way back crosses the cells. Its detour might cross a third snake's. */
  protected isInTheWay(snake: ColonySnake, cells: readonly Cell[]): boolean {
    return this.tailReach
      .neighbours(snake, cells)
      .some((other) => this.tailReach.wayBack(other)?.some((cell) => cells.includes(cell)));
  }

  /** The fewest gaps first, and then the farthest from its tail, since a tight coil is a trap. */
  protected bestFirst(snake: ColonySnake, exits: Cell[]): Cell[] {
    const toTail = (exit: Cell): number => this.world.board.grid.distance(exit, snake.tail);
    return exits.sort((a, b) => this.gaps(snake, a) - this.gaps(snake, b) || toTail(b) - toTail(a));
  }

  /** The runs of open cells among the eight round an exit. With two, the step splits the space. */
  protected gaps({ tail }: ColonySnake, exit: Cell): number {
    const isOpen = (cell: Cell): boolean => this.world.board.isEmpty(cell) || cell === tail;
    return this.tailReach.around.filter(
      (offset, at, ring) => isOpen(exit + offset) && !isOpen(exit + ring[(at + 1) % ring.length]),
    ).length;
  }

  /** The ids of up to {@link HUNTERS} snakes that can move and whose heads are nearer the food. */
  protected nearerSnakes({ id, head }: ColonySnake): number[] {
    const { board, snakes, food } = this.world;
    const distance = board.grid.distance(head, food);
    const nearer: number[] = [];
    // Outward from its own number, so that the loop ends soon even if the numbers run row by row.
    for (let asked = 1; asked < snakes.length && nearer.length < HUNTERS; asked++) {
      const gap = asked % 2 === 0 ? asked / 2 : snakes.length - (asked + 1) / 2;
      const other = snakes[(id + gap) % snakes.length];
      const isNearer = board.grid.distance(other.head, food) < distance;
      if (isNearer && board.canMove(other)) nearer.push(other.id);
    }
    return nearer;
  }

  /** When no one has eaten for the time it takes to cross the board, a hunter makes no check. */
  protected isFamine(): boolean {
    const { width, height } = this.world.board.grid;
    return hunger(this.world) >= width + height;
  }

  private take({ head }: ColonySnake, route: readonly Cell[]): Plan {
    return { ...STUCK_PLAN, move: this.world.board.grid.directionTo(head, route[0]), route };
  }
}
