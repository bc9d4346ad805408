import { bodiesAfterMeal, type World } from '../../colony/world';
import type { Cell, Grid } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { flood } from '../most-room';
import type { Nest } from './nest';
import { ENDGAME_CELLS, HORIZON, LAST_CELLS, RETIRING_RISK, STEPS } from './tuning';

/** A move in a script: who makes it, and the cell that it enters. */
export type Step = readonly [id: number, cell: Cell];

/** One way for a snake to lie. Each is made once, so that its id can stand for it. */
interface Posture {
  readonly id: number;
  readonly body: readonly Cell[];
  /** Its cells, a bit each. */
  readonly bits: number;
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

/** A way to reach a goal, and the chance of starving afterwards. */
interface Outcome {
  readonly after?: Node;
  readonly risk: number;
}

/** Risks that differ by less than this are the same but for rounding. */
const ROUNDING = 1e-9;
const TRIED_SLOTS = 2 ** 15;

/**
 * The search of a small field, under the real rules with the nest as walls. All snakes move as a
 * team, so it takes the least risk over their moves, and the mean over where each food may fall.
 */
export class Expectimax {
  /** The field, less any pocket that is cut off already and so is no matter of choice. */
  private readonly cells: Cell[];
  private readonly bitOf: number[] = [];
  private readonly postures = new Map<number, Posture>();
  private readonly root: Node;
  /** Before the last cells, a future in which a snake is stuck counts as lost: it spoils the field. */
  private readonly isLast: boolean;
  /** The risk after a meal: exact when looking `meals` ahead, and a lower bound otherwise. */
  private readonly risks = new Map<number, { risk: number; meals: number }>();
  /** The hashes of the nodes tried, salted by each search. A slot may be lost to a later one. */
  private readonly tried = new Int32Array(TRIED_SLOTS).fill(-1);
  /** The cells that a head has entered since this was last cleared. */
  private entered = 0;
  private steps = 0;
  private limit = 0;

  /** It starts at the turn of `first`. */
  constructor(
    private readonly world: World,
    private readonly nest: Nest,
    first: ReadonlySnake,
  ) {
    const awake = nest.awake();
    const around = ({ head }: ReadonlySnake): Cell[] => [
      ...flood(world.board.grid, head, (cell) => nest.field.has(cell), Infinity),
    ];
    this.cells = [...new Set(awake.flatMap(around))];
    this.cells.forEach((cell, index) => (this.bitOf[cell] = 1 << index));
    this.isLast = nest.field.area <= LAST_CELLS;
    this.root = {
      snakes: awake.map((snake) => this.posture(snake.cells())),
      turn: awake.findIndex(({ id }) => id === first.id),
      movers: awake.filter(({ bornAt }) => bornAt <= world.tick).length,
      parent: undefined,
    };
  }

  /** Every move up to the safest meal, or none. It looks one meal further at a time. */
  toEat(): Step[] {
    const { food } = this.world;
    this.limit = this.steps + STEPS.meal;
    let best = this.safest(this.root, [food], food, 0, { risk: 1 });
    for (let meals = 1; best.after && meals <= HORIZON && this.steps < this.limit; meals++) {
      const risk = this.riskAfter(best.after, meals, 1);
      best = this.safest(this.root, [food], food, meals, { after: best.after, risk });
    }
    return this.scriptTo(best.after);
  }

  /** Every move until a snake lies in the room, or none if the others would not be safe. */
  toRetire(room: readonly Cell[]): Step[] {
    this.limit = this.steps + STEPS.room;
    const { after } = this.safest(this.root, room, this.world.food, 1, { risk: RETIRING_RISK });
    return this.scriptTo(after);
  }

  /** The chance of starving within so many meals. It stops counting at `bound`. */
  private riskAfter(node: Node, meals: number, bound: number): number {
    if (meals === 0) return 0;
    const key = hashOf(node);
    const known = this.risks.get(key);
    if (known && (known.meals === meals || known.risk >= bound)) return known.risk;
    const covered = coveredBy(node);
    const empty = this.cells.filter((cell) => !(covered & this.bitOf[cell]));
    let risk = 0;
    this.entered = 0;
    for (let at = 0; at < empty.length && risk < bound; at++) {
      const food = empty[at];
      // The last meal only has to be reached, and the way to one cell shows that for many.
      if (meals === 1 && this.entered & this.bitOf[food]) continue;
      const cap = Math.min(1, (bound - risk) * empty.length + 2 * ROUNDING);
      risk += this.safest(node, [food], food, meals - 1, { risk: cap }).risk / empty.length;
    }
    if (this.steps < this.limit) this.risks.set(key, { risk, meals: risk < bound ? meals : 0 });
    return risk;
  }

