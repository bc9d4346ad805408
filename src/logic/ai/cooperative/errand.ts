import type { World } from '../../colony/world';
import { Lanes } from './lanes';
import { LoopFinder } from './loop-finder';
import { Navigator } from './navigator';
import { Nest } from './nest';
import { Pilot } from './pilot';

/**
 * What a snake has to run an errand with. Both errands, to the food and to a room, go the same way:
 * by A* one step at a time from afar, and then by a lane that is held all the way in.
 */
export interface Means {
  readonly world: World;
  readonly lanes: Lanes;
  readonly loops: LoopFinder;
  readonly nest: Nest;
  readonly navigator: Navigator;
  readonly pilot: Pilot;
}

/** The means of one colony, with no lane held and no room taken. */
export function meansFor(world: World): Means {
  const lanes = new Lanes(world.board);
  const loops = new LoopFinder(world, lanes);
  const nest = new Nest(world, lanes);
  const navigator = new Navigator(world, lanes, nest);
  return {
    world,
    lanes,
    loops,
    nest,
    navigator,
    pilot: new Pilot({ world, lanes, loops, nest, navigator }),
  };
}

/** Within this many moves of its goal, a snake tries to hold the whole way there. */
export const BOOKING_RANGE = 6;
