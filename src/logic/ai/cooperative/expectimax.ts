import { bodiesAfterMeal, type World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { flood } from '../most-room';
import type { Room } from './field';
import type { Nest } from './nest';
import { ENDGAME_CELLS, HORIZON, LAST_CELLS, RETIRING_RISK, STEPS } from './tuning';

/** A move in a script: who makes it, and the cell that it enters. */
export type Step = readonly [id: number, cell: Cell];

/** One way for a snake to lie. Each is made once, so that its id can stand for it. */
interface Posture {
  /** Negative for a snake that has retired. */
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
  /** Their cells, a bit each. */
  readonly covered: number;
  readonly turn: number;
  /** How many of them have a turn in this tick, as a newborn has none. */
  readonly movers: number;
  readonly parent: Node | undefined;
}

/** One search for a way to walk `goal`, which is the food or a room. */
interface Quest {
  readonly goal: readonly Cell[];
  readonly food: Cell;
  /** The moves from each cell to the start of the goal. */
  readonly distances: readonly number[];
  /** Keeps this search's hashes apart from those of the others. */
  readonly salt: number;
  /** Two stacks of nodes to try. As in A*, a move that gets no nearer to the goal is put off. */
  direct: Node[];
  putOff: Node[];
}

/** A way to reach a goal, and the chance of losing the game afterwards. */
interface Outcome {
  readonly after: Node | undefined;
  readonly risk: number;
}

/** A risk with no way to it: one to beat, or one whose moves no one needs. */
const bare = (risk: number): Outcome => ({ after: undefined, risk });

/** Risks that differ by less than this are the same but for rounding. */
const ROUNDING = 1e-9;
const TRIED_SLOTS = 2 ** 15;

/**
 * The search of a small field, under the real rules with the nest as walls. All snakes move as a
 * team, so it takes the least risk over their moves, and the mean over where each food may fall.
 */
export class Expectimax {
  /** The field, less any pocket that is cut off already, which no move can change. */
  private readonly cells: Cell[];
  private readonly bitOf: number[] = [];
  private readonly postures = new Map<number, Posture>();
  private readonly distances: number[][] = [];
  private readonly root: Node;
  /** Before the last cells, a future in which a snake is stuck counts as lost, as it blocks the rest. */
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
    const inField = (cell: Cell): boolean => nest.field.has(cell);
    const parts = awake.map(({ head }) => [...flood(world.board.grid, head, inField, Infinity)]);
    this.cells = [...new Set(parts.flat())];
    this.cells.forEach((cell, index) => (this.bitOf[cell] = 1 << index));
    this.isLast = nest.field.area <= LAST_CELLS;
    const snakes = awake.map((snake) => this.posture(snake.cells()));
    this.root = {
      snakes,
      covered: snakes.reduce((covered, { bits }) => covered | bits, 0),
      turn: awake.findIndex(({ id }) => id === first.id),
      movers: awake.filter(({ bornAt }) => bornAt <= world.tick).length,
      parent: undefined,
    };
  }

  /** Every move up to the safest meal, or none. It looks one meal further at a time. */
  toEat(): Step[] {
    const { food } = this.world;
    this.limit = this.steps + STEPS.meal;
    let best = this.safest(this.root, [food], food, 0, bare(1));
    for (let meals = 1; best.after && meals <= HORIZON && this.steps < this.limit; meals++) {
      const risk = this.riskAfter(best.after, meals, 1);
      best = this.safest(this.root, [food], food, meals, { after: best.after, risk });
    }
    return this.scriptTo(best.after);
  }

  /** Every move until a snake lies in the room, or none if the others would not be safe. */
  toRetire(room: Room): Step[] {
    this.limit = this.steps + STEPS.room;
    const { after } = this.safest(this.root, room, this.world.food, 1, bare(RETIRING_RISK));
    return this.scriptTo(after);
  }

  /** The chance of food that no one can reach within so many meals. It stops counting at `bound`. */
  private riskAfter(node: Node, meals: number, bound: number): number {
    if (meals === 0) return 0;
    const key = hashOf(node);
    const known = this.risks.get(key);
    if (known && (known.meals === meals || known.risk >= bound)) return known.risk;
    const empty = this.cells.filter((_, index) => !((node.covered >> index) & 1));
    let risk = 0;
    this.entered = 0;
    for (let at = 0; at < empty.length && risk < bound; at++) {
      const food = empty[at];
      // The last meal only has to be reached, and the way to one cell shows that for many.
      if (meals === 1 && this.entered & this.bitOf[food]) continue;
      const cap = Math.min(1, (bound - risk) * empty.length + 2 * ROUNDING);
      risk += this.safest(node, [food], food, meals - 1, bare(cap)).risk / empty.length;
    }
    if (this.steps < this.limit) this.risks.set(key, { risk, meals: risk < bound ? meals : 0 });
    return risk;
  }

  /** The safest way for a snake to walk `goal`, or `best` if none is safer than that. */
  private safest(from: Node, goal: Room, food: Cell, meals: number, best: Outcome): Outcome {
    const distances = (this.distances[goal[0]] ??= this.distancesTo(goal[0]));
    const quest: Quest = { goal, food, distances, salt: this.steps, direct: [from], putOff: [] };
    while (best.risk > 0 && this.steps < this.limit) {
      const node = this.nextUntried(quest);
      if (!node) break;
      const arrived = this.expand(node, quest, !from.parent);
      if (!arrived) continue;
      // The last meal that it looks ahead to only has to be reached.
      if (meals === 0 && from.parent) return bare(0);
      const outcome = this.arrive(node, arrived, food, meals, best.risk);
      if (this.steps < this.limit && outcome.risk < best.risk - ROUNDING) best = outcome;
    }
    return best;
  }

  /** Takes the next node off the stacks that this search has not tried, at the cost of a step. */
  private nextUntried(quest: Quest): Node | undefined {
    for (;;) {
      if (quest.direct.length === 0) [quest.direct, quest.putOff] = [quest.putOff, quest.direct];
      const node = quest.direct.pop();
      if (!node) return undefined;
      const hash = hashOf(node, quest.salt);
      if (this.tried[hash % TRIED_SLOTS] === hash) continue;
      this.tried[hash % TRIED_SLOTS] = hash;
      this.steps++;
      return node;
    }
  }

  /** Stacks the moves of the snake whose turn it is, and returns the one that ends the goal, if any. */
  private expand(node: Node, quest: Quest, isFirstMeal: boolean): Posture | undefined {
    const snake = node.snakes[node.turn];
    const others = node.covered & ~snake.bits;
    const left = movesLeft(snake, quest);
    const leads = !others || isNearest(node, quest, left);
    const moves = (snake.moves ??= this.movesOf(snake));
    let arrived: Posture | undefined;
    let isStuck = true;
    for (let at = 0; at < moves.length; at++) {
      const moved = moves[at];
      if (moved.bits & others) continue;
      isStuck = false;
      if (!arrived) this.entered |= this.bitOf[moved.body[0]];
      const leftThen = movesLeft(moved, quest);
      if (leftThen === 0) arrived = moved;
      else if (moved.body[0] !== quest.food) {
        (leads && leftThen > left ? quest.putOff : quest.direct).push(nextTurn(node, moved));
      }
    }
    const mayWait = this.isLast || snake.id < 0 || isFirstMeal;
    if (isStuck && mayWait) (leads ? quest.putOff : quest.direct).push(nextTurn(node, snake));
    return arrived;
  }

  /** What comes of the move that ends on the food, or else in a room, where the snake stays. */
  private arrive(node: Node, moved: Posture, food: Cell, meals: number, bound: number): Outcome {
    if (moved.body[0] !== food) {
      const { id, body, bits } = moved;
      const after = nextTurn(node, { id: -id, body, bits, moves: [] });
      return {
        after,
        risk: this.safest(after, [food], food, meals, bare(bound)).risk,
      };
    }
    const [parent, newborn] = bodiesAfterMeal(node.snakes[node.turn].body, food);
    const after = nextTurn(node, this.posture(parent), newborn && this.posture(newborn));
    return { after, risk: this.riskAfter(after, meals, bound) };
  }

  private distancesTo(goal: Cell): number[] {
    const distances: number[] = [];
    for (const cell of this.cells) distances[cell] = this.world.board.grid.distance(cell, goal);
    return distances;
  }

  private movesOf({ body, bits }: Posture): Posture[] {
    const { grid, tailRule } = this.world.board;
    const inTheWay = tailRule === 'vacates' ? bits & ~this.bitOf[body[body.length - 1]] : bits;
    return grid
      .neighbours(body[0])
      .filter((cell) => this.bitOf[cell] & ~inTheWay)
      .map((cell) => this.posture(body.map((_, at) => (at === 0 ? cell : body[at - 1]))));
  }

  private posture(body: Cell[]): Posture {
    let name = 1;
    let bits = 0;
    for (let at = 0; at < body.length; at++) {
      name = name * ENDGAME_CELLS + Math.clz32(this.bitOf[body[at]]);
      bits |= this.bitOf[body[at]];
    }
    const id = this.postures.size + 1;
    const posture = this.postures.get(name) ?? { id, body, bits, moves: undefined };
    this.postures.set(name, posture);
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
function movesLeft({ body }: Posture, { goal, distances }: Quest): number {
  if (goal.length === 1) return distances[body[0]];
  if (goal.length !== body.length) return Infinity;
  const walked = goal.indexOf(body[0]);
  let isOnIt = walked >= 0;
  for (let at = 1; at <= walked; at++) isOnIt &&= body[at] === goal[walked - at];
  return goal.length - 1 + (isOnIt ? -walked : distances[body[0]]);
}

/** Whether no snake has fewer moves to the goal than `left`. */
function isNearest({ snakes }: Node, quest: Quest, left: number): boolean {
  return snakes.every((snake) => movesLeft(snake, quest) >= left);
}

/** The node after the snake whose turn it is has taken this posture. */
function nextTurn(parent: Node, posture: Posture, newborn?: Posture): Node {
  const { turn, movers } = parent;
  const snakes = parent.snakes.slice();
  const covered = (parent.covered & ~snakes[turn].bits) | posture.bits | (newborn?.bits ?? 0);
  snakes[turn] = posture;
  if (newborn) snakes.push(newborn);
  return turn + 1 < movers
    ? { snakes, covered, turn: turn + 1, movers, parent }
    : { snakes, covered, turn: 0, movers: snakes.length, parent };
}

/** Two nodes that share a hash can make a risk wrong, but never a script illegal. */
function hashOf({ snakes, turn, movers }: Node, salt = 0): number {
  let hash = 256 * salt + 16 * turn + movers;
  for (let at = 0; at < snakes.length; at++) {
    hash = (Math.imul(hash, 0x2c1b3c6d) + snakes[at].id) | 0;
  }
  return Math.imul(hash ^ (hash >>> 15), 0x297a2d39) >>> 2;
}