  /**
   * Tries the ways for a snake to walk `goal`, which is the food or a room, for one that is safer
   * than `best`. As in A*, a turn in which the nearest snake gets no nearer is put off.
   */
  private safest(
    from: Node,
    goal: readonly Cell[],
    food: Cell,
    meals: number,
    best: Outcome,
  ): Outcome {
    const { grid } = this.world.board;
    const salt = this.steps;
    let direct = [from];
    let putOff: Node[] = [];
    while (best.risk > 0 && this.steps < this.limit) {
      if (direct.length === 0) [direct, putOff] = [putOff, direct];
      const node = direct.pop();
      if (!node) break;
      const hash = hashOf(node, salt);
      if (this.tried[hash % TRIED_SLOTS] === hash) continue;
      this.tried[hash % TRIED_SLOTS] = hash;
      this.steps++;

      const snake = node.snakes[node.turn];
      const others = coveredBy(node) & ~snake.bits;
      const left = movesLeft(grid, snake, goal);
      const leads = isNearest(grid, node, goal, left);
      const moves = this.movesOf(snake);
      let isStuck = true;
      for (let at = 0; at < moves.length; at++) {
        const moved = moves[at];
        if (moved.bits & others) continue;
        isStuck = false;
        this.entered |= this.bitOf[moved.body[0]];
        const leftThen = movesLeft(grid, moved, goal);
        if (leftThen === 0) {
          // At the horizon it is enough that someone can eat.
          if (meals === 0 && from.parent) return { risk: 0 };
          const outcome = this.arrive(node, moved, food, meals, best.risk);
          if (this.steps < this.limit && outcome.risk < best.risk - ROUNDING) best = outcome;
        } else if (moved.body[0] !== food) {
          (leads && leftThen > left ? putOff : direct).push(nextTurn(node, moved));
        }
      }
      const mayWait = this.isLast || snake.id < 0 || !from.parent;
      if (isStuck && mayWait) (leads ? putOff : direct).push(nextTurn(node, snake));
    }
    return best;
  }

  /** What comes of the move that ends on the food, or else in a room, where the snake stays. */
  private arrive(node: Node, moved: Posture, food: Cell, meals: number, bound: number): Outcome {
    if (moved.body[0] !== food) {
      const { id, body, bits } = moved;
      const after = nextTurn(node, { id: -id, body, bits, moves: [] });
      return { after, risk: this.safest(after, [food], food, meals, { risk: bound }).risk };
    }
    const [parent, newborn] = bodiesAfterMeal(node.snakes[node.turn].body, food);
    const after = nextTurn(node, this.posture(parent), newborn && this.posture(newborn));
    return { after, risk: this.riskAfter(after, meals, bound) };
  }

  private movesOf(snake: Posture): Posture[] {
    if (snake.moves) return snake.moves;
    const { grid, tailRule } = this.world.board;
    const follows = snake.body.slice(0, -1);
    const inTheWay = tailRule === 'vacates' ? follows : snake.body;
    return (snake.moves = grid
      .neighbours(snake.body[0])
      .filter((cell) => this.nest.field.has(cell) && !inTheWay.includes(cell))
      .map((cell) => this.posture([cell, ...follows])));
  }

  private posture(body: Cell[]): Posture {
    let name = 1;
    let bits = 0;
    for (let at = 0; at < body.length; at++) {
      name = name * ENDGAME_CELLS + Math.clz32(this.bitOf[body[at]]);
      bits |= this.bitOf[body[at]];
    }
    let posture = this.postures.get(name);
    if (!posture) {
      posture = { id: this.postures.size + 1, body, bits, moves: undefined };
      this.postures.set(name, posture);
    }
    return posture;
  }

  private scriptTo(end: Node | undefined): Step[] {
    const script: Step[] = [];
    for (let node = end; node?.parent; node = node.parent) {
      const { turn, snakes } = node.parent;
      const moved = node.snakes[turn];
      if (moved !== snakes[turn]) script.unshift([this.nest.awake()[turn].id, moved.body[0]]);
    }
    return script;
  }
}

/** The fewest moves in which a snake could walk a goal to its end. A room takes one size only. */
function movesLeft(grid: Grid, { body }: Posture, goal: readonly Cell[]): number {
  if (goal.length === 1) return grid.distance(body[0], goal[0]);
  if (goal.length !== body.length) return grid.area;
  const walked = goal.indexOf(body[0]);
  const isOnIt = walked >= 0 && goal.every((cell, at) => at > walked || cell === body[walked - at]);
  return goal.length - 1 + (isOnIt ? -walked : grid.distance(body[0], goal[0]));
}

/** Whether the snake whose turn it is has no more moves `left` to the goal than any other. */
function isNearest(
  grid: Grid,
  { snakes, turn }: Node,
  goal: readonly Cell[],
  left: number,
): boolean {
  for (let at = 0; at < snakes.length; at++) {
    if (at !== turn && movesLeft(grid, snakes[at], goal) < left) return false;
  }
  return true;
}

function coveredBy({ snakes }: Node): number {
  let bits = 0;
  for (let at = 0; at < snakes.length; at++) bits |= snakes[at].bits;
  return bits;
}

/** The node after the snake whose turn it is has taken this posture. */
function nextTurn(parent: Node, posture: Posture, newborn?: Posture): Node {
  const { turn, movers } = parent;
  const snakes = parent.snakes.slice();
  snakes[turn] = posture;
  if (newborn) snakes.push(newborn);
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
