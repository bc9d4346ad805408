import type { ColonySnake, World } from '../../colony/world';
import type { Cell, Direction } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { NO_CELLS, type Plan, type Reason, STUCK_PLAN } from '../plan';
import { Field } from './field';
import type { Lanes } from './lanes';
import { COVER } from './tuning';

const ASLEEP: Reason = { kind: 'asleep' };
const AT_REST: Plan = { ...STUCK_PLAN, reason: ASLEEP };

/**
 * Keeps track of the sleepers, and plans their turns. A sleeper never needs another cell. It either
 * circles on its own cells, or rests with its head shut in by walls, itself and other sleepers.
 */
export class Nest {
  /** The rest of the board. */
  readonly field: Field;
  /**
   * For each cell of the nest, the plan of the sleeper whose head is on it. Made when first needed.
   */
  private readonly plans: (Plan | undefined)[];
  private awakeSnakes: readonly ColonySnake[] = [];
  /**
   * How many snakes there were when that list was made, and whether one has fallen asleep since.
   */
  private snakesListed = 0;
  private hasNewSleeper = false;

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
  ) {
    const { grid } = world.board;
    this.field = new Field(grid);
    this.plans = new Array<Plan | undefined>(grid.span);
  }

  /** By how many cells the snakes that are awake cover too much of the field. */
  get surplus(): number {
    const { covered, grid, tailRule } = this.world.board;
    const { area, edge } = this.field;
    const coveredInField = covered - (grid.area - area);
    return coveredInField - COVER[tailRule] * Math.max(0, area - edge);
  }

  /** Whether a snake is a sleeper. */
  has({ head }: ReadonlySnake): boolean {
    return !this.field.has(head);
  }

  /** The snakes that are not in the nest, oldest first. */
  awake(): readonly ColonySnake[] {
    const { snakes } = this.world;
    if (this.hasNewSleeper || this.snakesListed < snakes.length) {
      const newborns = snakes.slice(this.snakesListed);
      this.awakeSnakes = this.awakeSnakes.concat(newborns).filter((snake) => !this.has(snake));
      this.snakesListed = snakes.length;
      this.hasNewSleeper = false;
    }
    return this.awakeSnakes;
  }

  /** Plans a sleeper's turn. */
  planFor(sleeper: ReadonlySnake): Plan {
    return this.plans[sleeper.head] ?? this.makePlan(sleeper);
  }

  /** Takes in a snake that can circle on its own cells, or is stuck for good. */
  admit(snake: ReadonlySnake): void {
    this.field.remove(snake.cells());
    this.hasNewSleeper = true;
  }

  /** Gives a sleeper's cells back to the field, so that it is awake again. */
  release(sleeper: ReadonlySnake): void {
    const cells = sleeper.cells();
    this.field.add(cells);
    for (const cell of cells) this.plans[cell] = undefined;
    this.awakeSnakes = [];
    this.snakesListed = 0;
  }

  /**
   * Frees each lane that has no move or loop left. Its snake sleeps if it is in its room or stuck.
   */
  settle(): void {
    const withoutLane: ReadonlySnake[] = [];
    for (const snake of this.awake()) {
      const lane = this.lanes.of(snake.id);
      if (lane && (lane.movesLeft > 0 || lane.wayBack.length > 0)) continue;
      this.lanes.reserve(snake.id, undefined);
      if (lane?.endsInRoom && this.canCircle(snake)) this.admit(snake);
      else withoutLane.push(snake);
    }
    if (withoutLane.length > 0) this.admitStuck(withoutLane);
  }

  /** Finds the sleepers on a board that comes with no memory, from the outside in. */
  findSleepers(): void {
    let areaBefore = Infinity;
    while (this.field.area < areaBefore) {
      areaBefore = this.field.area;
      this.admitStuck(this.awake());
      for (let snake = this.spareCircler(); snake; snake = this.spareCircler()) this.admit(snake);
    }
  }

  /** Whether a snake can circle on its own cells. */
  canCircle({ head, tail }: ReadonlySnake): boolean {
    const { grid, tailRule } = this.world.board;
    return tailRule === 'vacates' && grid.distance(head, tail) === 1;
  }

  /** Takes in those of the snakes that are stuck for good, whether in a room or by accident. */
  private admitStuck(snakes: readonly ReadonlySnake[]): void {
    const { board } = this.world;
    const stuck = new Set(snakes.filter((snake) => !board.canMove(snake)));
    const mayClear = (cell: Cell): boolean =>
      this.field.has(cell) && !stuck.has(this.world.snakes[board.occupant(cell)]);
    let sizeBefore = Infinity;
    while (stuck.size < sizeBefore) {
      sizeBefore = stuck.size;
      for (const snake of stuck) {
        if (board.grid.neighbours(snake.head).some(mayClear)) stuck.delete(snake);
      }
    }
    for (const snake of stuck) this.admit(snake);
  }

  /** A snake that could circle at a corner as it lies, and that the field can spare. */
  private spareCircler(): ReadonlySnake | undefined {
    const { board, snakes } = this.world;
    return this.field
      .nextCorners()
      .filter((corner) => !board.isEmpty(corner))
      .map((corner) => snakes[board.occupant(corner)])
      .filter((snake) => snake.length < this.surplus && this.canCircle(snake))
      .find((snake) => this.field.canSpare(snake.cells()));
  }

  private makePlan(sleeper: ReadonlySnake): Plan {
    const { head, tail } = sleeper;
    const plan = this.canCircle(sleeper)
      ? new CirclingPlan(this.world.board.grid.directionTo(head, tail), sleeper.cells().reverse())
      : AT_REST;
    this.plans[head] = plan;
    return plan;
  }
}

/**
 * The plan of a sleeper that circles on its own cells. Thousands are kept, so each stores those
 * cells only once.
 */
class CirclingPlan implements Plan {
  readonly purpose = 'none';
  readonly reason = ASLEEP;
  readonly explored = NO_CELLS;

  /** @param reserved The snake's cells, from the tail to the head. */
  constructor(
    readonly move: Direction,
    readonly reserved: readonly Cell[],
  ) {}

  /** Its next move, which is onto its tail's cell. */
  get route(): readonly Cell[] {
    return [this.reserved[0]];
  }

  /** Once round its own cells. */
  get wayBack(): readonly Cell[] {
    return [...this.reserved, this.reserved[0]];
  }
}
