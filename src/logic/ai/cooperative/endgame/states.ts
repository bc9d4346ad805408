import { bodiesAfterMeal, DIVISION_SIZE } from '../../../colony/world';
import type { ReadonlyBoard } from '../../../core/board';
import type { Cell, Grid } from '../../../core/grid';
import { remembered } from '../remembered';

/** One way for a snake to lie. Each is made once, so `===` compares two. */
export interface Posture {
  readonly id: number;
  readonly head: Cell;
  /** Head first. */
  readonly body: readonly Cell[];
  /** How it could lie after one move if it were alone. Filled in when first needed. */
  next: readonly Posture[] | undefined;
}

/**
 * The snakes of a small field, just before one of them moves. Each is made once, as a posture is.
 */
export interface State {
  /** In turn order. */
  readonly snakes: readonly Posture[];
  /** The index of the snake that moves next. */
  readonly turn: number;
  /** How many of the snakes have a turn in this tick. A newborn has none. */
  readonly turnsInTick: number;
  /** The states after that turn. Filled in when first needed. */
  next: readonly State[] | undefined;
}

/** The state just before a snake eats, and the one just after. */
export interface Meal {
  readonly before: State;
  readonly after: State;
}

/**
 * Lists the states of a small field, and the moves between them, for the endgame's searches. A
 * state leaves out the food, so the same states serve wherever it falls.
 */
export class States {
  readonly grid: Grid;
  private readonly postures = new Map<number, Posture>();
  private readonly statesByHash = new Map<number, State>();

  /** @param cells The cells that snakes may use, in reading order. */
  constructor(
    private readonly board: ReadonlyBoard,
    readonly cells: readonly Cell[],
  ) {
    this.grid = board.grid;
  }

  /** The same game, with these cells turned into walls. */
  without(walls: readonly Cell[]): States {
    const cells = this.cells.filter((cell) => !walls.includes(cell));
    return new States(this.board, cells);
  }

  /** The state with these bodies, each head first. */
  of(bodies: readonly (readonly Cell[])[], turn: number, turnsInTick: number): State {
    const snakes = bodies.map((body) => this.postureOf(body));
    return this.stateOf(snakes, turn, turnsInTick);
  }

  /** Every state that the next turn can lead to if it is no meal. A stuck snake stays as it is. */
  afterTurn(state: State): readonly State[] {
    state.next ??= this.choicesIn(state).map((moved) =>
      this.stateOf(state.snakes.with(state.turn, moved), state.turn + 1, state.turnsInTick),
    );
    return state.next;
  }

  /** The state after the next snake has eaten food on an empty cell, if that is beside its head. */
  afterMeal({ snakes, turn, turnsInTick }: State, food: Cell): State | undefined {
    if (this.grid.distance(snakes[turn].head, food) !== 1) return undefined;
    const [eater, newborn] = bodiesAfterMeal(snakes[turn].body, food);
    const fed = snakes.with(turn, this.postureOf(eater));
    if (newborn) fed.push(this.postureOf(newborn));
    return this.stateOf(fed, turn + 1, turnsInTick);
  }

  /** The cells on which the next food may fall. */
  emptyCells({ snakes }: State): Cell[] {
    return this.cells.filter((cell) => !snakes.some(({ body }) => body.includes(cell)));
  }

  /** A state as text that is the same wherever on a board these cells lie. */
  nameOf({ snakes, turn, turnsInTick }: State): string {
    const bodies = snakes.map(({ body }) => body.map((cell) => this.cells.indexOf(cell)));
    return `${bodies.join(' ')} ${turn}/${turnsInTick}`;
  }

  /** How the next snake may lie after its turn. */
  private choicesIn({ snakes, turn }: State): readonly Posture[] {
    const snake = snakes[turn];
    const moves = this.movesAlone(snake).filter(({ head }) =>
      snakes.every((other) => other === snake || !other.body.includes(head)),
    );
    return moves.length > 0 ? moves : [snake];
  }

  private movesAlone(snake: Posture): readonly Posture[] {
    if (snake.next) return snake.next;
    const withoutTail = snake.body.slice(0, -1);
    const inTheWay = this.board.tailRule === 'vacates' ? withoutTail : snake.body;
    snake.next = this.grid
      .neighbours(snake.head)
      .filter((cell) => this.cells.includes(cell) && !inTheWay.includes(cell))
      .map((cell) => this.postureOf([cell, ...withoutTail]));
    return snake.next;
  }

  private postureOf(body: readonly Cell[]): Posture {
    return remembered(this.postures, this.numberOf(body), () => {
      return { id: this.postures.size, head: body[0], body, next: undefined };
    });
  }

  /** A number that no other body has, from its head, its bends and its length. */
  private numberOf(body: readonly Cell[]): number {
    const { offsets } = this.grid;
    let number = this.cells.indexOf(body[0]);
    for (let at = 1; at < body.length; at++) {
      number = number * offsets.length + offsets.indexOf(body[at] - body[at - 1]);
    }
    return number * DIVISION_SIZE + body.length;
  }

  private stateOf(snakes: readonly Posture[], turn: number, turnsInTick: number): State {
    if (turn === turnsInTick) return this.stateOf(snakes, 0, snakes.length);
    // A state whose hash is taken by another goes under the next free number.
    for (let hash = hashOf(snakes, turn, turnsInTick); ; hash++) {
      const known = this.statesByHash.get(hash);
      if (!known) {
        const state = { snakes, turn, turnsInTick, next: undefined };
        this.statesByHash.set(hash, state);
        return state;
      }
      const isSameTurn = known.turn === turn && known.turnsInTick === turnsInTick;
      if (isSameTurn && areSame(known.snakes, snakes)) return known;
    }
  }
}

function areSame(some: readonly Posture[], others: readonly Posture[]): boolean {
  return some.length === others.length && some.every((posture, at) => posture === others[at]);
}

function hashOf(snakes: readonly Posture[], turn: number, turnsInTick: number): number {
  let hash = 16 * turn + turnsInTick;
  for (const { id } of snakes) hash = Math.imul((hash << 12) ^ (hash >>> 20) ^ id, 0x2c1b3c6d);
  return hash >>> 2;
}
