import type { Log } from '../../logic/colony/log/read';
import type { LogSnake } from '../../logic/colony/log/state';
import { DIVISION_SIZE } from '../../logic/colony/world';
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
    const before = new Map(
      tick > 0 ? log.stateAt(tick - 1).snakes.map((snake) => [snake.id, snake]) : [],
    );
    const [covered, overlaps] = [new Set<Cell>(), new Set<Cell>()];
    for (const cell of listed.flatMap(({ body }) => body.map(cellOf)))
      (covered.has(cell) ? overlaps : covered).add(cell);
    const isFree = (cell: Cell): boolean =>
      !covered.has(cell) && grid.contains(...grid.pointOf(cell));

    const highlights: Highlight[] = [];
    const snakes = indexed(listed).map(({ body, ...life }, id): TickState['snakes'][number] => {
      const [cells, was] = [body.map(cellOf), before.get(life.id)];
      const [head, tail] = [0, -1].map((end) => was && cellOf(was.body.at(end) as Point));
      if (was ? life.meals > was.meals : tick > 0)
        highlights.push({ type: was ? 'ate' : 'divided', snake: id });
      const slid = head === cells[1] && cells.length >= Number(was?.body.length);
      const mood = head === cells[0] && !grid.neighbours(head).some(isFree) ? 'stuck' : 'awake';
      const isRipe = cells.length === DIVISION_SIZE - 1;
      return { ...life, id, cells, trailing: (slid && tail) || NO_CELL, mood, isRipe };
    });
    const stuck = snakes.filter(({ mood }) => mood === 'stuck').length;
    const fouls = log.findings.fouls.filter((foul) => foul.tick === tick);
    const faults = [...fouls.flatMap(({ cell }) => (cell ? cellOf(cell) : [])), ...overlaps];
    return {
      tick,
      ending: !this.isOver
        ? undefined
        : covered.size === grid.area && faults.length === 0
          ? 'full'
          : 'limit',
      foul: undefined,
      fouls: { messages: fouls.map(({ message }) => message), cells: [...new Set(faults)] },
      grid,
      snakes,
      plans: [],
      moods: { awake: snakes.length - stuck, asleep: 0, stuck },
      food: food ? cellOf(food) : NO_CELL,
      highlights,
      covered: snakes.reduce((sum, { cells }) => sum + cells.length, 0),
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
