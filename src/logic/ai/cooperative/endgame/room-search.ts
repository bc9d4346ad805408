import { BIRTH_SIZE, DIVISION_SIZE } from '../../../colony/world';
import type { Cell } from '../../../core/grid';
import { remembered } from '../remembered';
import type { Room } from '../rooms';
import { FEW_STATES, SAFE_RISK, MOST_VISITS } from '../tuning';
import { Risks } from './risk';
import { movesToRooms } from './room-estimate';
import type { Posture, State, States } from './states';
import { type Estimate, Walk, type Way } from './walk';

/**
 * Searches for ways in which one snake lies down in a room, while the others keep out of its way.
 * It also tells how near a state is to that, so that meals can be chosen to bring it about.
 */
export class RoomSearch {
  private readonly estimates = new Map<Cell, Estimate>();
  /** For each way that a sleeper may lie, the risks in the field that it leaves. */
  private readonly risksWithout = new Map<Posture, Risks>();
  private visitsLeft = MOST_VISITS.rooms;

  /** @param rooms The rooms that may be filled next. */
  constructor(
    private readonly states: States,
    private readonly rooms: readonly Room[],
  ) {}

  /** Whether any room is left to fill. */
  get hasRooms(): boolean {
    return this.rooms.length > 0;
  }

  /**
   * A way into a room after which the other snakes can still eat safely, if it finds one in time.
   */
  wayIn(start: State, food: Cell, mostVisits = MOST_VISITS.intoRoom): Way | undefined {
    const { states, rooms } = this;
    const movesLeft = remembered(this.estimates, food, () => movesToRooms(states, rooms, food));
    const isHopeless = start.snakes.every((snake) => movesLeft(snake) === Infinity);
    if (isHopeless || start.snakes.length === 1) return undefined;
    const walk = new Walk(states, start, food, { estimate: movesLeft });
    for (let visits = 0; visits < mostVisits; visits++) {
      const state = this.visitNext(walk);
      if (!state) break;
      const end = states.afterTurn(state).find(({ snakes }) => movesLeft(snakes[state.turn]) === 0);
      if (end && this.leavesOthersSafe(state, end.snakes[state.turn], food)) {
        return [...walk.wayTo(state), end];
      }
    }
    return undefined;
  }

  /** Whether a snake has the size of a room, and another would stay awake if it lay down. */
  private mayFill(state: State): boolean {
    return state.snakes.length > 1 && this.mealsToFit(state) === 0;
  }

  /**
   * The fewest meals after which some snake has the size of a room. It may have to divide first.
   */
  mealsToFit({ snakes }: State): number {
    let fewest = DIVISION_SIZE;
    for (const room of this.rooms) {
      for (const { body } of snakes) {
        const growth = room.length - body.length;
        const mealsByDividing = DIVISION_SIZE - body.length + (room.length - BIRTH_SIZE);
        fewest = Math.min(fewest, growth >= 0 ? growth : mealsByDividing);
      }
    }
    return fewest;
  }

  /** How many empty cells lie in every room that a snake fits. Food on one of them keeps it out. */
  emptyCellsInRoom(state: State): number {
    if (!this.mayFill(state)) return 0;
    const fitting = this.rooms.filter((room) =>
      state.snakes.some(({ body }) => body.length === room.length),
    );
    const isInAll = (cell: Cell): boolean => fitting.every((room) => room.includes(cell));
    return this.states.emptyCells(state).filter(isInAll).length;
  }

  /**
   * On how many cells the next food would be a bad one. If a snake fits a room, that is a food that
   * keeps it out. Otherwise it is one that leaves little choice of how to eat.
   *
   * @param bound It stops counting here.
   */
  badFoods(state: State, bound: number): number {
    const isBad = this.mayFill(state)
      ? (food: Cell): boolean => !this.wayIn(state, food, MOST_VISITS.intoRoomLater)
      : (food: Cell): boolean => this.leavesLittleChoice(state, food);
    let count = 0;
    for (const food of this.states.emptyCells(state)) {
      if (count >= bound) break;
      if (isBad(food)) count++;
    }
    return count;
  }

  /** Whether the snakes soon run out of moves that do not eat this food. */
  private leavesLittleChoice(start: State, food: Cell): boolean {
    const walk = new Walk(this.states, start, food);
    for (let visits = 0; visits < FEW_STATES; visits++) {
      if (!this.visitNext(walk)) return true;
    }
    return false;
  }

  private visitNext(walk: Walk): State | undefined {
    this.visitsLeft--;
    return this.visitsLeft > 0 ? walk.next() : undefined;
  }

  /** Whether the others can eat safely, once the snake whose turn it is has lain down like this. */
  private leavesOthersSafe(
    { snakes, turn, turnsInTick }: State,
    sleeper: Posture,
    food: Cell,
  ): boolean {
    const risks = remembered(this.risksWithout, sleeper, () => {
      return new Risks(this.states.without(sleeper.body), MOST_VISITS.afterRoom, false);
    });
    const others = snakes.toSpliced(turn, 1).map(({ body }) => body);
    const state = risks.states.of(others, turn, turnsInTick - 1);
    return risks.withFood(state, food, 1, SAFE_RISK) < SAFE_RISK;
  }
}
