import { bodiesAfterMeal, type World } from '../../colony/world';
import type { Cell, Grid } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { flood } from '../most-room';
import type { Nest } from './nest';
import { ENDGAME_MEALS, ENDGAME_STEPS, WAKING_RISK } from './tuning';

/** A move in a script: who makes it, and the cell that it enters. */
export type Step = readonly [id: number, cell: Cell];

/** One way for a snake to lie. Each is made once, so that its id can stand for it. */
interface Posture {
  readonly id: number;
  readonly head: Cell;
  readonly body: readonly Cell[];
  /** How it could lie a move later if it were alone, noted when that is first needed. */
  moves: Posture[] | undefined;
}

/** The snakes that are awake, in turn order, just before one of them moves. */
interface Node {
  readonly snakes: readonly Posture[];
  readonly turn: number;
  /** How many of them have a turn in this tick, as a newborn has none. */
  readonly movers: number;
  readonly parent: Node | undefined;
}

/** A way to eat the food, and the chance of starving afterwards. */
interface Meal {
  readonly after: Node | undefined;
  readonly risk: number;
}

/** Risks that differ by less than this are the same but for rounding. */
const ROUNDING = 1e-9;
const TRIED_SLOTS = 2 ** 15;

/**
 * One search of a small field, under the real rules with the nest as walls. All snakes move as a
 * team, so it takes the least risk over their moves, and the mean over where each food may fall.
 * Its first run is not compiled yet, where plain loops are much faster than iterators.
 */
export class Expectimax {
  /** The field, less any pocket that is cut off already and so is no matter of choice. */
  private readonly cells: Cell[];
  /** For each cell, the risk if food falls there and cannot be reached. */
  private readonly stakes: number[] = [];
  private readonly postures = new Map<number, Posture>();
  /** The risk after a meal: exact when looking `meals` ahead, and a lower bound otherwise. */
  private readonly risks = new Map<number, { risk: number; meals: number }>();
  /** The hashes of the nodes tried, salted by each search. A slot may be lost to a later one. */
  private readonly tried = new Int32Array(TRIED_SLOTS).fill(-1);
  /** For each cell, the steps that were left when a head last entered it. */
  private readonly enteredAt: number[] = [];
  private stepsLeft = ENDGAME_STEPS;

  constructor(
    private readonly world: World,
    private readonly nest: Nest,
  ) {
    const { grid } = world.board;
    const around = ({ head }: ReadonlySnake): Cell[] => [
      ...flood(grid, head, (cell) => nest.field.has(cell), Infinity),
    ];
    this.cells = [...new Set(nest.awake().flatMap(around))];
    for (const cell of this.cells) this.stakes[cell] = nest.coilBeside([cell]) ? WAKING_RISK : 1;
  }

  /**
   * Every move from this snake's turn up to the safest meal, or none if no one can reach the food.
   * It looks one meal further at a time, until its steps run out.
   */
  scriptFrom(first: ReadonlySnake): { script: Step[]; risk: number } {
    const { food, tick } = this.world;
    const awake = this.nest.awake();
    const root = {
      snakes: awake.map((snake) => this.posture(snake.cells())),
      turn: awake.findIndex(({ id }) => id === first.id),
      movers: awake.filter(({ bornAt }) => bornAt <= tick).length,
      parent: undefined,
    };
    let best = this.safestMeal(root, food, 0, { after: undefined, risk: 1 });
    for (let meals = 1; best.after && meals < ENDGAME_MEALS; meals++) {
      const risk = this.riskAfter(best.after, meals, 1);
      if (this.stepsLeft <= 0) break;
      best = this.safestMeal(root, food, meals, { after: best.after, risk });
    }

    const script: Step[] = [];
    for (let node = best.after; node?.parent; node = node.parent) {
      const mover = node.parent.turn;
      const hasMoved = node.snakes[mover] !== node.parent.snakes[mover];
      if (hasMoved) script.unshift([awake[mover].id, node.snakes[mover].head]);
    }
    return { script, risk: best.risk };
  }

  /** The chance of starving within so many meals. It stops counting at `bound`. */
  private riskAfter(node: Node, meals: number, bound: number): number {
    if (meals === 0) return 0;
    const key = hashOf(node);
    const known = this.risks.get(key);
    if (known && (known.meals === meals || known.risk >= bound)) return known.risk;
    const empty = this.cells.filter((cell) => !isCovered(node, cell));
    const start = this.stepsLeft;
    let risk = 0;
    for (const food of empty) {
      // The last meal only has to be reached, and the way to one cell shows that for many.
      if (meals === 1 && this.enteredAt[food] < start) continue;
      const cap = Math.min(this.stakes[food], (bound - risk) * empty.length + 2 * ROUNDING);
      const meal = this.safestMeal(node, food, meals - 1, { after: undefined, risk: cap });
      risk += meal.risk / empty.length;
      if (risk >= bound) break;
    }
    this.risks.set(key, { risk, meals: risk < bound ? meals : 0 });
    return risk;
  }

