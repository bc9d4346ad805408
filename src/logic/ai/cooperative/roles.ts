import type { ColonySnake, World } from '../../colony/world';
import { BIRTH_SIZE } from '../../colony/world';
import { type Cell, NO_CELL } from '../../grid';
import { emptyRegion } from '../most-room';
import { fits } from './coil';
import { hunger, RESORTS } from './hunger';
import type { Lanes } from './lanes';
import type { Home, Nest } from './nest';

/** The share of the field that snakes may cover: more while it is the whole board, less as it closes. */
const MOST_COVER = { atFirst: 1 / 4, atLast: 1 / 8 };

/** How many snakes race, and how much further from the food than the nearest they may start. */
const RACE = { entrants: 3, handicap: 2 };
const HUNGRY_RACE = { entrants: 8, handicap: Infinity };

const TICKS_BETWEEN_WAKINGS = 30;
const POCKET_SIZE = 50;

/** Who races for the food and who is called to a room. Worked out afresh in every tick. */
export class Roles {
  /** The snakes that race for the food, nearest first. */
  racers: readonly ColonySnake[] = [];
  /** The snakes that should retire, and where. */
  calls: readonly Call[] = [];
  private readonly world: World;
  private readonly lanes: Lanes;
  private readonly nest: Nest;
  private atLarge: readonly ColonySnake[] = [];
  private racedFor = NO_CELL;

  constructor(world: World, lanes: Lanes, nest: Nest) {
    this.world = world;
    this.lanes = lanes;
    this.nest = nest;
  }

  /** Call before the first turn of a tick. */
  assign(): void {
    const { board, snakes } = this.world;
    const ticks = hunger(this.world);
    if (ticks >= RESORTS.wake && ticks % TICKS_BETWEEN_WAKINGS === 0) this.wakeOne();
    this.atLarge = snakes.filter((snake) => !this.nest.homeOf(snake.id) && board.canMove(snake));
    this.calls = ticks < RESORTS.allHands ? this.callToRooms() : [];
    this.startRace();
  }

  /** Call before any other turn, since a meal earlier in the tick starts a new race. */
  update(): void {
    if (this.racedFor !== this.world.food) this.startRace();
  }

  callFor(snake: ColonySnake): Home | undefined {
    return this.calls.find((call) => call.snake === snake)?.home;
  }

  private startRace(): void {
    const { board, food } = this.world;
    this.racedFor = food;
    this.racers = [];
    if (food === NO_CELL || this.nest.contains(food)) return;
    const { entrants, handicap } = hunger(this.world) < RESORTS.allHands ? RACE : HUNGRY_RACE;
    const nearest: { snake: ColonySnake; distance: number }[] = [];
    for (const snake of this.atLarge) {
      const distance = board.grid.distance(snake.head, food);
      if (nearest.length === entrants && distance >= nearest[entrants - 1].distance) continue;
      if (this.callFor(snake)) continue;
      nearest.splice(nearest.findLastIndex((entry) => entry.distance <= distance) + 1, 0, {
        snake,
        distance,
      });
      if (nearest.length > entrants) nearest.pop();
    }
    this.racers = nearest
      .filter(({ distance }) => distance <= nearest[0].distance + handicap)
      .map(({ snake }) => snake);
  }

  /** Pairs vacant rooms with their nearest snakes, closest pairs first, until enough are leaving. */
  private callToRooms(): Call[] {
    const wanted = Math.min(this.surplusCells() / BIRTH_SIZE, this.atLarge.length - 1);
    if (wanted <= 0) return [];
    const offers = this.nest.vacancies().flatMap((home) => this.nearestFit(home) ?? []);
    const calls: Call[] = [];
    for (const offer of offers.sort((a, b) => a.distance - b.distance)) {
      if (calls.length < wanted && calls.every(({ snake }) => snake !== offer.snake))
        calls.push(offer);
    }
    return calls;
  }

  /** How many cells of snake the field has too many. */
  private surplusCells(): number {
    const { fieldArea } = this.nest;
    const { atFirst, atLast } = MOST_COVER;
    const cover = atLast + ((atFirst - atLast) * fieldArea) / this.world.board.grid.area;
    return this.atLarge.reduce((cells, snake) => cells + snake.length, 0) - cover * fieldArea;
  }

  private nearestFit(home: Home): Call | undefined {
    const { grid } = this.world.board;
    const [corner, opposite] = [home.ring[0], home.ring[home.ring.length / 2]];
    let nearest: Call | undefined;
    for (const snake of this.atLarge) {
      if (snake.length > home.ring.length) continue;
      const distance = grid.distance(snake.head, corner) + grid.distance(snake.head, opposite);
      if (nearest && distance >= nearest.distance) continue;
      if (fits(this.world, snake, home.ring)) nearest = { snake, home, distance };
    }
    return nearest;
  }

  /** Returns to the field the circling snake that is nearest to the food through empty cells. */
  private wakeOne(): void {
    const { board, food } = this.world;
    const sleeper = [...emptyRegion(board, food, POCKET_SIZE)]
      .flatMap((cell: Cell) => board.grid.neighbours(cell))
      .map((cell) => board.occupant(cell))
      .find((id) => this.nest.homeOf(id) && !this.lanes.isAtRest(id));
    if (sleeper !== undefined) this.nest.moveOut(sleeper);
  }
}

/** An invitation to retire. */
export interface Call {
  readonly snake: ColonySnake;
  readonly home: Home;
  readonly distance: number;
}
