import type { World } from '../../colony/world';
import type { Reason } from '../strategy';
import type { Endgame } from './endgame';
import { type Lanes, newLane } from './lanes';
import type { Nest } from './nest';

/** What a snake is about between two ticks: the reason for its lane, if it holds one. */
const STATES: (Reason | 'asleep' | 'laneless')[] = [
  'asleep',
  'laneless',
  'hunting',
  'nesting',
  'ranging',
  'giving way',
  'following its tail',
  'seeking room',
  'stuck',
];

/** All that the colony remembers between ticks, as one flat array. Each list follows its length. */
export function packMemory(world: World, lanes: Lanes, nest: Nest, endgame: Endgame): Int32Array {
  const packed = [endgame.retryAt, endgame.script.length, ...endgame.script.flat()];
  for (const { id } of world.snakes) {
    const lane = lanes.of(id);
    packed.push(STATES.indexOf(nest.has(id) ? 'asleep' : (lane?.reason ?? 'laneless')));
    if (!lane) continue;
    for (const cells of [lane.route, lane.wayBack, lane.newbornWay]) {
      packed.push(cells.length, ...cells);
    }
  }
  return new Int32Array(packed);
}

/** The inverse of {@link packMemory}, into parts that are new. */
export function unpackMemory(
  packed: Int32Array,
  world: World,
  lanes: Lanes,
  nest: Nest,
  endgame: Endgame,
): void {
  let at = 0;
  const next = (): number => packed[at++];
  const list = <Item>(read: () => Item): Item[] => Array.from({ length: next() }, read);
  endgame.retryAt = next();
  endgame.script = list(() => [next(), next()]);
  for (const snake of world.snakes) {
    const state = STATES[next()];
    if (state === 'asleep') nest.admit(snake);
    else if (state !== 'laneless') {
      lanes.hold(snake.id, newLane(state, list(next), list(next), list(next)));
    }
  }
}
