import type { Log } from '../../logic/colony/log/read';
import type { LogSnake } from '../../logic/colony/log/state';
import { DIVISION_SIZE, NO_PARENT } from '../../logic/colony/world';
import { type Cell, Grid, NO_CELL, type Point } from '../../logic/core/grid';
import { clamp } from '../../logic/core/numbers';
import type { Checkpoint, Simulation } from '../../logic/core/timeline';
import type { Highlight } from '../snapshot';
import type { TickState } from './tick-state';

/** A log as a game, which goes from state to state with no rules and no plans. */
export class LogGame implements Simulation<LogGame> {
  readonly isMidTick = false;
  readonly progress = 0;

  constructor(
    private readonly log: Log,
    public tick = 0,
  ) {}

  get isOver(): boolean {
    return this.tick === this.log.ticks;
  }

  /** The present state. A cell that lies far off the board is put on its rim. */
  get state(): TickState {
    const { log, tick } = this;
    const grid = new Grid(log.size);
    const cellOf = ([x, y]: Point): Cell =>
      grid.cellAt(clamp(x, -1, grid.width), clamp(y, -1, grid.height));
    const { food, snakes: listed } = log.stateAt(tick);
    const earlier = tick > 0 ? log.stateAt(tick - 1).snakes : [];
    const before = new Map(earlier.map((snake) => [snake.id, snake]));
    const segments = listed.flatMap(({ body }) => body.map(cellOf));
    const covered = new Set<Cell>();
    const overlaps = segments.filter((cell) => covered.has(cell) || !covered.add(cell));
    const isFree = (at: Cell): boolean => !covered.has(at) && grid.contains(...grid.pointOf(at));

    const highlights: Highlight[] = [];
    const snakes = indexed(listed).map(({ body, ...life }, id): TickState['snakes'][number] => {
      const [cells, was] = [body.map(cellOf), before.get(life.id)];
      const [head, tail] = [0, -1].map((end) => was && cellOf(was.body.at(end) as Point));
      if (was && life.meals > was.meals) highlights.push({ type: 'ate', snake: id });
      if (!was && life.parent !== NO_PARENT) highlights.push({ type: 'divided', snake: id });
      const slid = head === cells[1] && cells.length >= Number(was?.body.length);
      const mood = head === cells[0] && !grid.neighbours(head).some(isFree) ? 'stuck' : 'awake';
      const isRipe = cells.length === DIVISION_SIZE - 1;
      return { ...life, id, cells, trailing: (slid && tail) || NO_CELL, mood, isRipe };
    });
    const stuck = snakes.filter(({ mood }) => mood === 'stuck').length;
    const fouls = log.findings.fouls.filter((foul) => foul.tick === tick);
    const faults = [...fouls.flatMap(({ cell }) => (cell ? cellOf(cell) : [])), ...overlaps];
    const ending = covered.size === grid.area && faults.length === 0 ? 'full' : 'limit';
    return {
      tick,
      ending: this.isOver ? ending : undefined,
      foul: undefined,
      fouls: { messages: fouls.map(({ message }) => message), cells: [...new Set(faults)] },
      grid,
      snakes,
      plans: [],
      moods: { awake: snakes.length - stuck, asleep: 0, stuck },
      food: food ? cellOf(food) : NO_CELL,
      highlights,
      covered: segments.length,
      hunger: 0,
    };
  }

  advance(): boolean {
    this.tick++;
    return true;
  }

  checkpoint(): Checkpoint<LogGame> {
    const { log, tick } = this;
    return { tick, bytes: 0, restore: () => new LogGame(log, tick) };
  }
}

/** The page knows a snake by its index, so the youngest take the places of any that have vanished. */
function indexed(snakes: readonly LogSnake[]): LogSnake[] {
  const byId = new Map(snakes.map((snake) => [snake.id, snake]));
  const youngest = snakes.filter(({ id }) => id >= snakes.length);
  return snakes.map((_, id) => byId.get(id) ?? (youngest.pop() as LogSnake));
}