  /**
   * Tries the ways to eat `food` for one that is safer than `best`, and stops at one with no risk.
   * As in A*, a turn in which the nearest snake gets no nearer is put off, so short ways come first.
   */
  private safestMeal(from: Node, food: Cell, meals: number, best: Meal): Meal {
    const { grid } = this.world.board;
    const salt = this.stepsLeft;
    let direct = [from];
    let putOff: Node[] = [];
    while (best.risk > 0 && this.stepsLeft > 0) {
      if (direct.length === 0) [direct, putOff] = [putOff, direct];
      const node = direct.pop();
      if (!node) break;
      const hash = hashOf(node, salt);
      if (this.tried[hash % TRIED_SLOTS] === hash) continue;
      this.tried[hash % TRIED_SLOTS] = hash;
      this.stepsLeft--;

      const snake = node.snakes[node.turn];
      const distance = grid.distance(snake.head, food);
      const leads = isNearest(node, grid, food, distance);
      let isStuck = true;
      const moves = this.movesOf(snake);
      for (let at = 0; at < moves.length; at++) {
        const moved = moves[at];
        if (isCovered(node, moved.head, snake)) continue;
        isStuck = false;
        this.enteredAt[moved.head] = this.stepsLeft;
        if (moved.head === food) {
          // At the horizon it is enough that someone can eat.
          if (meals === 0 && from.parent) return { after: undefined, risk: 0 };
          const after = this.afterMeal(node, food);
          const risk = this.riskAfter(after, meals, best.risk);
          if (this.stepsLeft > 0 && risk < best.risk - ROUNDING) best = { after, risk };
        } else {
          const strays = leads && grid.distance(moved.head, food) > distance;
          (strays ? putOff : direct).push(nextTurn(node, replaced(node, moved)));
        }
      }
      if (isStuck) (leads ? putOff : direct).push(nextTurn(node, node.snakes));
    }
    return best;
  }

  private afterMeal(node: Node, food: Cell): Node {
    const [parent, newborn] = bodiesAfterMeal(node.snakes[node.turn].body, food);
    const snakes = replaced(node, this.posture(parent));
    if (newborn) snakes.push(this.posture(newborn));
    return nextTurn(node, snakes);
  }

  private movesOf(snake: Posture): Posture[] {
    if (snake.moves) return snake.moves;
    const { grid, tailRule } = this.world.board;
    const follows = snake.body.slice(0, -1);
    const inTheWay = tailRule === 'vacates' ? follows : snake.body;
    return (snake.moves = grid
      .neighbours(snake.head)
      .filter((cell) => this.nest.field.has(cell) && !inTheWay.includes(cell))
      .map((cell) => this.posture([cell, ...follows])));
  }

  private posture(body: Cell[]): Posture {
    const { offsets, span } = this.world.board.grid;
    let bends = 1;
    for (let at = 1; at < body.length; at++) {
      bends = 4 * bends + offsets.indexOf(body[at] - body[at - 1]);
    }
    const name = bends * span + body[0];
    let posture = this.postures.get(name);
    if (!posture) {
      posture = { id: this.postures.size + 1, head: body[0], body, moves: undefined };
      this.postures.set(name, posture);
    }
    return posture;
  }
}

function isNearest({ snakes, turn }: Node, grid: Grid, food: Cell, distance: number): boolean {
  for (let at = 0; at < snakes.length; at++) {
    if (at !== turn && grid.distance(snakes[at].head, food) < distance) return false;
  }
  return true;
}

function isCovered({ snakes }: Node, cell: Cell, except?: Posture): boolean {
  for (let at = 0; at < snakes.length; at++) {
    if (snakes[at] !== except && snakes[at].body.includes(cell)) return true;
  }
  return false;
}

/** The snakes of a node, with the one whose turn it is in another posture. */
function replaced({ snakes, turn }: Node, posture: Posture): Posture[] {
  const copy = snakes.slice();
  copy[turn] = posture;
  return copy;
}

function nextTurn(parent: Node, snakes: readonly Posture[]): Node {
  const { turn, movers } = parent;
  return turn + 1 < movers
    ? { snakes, turn: turn + 1, movers, parent }
    : { snakes, turn: 0, movers: snakes.length, parent };
}

/** Two nodes that share a hash can only mislead an estimate: a script is always really played. */
function hashOf({ snakes, turn, movers }: Node, salt = 0): number {
  let hash = 256 * salt + 16 * turn + movers;
  for (let at = 0; at < snakes.length; at++) {
    hash = (Math.imul(hash, 0x2c1b3c6d) + snakes[at].id) | 0;
  }
  return Math.imul(hash ^ (hash >>> 15), 0x297a2d39) >>> 2;
}
