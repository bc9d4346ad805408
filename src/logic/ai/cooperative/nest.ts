import type { ColonySnake, World } from '../../colony/world';
import type { Cell, Direction } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { emptyRegion } from '../most-room';
import { NO_CELLS, type Plan, STUCK_PLAN } from '../strategy';
import { Field } from './field';
import { type Lanes, movesIn } from './lanes';
import { COVER, WAKING_RANGE } from './tuning';

const AT_REST: Plan = { ...STUCK_PLAN, reason: { kind: 'asleep' } };

/**
 * The snakes that will never need another cell. A sleeper either circles on its own cells, or lies
 * at rest with its head shut in by walls, itself and other sleepers. So no food falls in the nest.
 */
export class Nest {
  readonly field: Field;
  /** For each sleeper, its plan for each tick of a lap, noted when it is first needed. */
  private readonly laps: (Plan[] | undefined)[] = [];
  /** The snakes that are awake, and the colony's size then. A birth, sleep or waking renews it. */
  private roll: { snakes: number; awake: ColonySnake[] } | undefined;

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
  ) {
    this.field = new Field(world.board);
  }

  /** By how many cells the snakes that are awake cover too much of the field. */
  get surplus(): number {
    const { covered, grid } = this.world.board;
    const { area, edge } = this.field;
    return covered - (grid.area - area) - COVER * Math.max(0, area - edge);
  }

  has(id: number): boolean {
    return id < this.laps.length && this.laps[id] !== undefined;
  }

  /** The snakes that are not in the nest, oldest first. */
  awake(): readonly ColonySnake[] {
    const { snakes } = this.world;
    if (this.roll?.snakes !== snakes.length) {
      this.roll = { snakes: snakes.length, awake: snakes.filter(({ id }) => !this.has(id)) };
    }
    return this.roll.awake;
  }

  /** A sleeper's turn, or `undefined` for a snake that is awake. */
  planFor(snake: ReadonlySnake): Plan | undefined {
    const lap = this.has(snake.id) ? this.laps[snake.id] : undefined;
    return lap && (lap[this.world.tick % snake.length] ??= this.sleep(snake));
  }

  /** Whether a snake can circle on its own cells. */
  private isCoiled({ head, tail }: ReadonlySnake): boolean {
    const { grid, tailRule } = this.world.board;
    return tailRule === 'vacates' && grid.distance(head, tail) === 1;
  }

  /** Takes in a snake that is coiled or stuck for good. */
  admit(snake: ReadonlySnake): void {
    while (this.laps.length <= snake.id) this.laps.push(undefined);
    this.roll = undefined;
    this.laps[snake.id] = [];
    this.field.set(snake.cells(), false);
  }

  /** Frees each lane that has no move or loop left. Its snake sleeps if it is in its room or stuck. */
  settle(): void {
    const laneless: ReadonlySnake[] = [];
    for (const snake of this.awake()) {
      const lane = this.lanes.of(snake.id);
      if (lane && movesIn(lane) + lane.wayBack.length > 0) continue;
      this.lanes.hold(snake.id, undefined);
      if (lane?.errand === 'nesting' && this.isCoiled(snake)) this.admit(snake);
      else laneless.push(snake);
    }
    if (laneless.length > 0) this.admitStuck(laneless);
  }

  /** Takes in those of the snakes that are stuck for good, whether in a room or by mishap. */
  private admitStuck(snakes: readonly ReadonlySnake[]): void {
    const { board } = this.world;
    const stuck = new Set(snakes.filter((snake) => !board.canMove(snake)));
    const mayClear = (cell: Cell): boolean =>
      this.field.has(cell) && !stuck.has(this.world.snakes[board.occupant(cell)]);
    for (let before = Infinity; stuck.size < before;) {
      before = stuck.size;
      for (const snake of stuck) {
        if (board.grid.neighbours(snake.head).some(mayClear)) stuck.delete(snake);
      }
    }
    for (const snake of stuck) this.admit(snake);
  }

  /** Finds the nest on a board that comes with no memory, from the outside in. */
  recognise(): void {
    for (let before = Infinity; this.field.area < before;) {
      before = this.field.area;
      this.admitStuck(this.awake());
      for (let coil = this.spareCoil(); coil; coil = this.spareCoil()) this.admit(coil);
    }
  }

  /** Wakes the circling sleeper that is nearest to the food through empty cells, if there is one. */
  wakeNearFood(): void {
    const { board, food } = this.world;
    const near = this.sleepersBeside([...emptyRegion(board, food, WAKING_RANGE)]);
    const sleeper = near.find((snake) => this.isCoiled(snake));
    if (sleeper) this.wake(sleeper);
  }

  /** Returns a sleeper's cells to the field, and wakes the resting sleepers that this lets move. */
  private wake(snake: ReadonlySnake): void {
    const { grid } = this.world.board;
    this.laps[snake.id] = undefined;
    this.roll = undefined;
    this.field.set(snake.cells(), true);
    for (const other of this.sleepersBeside(snake.cells())) {
      const isFreed = grid.neighbours(other.head).some((cell) => this.field.has(cell));
      if (isFreed && this.has(other.id) && !this.isCoiled(other)) this.wake(other);
    }
  }

  private sleepersBeside(cells: readonly Cell[]): ReadonlySnake[] {
    const beside = cells.flatMap((cell) => this.world.board.grid.neighbours(cell));
    return this.snakesOn(beside).filter(({ id }) => this.has(id));
  }

  private snakesOn(cells: readonly Cell[]): ReadonlySnake[] {
    return cells.flatMap((cell) => this.world.snakes[this.world.board.occupant(cell)] ?? []);
  }

  /** A snake that could circle at a corner as it lies, and that the field can spare. */
  private spareCoil(): ReadonlySnake | undefined {
    return this.snakesOn(this.field.nextCorners())
      .filter((snake) => snake.length < this.surplus && this.isCoiled(snake))
      .find((snake) => this.field.canSpare(snake.cells()));
  }

  private sleep(snake: ReadonlySnake): Plan {
    if (!this.isCoiled(snake)) return AT_REST;
    const move = this.world.board.grid.directionTo(snake.head, snake.tail);
    return new CoilPlan(move, snake.cells().reverse());
  }
}

/** The plan to circle on one's own cells. Thousands are kept, so each stores those cells only once. */
class CoilPlan implements Plan {
  readonly errand = 'none';
  readonly reason = AT_REST.reason;
  readonly explored = NO_CELLS;

  /** `held` runs from the tail to the head. */
  constructor(
    readonly move: Direction,
    readonly held: readonly Cell[],
  ) {}

  get route(): readonly Cell[] {
    return [this.held[0]];
  }

  get wayBack(): readonly Cell[] {
    return [...this.held, this.held[0]];
  }
}
