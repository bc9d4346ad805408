import { Board, type TailRule } from '../core/board';
import { type Cell, type Direction, NO_CELL, type Size } from '../core/grid';
import { Random, type RandomState } from '../core/random';
import { LivingSnake, packSnakes, unpackSnakes } from './living-snake';
import { randomEmptyCell, startingBodies } from './start';
import {
  BIRTH_SIZE,
  bodiesAfterMeal,
  type ColonySnake,
  DIVISION_SIZE,
  hunger,
  type World,
} from './world';

/** What decides a colony's course, apart from who steers it. */
export interface ColonySetup {
  readonly size: Size;
  readonly tail: TailRule;
  readonly seed: number;
  readonly snakes: number;
}

/** A colony between two ticks, as plain data. */
export interface ColonyState {
  readonly size: Size;
  readonly tail: TailRule;
  readonly snakes: Int32Array;
  /** `NO_CELL` to have it drawn. */
  readonly food: Cell;
  readonly tick: number;
  readonly lastMeal: number;
  readonly random: RandomState;
}

/** What happened in one turn. `nextFood` is `NO_CELL` when the meal filled the board. */
export type TurnEvent =
  | { readonly type: 'stuck' }
  | { readonly type: 'moved'; readonly vacated: Cell }
  | { readonly type: 'ate'; readonly nextFood: Cell }
  | { readonly type: 'divided'; readonly nextFood: Cell; readonly newborn: number };

/** Why a game ended. `limit` means that the tick count asked for was reached. */
export type Ending = 'full' | 'gridlock' | 'starved' | 'limit';

interface WritableWorld extends World {
  readonly board: Board;
  readonly snakes: LivingSnake[];
  food: Cell;
  tick: number;
  lastMeal: number;
}

const STUCK: TurnEvent = { type: 'stuck' };

/** Ticks without a meal after which a colony has starved. */
export function starvationTicks({ width, height }: Size): number {
  return 40 * (width + height);
}

/** The colony's rules. Moves come from outside, and each one is checked. */
export class Colony {
  readonly #random: Random;
  readonly #world: WritableWorld;
  #anyMoved = false;

  constructor({ size, tail, snakes, food, tick, lastMeal, random }: ColonyState) {
    const board = new Board(size, tail);
    this.#random = new Random(random);
    this.#world = { board, snakes: unpackSnakes(snakes), food, tick, lastMeal };
    for (const snake of this.#world.snakes) board.place(snake);
    if (food === NO_CELL) this.#placeFood();
  }

  /** A colony at tick 0. */
  static start({ size, tail, seed, snakes: count }: ColonySetup): Colony {
    const random = Random.fromSeed(seed);
    const bodies = startingBodies(size, count, random);
    const snakes = packSnakes(bodies.map((body, id) => new LivingSnake(id, body)));
    const clock = { tick: 0, lastMeal: 0 };
    return new Colony({ size, tail, snakes, food: NO_CELL, ...clock, random: random.save() });
  }

  /** The live state of the game. */
  get world(): World {
    return this.#world;
  }

  /** Plays one snake's turn. Throws on an illegal move, or on no move when there is one to make. */
  playTurn({ id }: ColonySnake, move: Direction | undefined): TurnEvent {
    const { board, snakes, food, tick } = this.#world;
    const snake = snakes[id];
    if (move === undefined) {
      if (board.canMove(snake)) throw new Error(`Snake ${snake.id} can move, so it must.`);
      return STUCK;
    }
    const cell = board.grid.step(snake.head, move);
    if (!board.mayEnter(snake, cell)) throw new Error(`Snake ${snake.id} cannot move ${move}.`);
    this.#anyMoved = true;
    if (cell !== food) return { type: 'moved', vacated: board.move(snake, cell, false) };

    const [, rear] = bodiesAfterMeal(snake.cells(), food);
    board.move(snake, cell, true);
    snake.meals++;
    this.#world.lastMeal = tick + 1;
    const nextFood = this.#placeFood();
    if (snake.length < DIVISION_SIZE) return { type: 'ate', nextFood };
    return { type: 'divided', nextFood, newborn: this.#divide(snake, rear) };
  }

  /** Closes the tick once every snake has had its turn, and says whether the game has ended. */
  endTick(tickLimit = Infinity): Ending | undefined {
    const { board } = this.#world;
    const tick = ++this.#world.tick;
    const anyMoved = this.#anyMoved;
    this.#anyMoved = false;
    if (board.isFull) return 'full';
    if (!anyMoved) return 'gridlock';
    if (hunger(this.#world) >= starvationTicks(board.grid)) return 'starved';
    return tick >= tickLimit ? 'limit' : undefined;
  }

  save(): ColonyState {
    const { board, snakes, food, tick, lastMeal } = this.#world;
    return {
      size: board.grid,
      tail: board.tailRule,
      snakes: packSnakes(snakes),
      food,
      tick,
      lastMeal,
      random: this.#random.save(),
    };
  }

  #placeFood(): Cell {
    const { board } = this.#world;
    this.#world.food = board.isFull ? NO_CELL : randomEmptyCell(board, this.#random);
    return this.#world.food;
  }

  #divide(parent: LivingSnake, rear: Cell[]): number {
    const { board, snakes, tick } = this.#world;
    while (parent.length > BIRTH_SIZE) board.lift(parent);
    const newborn = new LivingSnake(snakes.length, rear, parent.id, tick + 1);
    board.place(newborn);
    snakes.push(newborn);
    return newborn.id;
  }
}
