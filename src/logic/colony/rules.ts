import { Board, type TailRule, WALL } from '../core/board';
import { type Cell, type Direction, Grid, NO_CELL, type Size } from '../core/grid';
import { seeded } from '../core/random';
import { type FoodSupply, randomFood } from './food';
import { BrokenRule } from './foul';
import { LivingSnake, packSnakes, unpackSnakes } from './living-snake';
import type { Position } from './position';
import { startingPosition } from './start';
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
  /** A start that overrides `size` and `snakes`. The seed still decides the food that follows. */
  readonly board?: Position;
}

/** A colony between two ticks. Nothing in it changes when play goes on. */
export interface ColonyState {
  readonly size: Size;
  readonly tail: TailRule;
  readonly snakes: Int32Array;
  /** `NO_CELL` to take it from the supply. */
  readonly food: Cell;
  readonly supply: FoodSupply;
  readonly tick: number;
  readonly lastMeal: number;
}

/** What happened in one turn. `nextFood` is `NO_CELL` when the meal filled the board. */
export type TurnEvent =
  | { readonly type: 'stuck' }
  | { readonly type: 'moved'; readonly vacated: Cell }
  | { readonly type: 'ate'; readonly nextFood: Cell }
  | { readonly type: 'divided'; readonly nextFood: Cell; readonly newborn: number };

/** Why a game can end, in order of precedence. `limit` is the tick count that was asked for. */
export const ENDINGS = ['full', 'gridlock', 'starved', 'limit'] as const;
/** One of {@link ENDINGS}. */
export type Ending = (typeof ENDINGS)[number];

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

/**
 * Applies the colony's rules: it moves, feeds and divides the snakes, and ends the game. Moves and
 * food come from outside, and each one is checked.
 */
export class Colony {
  readonly #world: WritableWorld;
  #supply: FoodSupply;
  #anyMoved = false;

  /** Makes a colony that stands where a saved one stood. */
  constructor({ size, tail, snakes, food, supply, tick, lastMeal }: ColonyState) {
    const board = new Board(size, tail);
    this.#supply = supply;
    this.#world = { board, snakes: unpackSnakes(snakes), food, tick, lastMeal };
    for (const snake of this.#world.snakes) board.place(snake);
    if (food === NO_CELL && !board.isFull) this.#world.food = this.#takeFood();
  }

  /** A colony at tick 0, whose food falls as the seed decides. */
  static start({ size, tail, seed, snakes, board }: ColonySetup): Colony {
    const random = seeded(seed);
    const position = board ?? startingPosition(size, snakes, random);
    return Colony.from(position, tail, randomFood(random));
  }

  /** A colony at tick 0 of a legal position. */
  static from({ size, snakes, food }: Position, tail: TailRule, supply: FoodSupply): Colony {
    const grid = new Grid(size);
    const bodies = snakes.map((points) => points.map(([x, y]) => grid.cellAt(x, y)));
    return new Colony({
      size,
      tail,
      snakes: packSnakes(bodies.map((body, id) => new LivingSnake(id, body))),
      food: food ? grid.cellAt(...food) : NO_CELL,
      supply,
      tick: 0,
      lastMeal: 0,
    });
  }

  /** The live state of the game. */
  get world(): World {
    return this.#world;
  }

  /**
   * Plays one snake's turn.
   *
   * @param move `undefined` to stand still, which only a stuck snake may.
   * @throws A {@link BrokenRule} if the move or the next food is illegal. Nothing has changed then.
   */
  playTurn({ id }: ColonySnake, move: Direction | undefined): TurnEvent {
    const { board, snakes, food } = this.#world;
    const snake = snakes[id];
    if (move === undefined) {
      if (board.canMove(snake)) throw this.#broken('stands still, but it can move, so it must', id);
      return STUCK;
    }
    const cell = board.grid.step(snake.head, move);
    if (!board.mayEnter(snake, cell)) {
      throw this.#broken(`cannot move ${move}, into ${this.#obstacle(snake, cell)}`, id, cell);
    }
    this.#anyMoved = true;
    return cell === food
      ? this.#feed(snake)
      : { type: 'moved', vacated: board.move(snake, cell, false) };
  }

  /** Closes the tick once every snake has had its turn, and says whether the game has ended. */
  endTick(tickLimit = Infinity): Ending | undefined {
    const { board } = this.#world;
    this.#world.tick++;
    const anyMoved = this.#anyMoved;
    this.#anyMoved = false;
    if (board.isFull) return 'full';
    if (!anyMoved) return 'gridlock';
    if (hunger(this.#world) >= starvationTicks(board.grid)) return 'starved';
    return this.#world.tick >= tickLimit ? 'limit' : undefined;
  }

  /** The colony as it is now, to make a copy from. Call it between two ticks. */
  save(): ColonyState {
    const { board, snakes, food, tick, lastMeal } = this.#world;
    const { grid: size, tailRule: tail } = board;
    return { size, tail, snakes: packSnakes(snakes), food, supply: this.#supply, tick, lastMeal };
  }

  #feed(snake: LivingSnake): TurnEvent {
    const { board, food, tick } = this.#world;
    // The next food comes first, so that a bad one stops the turn before it has changed the board.
    const nextFood = board.covered + 1 < board.grid.area ? this.#takeFood(snake.id) : NO_CELL;
    const [, rear] = bodiesAfterMeal(snake.cells(), food);
    board.move(snake, food, true);
    snake.meals++;
    this.#world.lastMeal = tick + 1;
    this.#world.food = nextFood;
    if (snake.length < DIVISION_SIZE) return { type: 'ate', nextFood };
    return { type: 'divided', nextFood, newborn: this.#divide(snake, rear) };
  }

  #takeFood(eater?: number): Cell {
    const { board, food } = this.#world;
    const { point, rest } = this.#supply(this.#world);
    if (!point) throw this.#broken('eats, but no new food is placed', eater);
    const cell = board.grid.contains(...point) ? board.grid.cellAt(...point) : undefined;
    if (cell === undefined || cell === food || !board.isEmpty(cell)) {
      throw this.#broken(`eats, but the new food at ${point} is not on an empty cell`, eater, cell);
    }
    this.#supply = rest;
    return cell;
  }

  #divide(parent: LivingSnake, rear: Cell[]): number {
    const { board, snakes, tick } = this.#world;
    while (parent.length > BIRTH_SIZE) board.lift(parent);
    const newborn = new LivingSnake(snakes.length, rear, parent.id, tick + 1);
    board.place(newborn);
    snakes.push(newborn);
    return newborn.id;
  }

  #obstacle(snake: ColonySnake, cell: Cell): string {
    const { board } = this.#world;
    const occupant = board.occupant(cell);
    if (occupant === WALL) return 'the wall';
    const own = cell === snake.tail ? 'its own solid tail' : 'its own body';
    return `${occupant === snake.id ? own : `snake ${occupant + 1}`} at ${board.grid.pointOf(cell)}`;
  }

  #broken(deed: string, snake?: number, cell?: Cell): BrokenRule {
    return new BrokenRule({ tick: this.#world.tick + 1, snake, cell }, deed);
  }
}
