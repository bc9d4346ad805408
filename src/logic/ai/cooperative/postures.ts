import { bodiesAfterMeal } from '../../colony/world';
import type { ReadonlyBoard } from '../../core/board';
import type { Cell } from '../../core/grid';
import { ENDGAME_CELLS } from './tuning';

/** One way for a snake to lie, on cells that go by their index in {@link Postures.cells}. */
export interface Posture {
  /** Each posture is made once, so this can stand for it. It is negative for a retired snake. */
  readonly id: number;
  readonly body: readonly number[];
  /** Where it could go if it were alone, and what a meal there would make of it. */
  moves: { readonly to: Posture; fed: Posture[] | undefined }[] | undefined;
}

/** The ways to lie and move in a small field, each worked out when it is first needed. */
export class Postures {
  /** The moves between any two cells, if nothing were in the way. */
  readonly distances: number[][];
  private readonly neighbours: number[][];
  private readonly known = new Map<number, Posture>();

  constructor(
    private readonly board: ReadonlyBoard,
    readonly cells: readonly Cell[],
  ) {
    this.distances = cells.map((to) => cells.map((from) => board.grid.distance(from, to)));
    this.neighbours = this.distances.map((row) => [...row.keys()].filter((at) => row[at] === 1));
  }

  of(body: readonly number[]): Posture {
    const name = body.reduce((name, cell) => name * ENDGAME_CELLS + cell, 1);
    const posture = this.known.get(name) ?? { id: this.known.size + 1, body, moves: undefined };
    this.known.set(name, posture);
    return posture;
  }

  movesOf(snake: Posture): NonNullable<Posture['moves']> {
    if (snake.moves) return snake.moves;
    const follows = snake.body.slice(0, -1);
    const inTheWay = this.board.tailRule === 'vacates' ? follows : snake.body;
    const exits = this.neighbours[snake.body[0]].filter((cell) => !inTheWay.includes(cell));
    snake.moves = exits.map((cell) => ({ to: this.of([cell, ...follows]), fed: undefined }));
    return snake.moves;
  }

  afterMeal({ body }: Posture, food: number): Posture[] {
    return bodiesAfterMeal(body, food).map((fed) => this.of(fed));
  }
}
