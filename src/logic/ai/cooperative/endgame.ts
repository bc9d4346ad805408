import type { World } from '../../colony/world';
import { type Cell, NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { flood } from '../most-room';
import { NO_CELLS, type Plan, STUCK_PLAN } from '../strategy';
import { Expectimax, hashOf, ROUNDING, type Team } from './expectimax';
import type { Room } from './field';
import { type Lanes, newLane } from './lanes';
import type { Nest } from './nest';
import { type Posture, Postures } from './postures';
import { ENDGAME_CELLS, LEFT, LOOKAHEAD, RETRY, SAFE_RISK, SMALL_BOARD, STEPS } from './tuning';

/** A move in a script: who makes it, and the cell that it enters. */
type Step = readonly [id: number, cell: Cell];

interface Node extends Team {
  readonly parent: Node | undefined;
}

/**
 * A small field leaves no room for a loop each. There the snakes give up their lanes and follow one
 * script at a time: to retire one of them while there are several, and else to eat.
 */
export class Endgame {
  /** The moves that are left, in turn order. A snake that will be stuck has none. */
  script: Step[] = [];

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
    private readonly nest: Nest,
  ) {}

  /** The turn of a snake that can move, or `undefined` where lanes decide it. */
  planFor(snake: ReadonlySnake): Plan | undefined {
    const { board, food, tick } = this.world;
    const most = this.nest.field.area < board.grid.area ? ENDGAME_CELLS : SMALL_BOARD;
    if (this.nest.field.area > most || food === NO_CELL) return undefined;
    const isDue = !this.lanes.of(snake.id) || tick % RETRY === 0;
    if (isDue && this.script.length === 0) this.search(snake);
    if (this.script.length === 0) return undefined;

    const [leader, goal] = this.script[this.script.length - 1];
    const route = this.script.filter(([id]) => id === snake.id).map(([, cell]) => cell);
    const move = board.grid.directionTo(snake.head, route[0]);
    const plan: Plan = { ...STUCK_PLAN, move, route, reason: { kind: 'endgame' } };
    this.script.shift();
    if (snake.id !== leader) return { ...plan, errand: 'giving way' };
    if (goal === food) return { ...plan, errand: 'hunting' };
    if (route.length === 1) this.lanes.hold(leader, newLane('nesting', NO_CELLS));
    return { ...plan, errand: 'nesting' };
  }

  private search(snake: ReadonlySnake): void {
    this.nest.settle();
    this.script = new Scripts(this.world, this.nest, snake).best();
    if (this.script.length === 0) return;
    for (const { id } of this.nest.awake()) this.lanes.hold(id, undefined);
  }
}

/** Writes the endgame's scripts, from the turn of `first`, under the real rules with the nest as walls. */
class Scripts {
  private readonly postures: Postures;
  private readonly root: Node;
  private readonly food: number;

  constructor(
    private readonly world: World,
    private readonly nest: Nest,
    first: ReadonlySnake,
  ) {
    const awake = nest.awake();
    // A pocket that is cut off already is left out, as no move can change its risk.
    const inField = (cell: Cell): boolean => nest.field.has(cell);
    const parts = awake.map(({ head }) => [...flood(world.board.grid, head, inField, Infinity)]);
    this.postures = new Postures(world.board, [...new Set(parts.flat())]);
    [this.food] = this.indices([world.food]);
    this.root = {
      snakes: awake.map((snake) => this.postures.of(this.indices(snake.cells()))),
      turn: awake.findIndex(({ id }) => id === first.id),
      movers: awake.filter(({ bornAt }) => bornAt <= world.tick).length,
      parent: undefined,
    };
  }

  /** Every move until a snake lies in a room, or else up to a meal. None if it finds no way. */
  best(): Step[] {
    const script: Step[] = [];
    for (let node = this.toRetire() ?? this.toEat(); node?.parent; node = node.parent) {
      const { turn, snakes } = node.parent;
      const cell = this.postures.cells[node.snakes[turn].body[0]];
      if (node.snakes[turn] !== snakes[turn]) script.unshift([this.nest.awake()[turn].id, cell]);
    }
    return script;
  }

  /** The first way into a room that leaves the others safe. */
  private toRetire(): Node | undefined {
    for (const room of this.root.snakes.length > 1 ? this.rooms().slice(0, LOOKAHEAD.rooms) : []) {
      const search = new Expectimax(this.postures, STEPS.room);
      for (const way of this.ways(this.indices(room), search)) {
        if (search.riskOf(way, 1, SAFE_RISK, this.food) < SAFE_RISK) return way;
      }
    }
    return undefined;
  }

