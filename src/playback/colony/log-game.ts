import type { Log } from '../../logic/colony/log/read';
import type { LogSnake } from '../../logic/colony/log/state';
import { DIVISION_SIZE, NO_PARENT } from '../../logic/colony/world';
import { type Cell, Grid, NO_CELL, type Point } from '../../logic/core/grid';
import { clamp } from '../../logic/core/numbers';
import type { Checkpoint } from '../../logic/core/timeline';
import type { Highlight } from '../snapshot';
import type { Game, TickReport } from './game';
import { fillOf, type Fouls, type SnakeRecord, type TickState } from './tick-state';

/** A snake of a log, together with how it lay a tick before, if it was there. */
interface Sighting {
  readonly now: LogSnake;
  readonly before: LogSnake | undefined;
}

/**
 * Plays a log as a game, by going from each of its states to the next. It applies no rules and has
 * no plans.
 */
export class LogGame implements Game {
  readonly isMidTick = false;
  readonly progress = 0;
  private readonly grid: Grid;
  private sightings: Sighting[];

  constructor(
    private readonly log: Log,
    public tick = 0,
    private lastMeal = 0,
  ) {
    this.grid = new Grid(log.size);
    this.sightings = this.look([]);
  }

  /** Whether this is the last state of the log. */
  get isOver(): boolean {
    return this.tick === this.log.ticks;
  }

  /** Goes on to the next state, which always takes one call. */
  advance(): boolean {
    this.tick++;
    this.sightings = this.look(this.sightings.map(({ now }) => now));
    if (this.sightings.some(hasEaten)) this.lastMeal = this.tick;
    return true;
  }

  /** Saves its place. The log holds the rest. */
  checkpoint(): Checkpoint<Game> {
    const { log, tick, lastMeal } = this;
    return { tick, bytes: 0, restore: () => new LogGame(log, tick, lastMeal) };
  }

  /** The present state, with its fouls. */
  state(): TickState {
    const { grid, tick, sightings, isOver } = this;
    const segments = sightings.flatMap(({ now }) => now.body.map((point) => this.cellOf(point)));
    const taken = new Set(segments);
    const snakes = sightings.map((sighting, id) => this.recordOf(sighting, id, taken));
    const stuck = snakes.filter(({ mood }) => mood === 'stuck').length;
    const fouls = this.foulsWith(segments);
    const isFull = taken.size === grid.area && fouls.crashes.length === 0;
    const { food } = this.log.stateAt(tick);
    return {
      tick,
      grid,
      snakes,
      plans: [],
      hasPlans: false,
      moods: { awake: snakes.length - stuck, asleep: 0, stuck },
      food: food ? this.cellOf(food) : NO_CELL,
      highlights: tick === 0 ? [] : sightings.flatMap(highlightsOf),
      covered: segments.length,
      hunger: tick - this.lastMeal,
      isOver,
      ending: isOver ? lastEnding(isFull) : undefined,
      fouls,
    };
  }

  /** The last tick in brief. */
  report(): TickReport {
    const state = this.state();
    const { moods, snakes, highlights } = state;
    const division = highlights.some(({ type }) => type === 'divided');
    return {
      fill: fillOf(state),
      stuck: (100 * moods.stuck) / Math.max(1, snakes.length),
      happenings: { division, stuck: moods.stuck > 0 },
    };
  }

  private look(earlier: readonly LogSnake[]): Sighting[] {
    const before = new Map(earlier.map((snake) => [snake.id, snake]));
    const { snakes } = this.log.stateAt(this.tick);
    return withoutGaps(snakes).map((now) => ({ now, before: before.get(now.id) }));
  }

  /** A point that lies far off the board is put on its rim. */
  private cellOf([x, y]: Point): Cell {
    const { grid } = this;
    return grid.cellAt(clamp(x, -1, grid.width), clamp(y, -1, grid.height));
  }

  private recordOf({ now, before }: Sighting, id: number, taken: ReadonlySet<Cell>): SnakeRecord {
    const { grid } = this;
    const { body, ...life } = now;
    const cells = body.map((point) => this.cellOf(point));
    const earlier = before?.body.map((point) => this.cellOf(point)) ?? [];
    const isFree = (cell: Cell): boolean =>
      !taken.has(cell) && grid.contains(...grid.pointOf(cell));
    const hasSlid = earlier.length > 0 && earlier[0] === cells[1] && cells.length >= earlier.length;
    const isStuck = earlier[0] === cells[0] && !grid.neighbours(cells[0]).some(isFree);
    return {
      ...life,
      id,
      cells,
      trailing: hasSlid ? earlier[earlier.length - 1] : NO_CELL,
      mood: isStuck ? 'stuck' : 'awake',
      isRipe: cells.length === DIVISION_SIZE - 1,
    };
  }

  /** An overlap is one foul however long it lasts, but it stays marked for all that time. */
  private foulsWith(segments: readonly Cell[]): Fouls {
    const fouls = this.log.findings.fouls.filter(({ tick }) => tick === this.tick);
    const marked = new Set(fouls.flatMap(({ cell }) => (cell ? this.cellOf(cell) : [])));
    const seen = new Set<Cell>();
    for (const cell of segments) {
      if (seen.has(cell)) marked.add(cell);
      seen.add(cell);
    }
    return {
      messages: fouls.map(({ message }) => message),
      crashes: [...marked].map((cell) => ({ cell })),
    };
  }
}

function lastEnding(isFull: boolean): TickState['ending'] {
  return isFull ? 'full' : 'limit';
}

function hasEaten({ now, before }: Sighting): boolean {
  return before !== undefined && now.meals > before.meals;
}

function highlightsOf(sighting: Sighting, snake: number): Highlight[] {
  if (hasEaten(sighting)) return [{ type: 'ate', snake }];
  const isNewborn = !sighting.before && sighting.now.parent !== NO_PARENT;
  return isNewborn ? [{ type: 'divided', snake }] : [];
}

/**
 * The page knows a snake by its index, so the youngest take the places of any that
 * have vanished.
 */
function withoutGaps(snakes: readonly LogSnake[]): LogSnake[] {
  const byId = new Map(snakes.map((snake) => [snake.id, snake]));
  const youngest = snakes.filter(({ id }) => id >= snakes.length);
  return snakes.flatMap((_, id) => byId.get(id) ?? youngest.pop() ?? []);
}
