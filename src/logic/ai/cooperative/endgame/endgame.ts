import { type ColonySnake, DIVISION_SIZE, type World } from '../../../colony/world';
import { type Cell, NO_CELL } from '../../../core/grid';
import { type Budget, UNLIMITED } from '../../../core/timeline';
import { flood } from '../../space';
import { NO_CELLS, type Plan } from '../../plan';
import { Lane } from '../lane';
import type { Lanes } from '../lanes';
import type { MemoryReader, MemoryWriter } from '../memory';
import type { Nest } from '../nest';
import {
  ENDGAME_CELLS,
  HEAD_START,
  LAST_FIELD_CELLS,
  RETRY_TICKS,
  SMALL_BOARD,
  SURE_FIELDS,
} from '../tuning';
import { type LastRooms, sureSizeOf } from './last-rooms';
import { MealSearch } from './meal-search';
import { Proof } from './proof';
import { RoomSearch } from './room-search';
import { Script } from './script';
import { States } from './states';

/**
 * Plays the last cells, where there is no space for a lane each. The snakes follow one script at a
 * time, which a search writes for all of them together. They fill rooms until a sure field is left,
 * and there they follow a proof.
 */
export class Endgame {
  private script: Script;
  private states: States | undefined;

  /** @param memory What {@link save} wrote, if the game is a restored one. */
  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
    private readonly nest: Nest,
    private readonly lastRooms: LastRooms,
    memory?: MemoryReader,
  ) {
    this.script = memory ? Script.restore(memory) : new Script();
  }

  /** Whether the board is certain to fill. Once it is, it stays so. */
  get isSure(): boolean {
    return this.script.goal === 'sure meal';
  }

  /** Whether the snakes are in the middle of a script. */
  get hasScript(): boolean {
    return !this.script.isDone;
  }

  /** Works on the proofs that the next turns may need, and returns whether they are complete. */
  prepare(spent: Budget): boolean {
    const { field } = this.nest;
    // A larger field is more than one room away from any sure field.
    if (field.area > LAST_FIELD_CELLS + DIVISION_SIZE) {
      if (field.area <= HEAD_START.cells && spent !== UNLIMITED) this.startProofEarly();
      return true;
    }
    return [NO_CELLS, ...this.lastRooms.next()]
      .map((room) => field.without(room, () => this.proofOfField()))
      .every((proof) => proof?.workOut(spent) ?? true);
  }

  /**
   * Chooses the next rooms ahead of the turns. That and a turn's search are both slow, and this way
   * the page can draw a frame between them.
   */
  beginTick(): void {
    if (this.hasBegun()) this.lastRooms.next();
  }

  /** The turn of a snake that can move, or `undefined` if lanes are to decide it. */
  planFor(snake: ColonySnake): Plan | undefined {
    if (!this.hasBegun()) return undefined;
    const maySearch = !this.lanes.of(snake.id) || this.world.tick % RETRY_TICKS === 0;
    if (this.script.isDone && maySearch) this.startScript(snake);
    if (this.script.isDone) return undefined;
    const plan = this.script.planFor(snake, this.world);
    // A nesting lane with nothing left in it tells the nest that the snake has arrived.
    if (this.script.isDone && plan.room) {
      this.lanes.reserve(snake.id, Lane.toRoom(plan.room, NO_CELLS));
    }
    return plan;
  }

  /** Writes down what it remembers between ticks. */
  save(memory: MemoryWriter): void {
    this.script.save(memory);
  }

  /**
   * Takes a few steps of the proof that the game is likeliest to need. That shortens the wait for
   * it, and the browser has optimised the searches' code by the time that the first script needs
   * it.
   */
  private startProofEarly(): void {
    const { area } = this.nest.field;
    // Most rooms have an even number of cells, so an odd field tends to stay odd.
    const size = SURE_FIELDS.find(({ width, height }) => (width * height) % 2 === area % 2);
    if (size) Proof.of(size, this.world.board.tailRule).takeSteps(HEAD_START.steps);
  }

  private hasBegun(): boolean {
    const { board, food } = this.world;
    const { area } = this.nest.field;
    const hasSleepers = area < board.grid.area;
    return food !== NO_CELL && area <= (hasSleepers ? ENDGAME_CELLS : SMALL_BOARD);
  }

  private startScript(first: ColonySnake): void {
    if (!this.isSure) this.nest.settle();
    this.script = this.search(first);
    if (this.script.isDone) return;
    for (const { id } of this.nest.awake()) this.lanes.reserve(id, undefined);
  }

  /**
   * A script from this snake's turn on: to a sure meal, else into a room, else to the best meal.
   */
  private search(first: ColonySnake): Script {
    const { food, tick } = this.world;
    const awake = this.nest.awake();
    const states = this.statesOf(this.cellsInReach());
    const bodies = awake.map((snake) => snake.cells());
    const turnsInTick = awake.filter(({ bornAt }) => bornAt <= tick).length;
    const start = states.of(bodies, awake.indexOf(first), turnsInTick);

    const toSureMeal = this.proofOfField()?.wayToMeal(states, start, food);
    if (toSureMeal) return Script.of('sure meal', toSureMeal, awake);
    const rooms = new RoomSearch(states, this.lastRooms.next());
    const toRoom = rooms.wayIn(start, food);
    if (toRoom) return Script.of('room', toRoom, awake);
    const toMeal = new MealSearch(states, start, food, rooms).bestWay();
    return toMeal ? Script.of('meal', toMeal, awake) : new Script();
  }

  /** The states on these cells. Those of the last search are used again, which only saves time. */
  private statesOf(cells: readonly Cell[]): States {
    const isKnown = this.states?.cells.join() === cells.join();
    if (!this.states || !isKnown) this.states = new States(this.world.board, cells);
    return this.states;
  }

  /** The field without any pocket that no snake can reach, as no move can help there. */
  private cellsInReach(): Cell[] {
    const { field } = this.nest;
    const isInField = (cell: Cell): boolean => field.has(cell);
    const parts = this.nest.awake().map(({ head }) => flood(field.grid, head, isInField, Infinity));
    return field.cells().filter((cell) => parts.some((part) => part.has(cell)));
  }

  private proofOfField(): Proof | undefined {
    const size = sureSizeOf(this.nest.field);
    return size && Proof.of(size, this.world.board.tailRule);
  }
}