  /** The safest meal. It looks one meal further at a time, so as to have an answer at any step. */
  private toEat(): Node | undefined {
    const { grid, covered, tailRule } = this.world.board;
    const isLast = grid.area - covered <= LOOKAHEAD.lastMeals;
    const horizon = isLast ? grid.area - covered - 1 : LOOKAHEAD.meals;
    const search = new Expectimax(this.postures, STEPS[tailRule][isLast ? 1 : 0]);
    const more = this.ways([this.food], search);
    const ways = [more.next().value];
    let [best] = ways;
    for (let meals = 1; best && meals <= horizon && search.steps > 0; meals++) {
      // It takes far fewer steps to show that a way is not safe than to add up its risk.
      for (const bound of [SAFE_RISK, 1]) {
        let least = Math.min(bound, search.riskOf(best, meals, bound));
        for (let at = 0, way; least > 0 && (way = ways[at] ??= more.next().value); at++) {
          const risk = search.riskOf(way, meals, least);
          if (search.steps <= 0) break;
          if (risk < least - ROUNDING) [best, least] = [way, risk];
        }
        if (least < bound) break;
      }
    }
    return best;
  }

  /** The rooms that someone could take now, those that leave the shortest edge first. */
  private rooms(): Room[] {
    const { field } = this.nest;
    const sizes = this.root.snakes.map(({ body }) => body.length);
    const rooms = field.nextCorners().flatMap((corner) => field.roomsAt(corner));
    const fewest = (edge: number): number => (edge > LEFT.edge ? LEFT.ragged : LEFT.compact);
    return rooms
      .filter((room) => sizes.includes(room.length) && !room.includes(this.world.food))
      .filter((room) => field.area - room.length >= fewest(field.edgeWithout(room)))
      .sort((a, b) => field.edgeWithout(a) - field.edgeWithout(b));
  }

  private indices(cells: readonly Cell[]): number[] {
    return cells.map((cell) => this.postures.cells.indexOf(cell));
  }

  /**
   * The ways for a snake to walk `goal`, which is the food or a room, shortest first. As in A*, a turn
   * in which the nearest snake gets no nearer is put off.
   */
  private *ways(goal: readonly number[], search: Expectimax): Generator<Node, undefined> {
    if (this.food < 0 || goal[0] < 0) return;
    const left = (snake: Posture): number => this.movesLeft(snake, goal);
    const tried = new Set<number>();
    let [direct, putOff]: Node[][] = [[this.root], []];
    while (search.steps > 0 && direct.length + putOff.length > 0) {
      if (direct.length === 0) [direct, putOff] = [putOff, direct];
      const [node] = direct.splice(-1);
      const hash = hashOf(node.snakes, node.turn, node.movers);
      if (tried.has(hash)) continue;
      tried.add(hash);
      const snake = node.snakes[node.turn];
      const leads = node.snakes.every((other) => left(other) >= left(snake));
      for (const moved of this.options(node)) {
        search.steps--;
        const eats = moved.body[0] === this.food;
        const stack = leads && left(moved) >= left(snake) ? putOff : direct;
        if (left(moved) > 0 && !eats) stack.push(next(node, [moved]));
        if (left(moved) > 0) continue;
        if (eats) yield next(node, this.postures.afterMeal(snake, this.food));
        else yield next(node, [{ id: -moved.id, body: moved.body, moves: [] }]);
      }
    }
  }

  /** How the snake whose turn it is may lie after it. One that is stuck stays as it is. */
  private options({ snakes, turn }: Node): Posture[] {
    const isFree = ({ body: [head] }: Posture): boolean =>
      snakes.every((other, at) => at === turn || !other.body.includes(head));
    const moved = this.postures.movesOf(snakes[turn]).map(({ to }) => to);
    return moved.some(isFree) ? moved.filter(isFree) : [snakes[turn]];
  }

  /** The fewest moves in which a snake could walk a goal to its end. A room takes one size only. */
  private movesLeft({ body }: Posture, goal: readonly number[]): number {
    const toStart = this.postures.distances[goal[0]][body[0]];
    if (goal.length === 1) return toStart;
    if (goal.length !== body.length) return Infinity;
    const walked = goal.indexOf(body[0]);
    const follows = goal.every((cell, at) => at > walked || cell === body[walked - at]);
    return goal.length - 1 + (walked >= 0 && follows ? -walked : toStart);
  }
}

/** The node after the snake whose turn it is has taken a posture, and perhaps left a newborn. */
function next(parent: Node, [posture, ...newborn]: Posture[]): Node {
  const { turn, movers } = parent;
  const snakes = parent.snakes.with(turn, posture).concat(newborn);
  return turn + 1 < movers
    ? { snakes, turn: turn + 1, movers, parent }
    : { snakes, turn: 0, movers: snakes.length, parent };
}
