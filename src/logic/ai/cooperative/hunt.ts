import type { World } from '../../colony/world';
import { type Cell, NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import type { SearchObserver } from '../path-finder';
import type { Ghost, Verdict } from '../strategy';
import { type Lane, type Lanes, newLane, NOBODY } from './lanes';
import type { Loops } from './loops';
import type { Errand, Routes, Survey } from './routes';
import { BOOKING_RANGE, RACE } from './tuning';

/** Whether a body has a loop to go round. */
export function isSafe({ wayBack }: Ghost): boolean {
  return wayBack.length > 0;
}

/**
 * The race for the food. It is won by booking the meal: holding the whole route, and a loop for each
 * body that the meal will leave. No food falls until then, so chance cannot spoil a booked meal.
 */
export class Hunt {
  private candidates: readonly ReadonlySnake[] = [];
  private racers: readonly ReadonlySnake[] = [];
  private racedFor = NO_CELL;
  private gambles = false;

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
    private readonly loops: Loops,
    private readonly routes: Routes,
  ) {}

  /** Says who may race in this tick, and whether a meal with no loop after it is better than none. */
  open(candidates: readonly ReadonlySnake[], gambles: boolean): void {
    this.candidates = candidates;
    this.gambles = gambles;
    this.racedFor = NO_CELL;
  }

  /** Whether a snake is after the food: that lies in its lane, or in none and the snake races. */
  includes(snake: ReadonlySnake): boolean {
    const { food } = this.world;
    if (food === NO_CELL) return false;
    const holder = this.lanes.holder(food);
    if (holder !== NOBODY) return holder === snake.id;
    if (this.racedFor !== food) this.racers = this.nearestTo(food);
    this.racedFor = food;
    return this.racers.includes(snake);
  }

  /** A hunter's turn: the route that A* finds if it passes the check, else a detour that does. */
  pursue(snake: ReadonlySnake, observer?: SearchObserver): Errand {
    const { food } = this.world;
    const held = this.lanes.of(snake.id);
    const booked = held?.reason === 'hunting' && held.route.at(-1) === food ? held : undefined;
    const survey = this.routes.survey(snake, food, observer);
    const { route } = survey;
    if (!route) return { lane: booked, survey };
    if (route.length > BOOKING_RANGE && !booked) return this.stepAlong(snake, route, survey);

    const verdict = this.judge(snake, route);
    if (!verdict.refusal) {
      const [parent, newborn] = verdict.ghosts;
      return { lane: newLane('hunting', route, parent.wayBack, newborn?.wayBack), survey, verdict };
    }
    const gambles = this.gambles && verdict.refusal === 'meal';
    const lane = booked ?? this.detour(snake) ?? (gambles ? newLane('hunting', route) : undefined);
    return { lane, survey, verdict };
  }

  /** From afar only the first step is checked and held, as the board will change before the last. */
  private stepAlong(snake: ReadonlySnake, route: Cell[], survey: Survey): Errand {
    const step = [route[0]];
    const ghosts = this.loops.ghostsAfter(snake, step);
    if (!isSafe(ghosts[0])) return { survey, verdict: { route, refusal: 'step', ghosts } };
    const lane = newLane('hunting', step, ghosts[0].wayBack);
    return { lane, intent: route, survey, verdict: { route, refusal: undefined, ghosts } };
  }

  private judge(snake: ReadonlySnake, route: Cell[]): Verdict {
    const isOpen = route.every((cell) => this.lanes.isOpenTo(snake.id, cell));
    if (!isOpen) return { route, refusal: 'reserved', ghosts: [] };
    const ghosts = this.loops.ghostsAfter(snake, route);
    return { route, refusal: ghosts.every(isSafe) ? undefined : 'meal', ghosts };
  }

  private detour(snake: ReadonlySnake): Lane | undefined {
    return this.routes.approach(snake, this.world.food, (route) => {
      const ways = this.loops.afterMeal(snake, route);
      return ways.every((way) => way.length > 0) ? newLane('hunting', route, ...ways) : undefined;
    });
  }

  private nearestTo(food: Cell): ReadonlySnake[] {
    const { grid } = this.world.board;
    const distance = ({ head }: ReadonlySnake): number => grid.distance(head, food);
    const least = this.candidates.reduce((min, snake) => Math.min(min, distance(snake)), Infinity);
    return this.candidates
      .filter((snake) => distance(snake) <= least + RACE.handicap)
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, RACE.entrants);
  }
}
