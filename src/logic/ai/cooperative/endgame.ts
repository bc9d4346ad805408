import type { World } from '../../colony/world';
import { type Cell, NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import type { SearchObserver } from '../path-finder';
import { type Plan, STUCK_PLAN, type Verdict } from '../strategy';
import { Expectimax, type Step } from './expectimax';
import { isSafe } from './hunt';
import type { Lanes } from './lanes';
import type { Loops } from './loops';
import type { Nest } from './nest';
import type { Routes } from './routes';
import { ENDGAME_CELLS, RESCUE_CELLS, STALL } from './tuning';

/**
 * The last cells leave no room for a loop each. There the snakes give up their lanes, and follow one
 * script from meal to meal.
 */
export class Endgame {
  /** The moves up to the next meal, in turn order. A snake that will be stuck has none. */
  script: Step[] = [];
  /** After a search that found no meal, the tick in which to try again. */
  retryAt = 0;

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
    private readonly loops: Loops,
    private readonly routes: Routes,
    private readonly nest: Nest,
  ) {}

  /** The turn of a snake that can move, or `undefined` where lanes decide it. */
  planFor(snake: ReadonlySnake, waited: number, observer?: SearchObserver): Plan | undefined {
    const { board, food } = this.world;
    if (this.script.length === 0 && this.isDue(snake, waited)) this.search(snake);
    if (this.script.length === 0) return undefined;

    const route = this.script.filter(([id]) => id === snake.id).map(([, cell]) => cell);
    this.script.shift();
    const plan = { ...STUCK_PLAN, move: board.grid.directionTo(snake.head, route[0]), route };
    if (route.at(-1) !== food) return { ...plan, reason: 'giving way' };
    const { route: shortest, explored } = this.routes.survey(snake, observer);
    const verdict = shortest && this.explain(snake, shortest, route);
    return { ...plan, reason: 'hunting', explored, verdict };
  }

  private isDue(snake: ReadonlySnake, waited: number): boolean {
    const { food, tick } = this.world;
    const { area } = this.nest.field;
    if (area > RESCUE_CELLS || food === NO_CELL || tick < this.retryAt) return false;
    if (area <= ENDGAME_CELLS || waited >= STALL) return true;
    const hasLane = this.lanes.of(snake.id) && !this.lanes.holdsFood(snake.id);
    return !hasLane && this.loops.after(snake, [])[0].length === 0;
  }

  /** A sleeper is one more head to eat with, so it is woken where those awake may starve. */
  private search(snake: ReadonlySnake): void {
    const { world, nest } = this;
    let best = new Expectimax(world, nest).scriptFrom(snake);
    if (best.risk > 0 && nest.wakeNearFood()) {
      best = new Expectimax(world, nest).scriptFrom(snake);
    }
    this.script = best.script;
    if (this.script.length === 0) this.retryAt = world.tick + STALL;
    else for (const { id } of nest.awake()) this.lanes.hold(id, undefined);
  }

  /** The shortest route stands if the script takes it, or sets out on it with no trap in sight. */
  private explain(snake: ReadonlySnake, route: Cell[], scripted: Cell[]): Verdict {
    const ghosts = this.loops.ghostsAfter(snake, route);
    const isTaken = route.every((cell, at) => cell === scripted[at]);
    const stands = isTaken || (route[0] === scripted[0] && ghosts.every(isSafe));
    return { route, refusal: stands ? undefined : 'meal', ghosts };
  }
}
