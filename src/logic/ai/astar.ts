import { type ColonySnake, hunger, type World } from '../colony/world';
import type { ReadonlyBoard } from '../core/board';
import type { Cell } from '../core/grid';
import { faminePlan, noRoutePlan, outrunPlan, refusedPlan, safePlan } from './astar-plans';
import { searchForFood } from './food-search';
import { PathFinder, type SearchObserver } from './path-finder';
import type { Ai, AiFactory } from './ai';
import { type Plan, STUCK_PLAN } from './plan';
import { cellsAround } from './space';
import { hasWayBack, isSafe, type Outlook, TailCheck } from './tail-check';

/** A snake does not hunt if this many are nearer the food. More hunters would do no better. */
const HUNTERS = 2;

/**
 * The harm that a step does for each snake that it affects. A snake would rather cut itself off
 * than a neighbour. A neighbour that only has to go another way counts just enough to break a tie.
 */
const HARM = { neighbourCutOff: 100, selfCutOff: 90, neighbourDiverted: 1 };

/** Makes the AI `astar`, which the class below describes. */
export const astar: AiFactory = (world) => new AstarAi(world);

/**
 * The AI `astar`, in which each snake decides alone, by three ideas.
 *
 * 1. If the snake is one of the nearest to the food, find a route to it by A*.
 * 2. Take the route only if it cuts no snake off. A snake is cut off when its head cannot reach
 *    its own tail, and both this snake and its neighbours are checked. A famine skips this check.
 * 3. Otherwise take the step that cuts off the fewest.
 */
class AstarAi implements Ai {
  private readonly finder: PathFinder;
  private readonly tailCheck: TailCheck;

  constructor(private readonly world: World) {
    this.finder = new PathFinder(world.board.grid);
    this.tailCheck = new TailCheck(world, this.finder);
  }

  /** Decides a snake's move. The functions named `…Plan` only write the decision down. */
  plan(snake: ColonySnake, observer?: SearchObserver): Plan {
    const { world } = this;
    if (!world.board.canMove(snake)) return STUCK_PLAN;

    const nearer = nearerSnakes(world, snake);
    if (nearer.length === HUNTERS) return outrunPlan(world, this.safestStep(snake), nearer);

    const { route, explored } = searchForFood(world, this.finder, snake, observer);
    if (!route) return noRoutePlan(world, this.safestStep(snake), explored);
    if (isFamine(world)) return faminePlan(world, snake, route, explored);

    const meal = this.tailCheck.lookAhead(snake, route);
    if (isSafe(meal)) return safePlan(world, meal, explored);
    return refusedPlan(world, this.safestStep(snake), meal, explored);
  }

  /** The step that does the least harm. Of equals, the one that {@link tidiestFirst} puts first. */
  private safestStep(snake: ColonySnake): Outlook {
    const harmful: Outlook[] = [];
    for (const exit of tidiestFirst(this.world, snake)) {
      const step = this.tailCheck.lookAhead(snake, [exit]);
      if (harmOf(step) === 0) return step;
      harmful.push(step);
    }
    return harmful.reduce((best, step) => (harmOf(step) < harmOf(best) ? step : best));
  }
}

function harmOf({ ghosts, cutOff, diverted }: Outlook): number {
  const ghostsCutOff = ghosts.filter((ghost) => !hasWayBack(ghost));
  return (
    HARM.neighbourCutOff * cutOff.length +
    HARM.selfCutOff * ghostsCutOff.length +
    HARM.neighbourDiverted * diverted.length
  );
}

/** The ids of up to {@link HUNTERS} snakes that can move and whose heads are nearer the food. */
function nearerSnakes({ board, snakes, food }: World, snake: ColonySnake): number[] {
  const distance = board.grid.distance(snake.head, food);
  const nearer: number[] = [];
  for (const other of snakes) {
    const isNearer = board.grid.distance(other.head, food) < distance;
    if (isNearer && board.canMove(other)) nearer.push(other.id);
    if (nearer.length === HUNTERS) break;
  }
  return nearer;
}

/** Whether no snake has eaten for as long as it takes to cross the board. */
function isFamine(world: World): boolean {
  const { width, height } = world.board.grid;
  return hunger(world) >= width + height;
}

/**
 * The cells that a snake can enter. First come those that split the open space least, and among
 * them the farthest from its tail, since a tightly coiled snake is easily shut in.
 */
function tidiestFirst({ board }: World, snake: ColonySnake): Cell[] {
  const runs = (exit: Cell): number => openRunsAround(board, exit, snake.tail);
  const toTail = (exit: Cell): number => board.grid.distance(exit, snake.tail);
  return board.exits(snake).sort((a, b) => runs(a) - runs(b) || toTail(b) - toTail(a));
}

/**
 * How many separate runs of open cells there are in the ring of eight round a cell. With more than
 * one, a snake that enters the cell comes between them. Its `tail` is open, as it is about to move.
 */
function openRunsAround(board: ReadonlyBoard, cell: Cell, tail: Cell): number {
  const ring = cellsAround(board.grid, cell).map((near) => board.isEmpty(near) || near === tail);
  const runStarts = ring.filter((isOpen, index) => isOpen && !ring.at(index - 1));
  return runStarts.length;
}
