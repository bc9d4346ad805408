import type { World } from '../../colony/world';
import { NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { NO_CELLS, type Plan, STUCK_PLAN } from '../strategy';
import { Expectimax, type Step } from './expectimax';
import type { Room } from './field';
import { type Lanes, newLane } from './lanes';
import type { Nest } from './nest';
import { ENDGAME_CELLS, LAST_CELLS, SEARCH_REST } from './tuning';

/**
 * A small field leaves no room for a loop each. There the snakes give up their lanes and follow one
 * script at a time: to retire one of them while there are several, and else to eat.
 */
export class Endgame {
  /** The moves that are left, in turn order. A snake that will be stuck has none. */
  script: Step[] = [];
  /** After a search that found nothing, the tick in which to try again. */
  retryAt = 0;

  constructor(
    private readonly world: World,
    private readonly lanes: Lanes,
    private readonly nest: Nest,
  ) {}

  /** The turn of a snake that can move, or `undefined` where lanes decide it. */
  planFor(snake: ReadonlySnake): Plan | undefined {
    const { board, food, tick } = this.world;
    const isDue = this.nest.field.area <= ENDGAME_CELLS && food !== NO_CELL && tick >= this.retryAt;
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
    const { world, nest } = this;
    nest.settle();
    const search = new Expectimax(world, nest, snake);
    const mayRetire = nest.field.area > LAST_CELLS && nest.awake().length > 1;
    for (const room of mayRetire ? this.rooms() : []) {
      if (this.script.length === 0) this.script = search.toRetire(room);
    }
    if (this.script.length === 0) this.script = search.toEat();
    if (this.script.length === 0) this.retryAt = world.tick + SEARCH_REST;
    else for (const { id } of nest.awake()) this.lanes.hold(id, undefined);
  }

  /** The rooms that someone could take now, the outermost first. */
  private rooms(): Room[] {
    const { field } = this.nest;
    const sizes = this.nest.awake().map(({ length }) => length);
    const rooms = field.nextCorners().flatMap((corner) => field.roomsAt(corner));
    return rooms.filter((room) => sizes.includes(room.length) && !room.includes(this.world.food));
  }
}
