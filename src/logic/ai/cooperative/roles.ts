import { hunger, type World } from '../../colony/world';
import { NO_CELL } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import type { Lanes } from './lanes';
import type { Nest } from './nest';
import { pickRacers } from './race';
import { RESORTS } from './resorts';
import { type Call, callToRooms } from './retirement';
import type { Room } from './room';
import { wakeAround, wakeNearFood } from './waking';

/** Who races for the food and who is called to a room. Nothing here outlives a tick. */
export class Roles {
  /** The snakes that race for the food, nearest first. */
  racers: readonly ReadonlySnake[] = [];
  /** The snakes that should retire, and where. */
  calls: readonly Call[] = [];
  private readonly world: World;
  private readonly lanes: Lanes;
  private readonly nest: Nest;
  private mayRace: readonly ReadonlySnake[] = [];
  private racedFor = NO_CELL;

  constructor(world: World, lanes: Lanes, nest: Nest) {
    this.world = world;
    this.lanes = lanes;
    this.nest = nest;
  }

  /** Call before the first turn of a tick. */
  assign(): void {
    const { world, lanes, nest } = this;
    const isHungry = hunger(world) >= RESORTS.allHands;
    if (isHungry && hunger(world) % RESORTS.allHands === 0) wakeNearFood(world, lanes, nest);

    const atLarge: ReadonlySnake[] = [];
    const stuck: ReadonlySnake[] = [];
    for (const snake of world.snakes) {
      if (nest.homeOf(snake.id)) continue;
      if (lanes.of(snake.id) || world.board.canMove(snake)) atLarge.push(snake);
      else stuck.push(snake);
    }
    for (const snake of stuck) wakeAround(world, lanes, nest, snake);
    this.calls = isHungry ? [] : callToRooms(world, nest, atLarge, stuck);
    this.mayRace =
      this.calls.length > 0 ? atLarge.filter((snake) => !this.callFor(snake)) : atLarge;
    this.startRace();
  }

  /** Call before every turn, since a meal earlier in the tick starts a new race. */
  update(): void {
    if (this.racedFor !== this.world.food) this.startRace();
  }

  /** The room that a snake is called to. */
  callFor(snake: ReadonlySnake): Room | undefined {
    for (const call of this.calls) if (call.snake === snake) return call.room;
    return undefined;
  }

  private startRace(): void {
    const { food } = this.world;
    this.racedFor = food;
    const isInField = food !== NO_CELL && !this.nest.contains(food);
    this.racers = isInField ? pickRacers(this.world, this.mayRace) : [];
  }
}
