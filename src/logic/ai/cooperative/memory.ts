import type { Lane } from './lane';
import type { Lanes } from './lanes';
import type { Nest } from './nest';

const NONE = -1;

/** Every snake's room and lane as one flat array: all that the colony remembers between ticks. */
export function packMemory(snakeCount: number, lanes: Lanes, nest: Nest): Int32Array {
  const packed: number[] = [];

  function write(lane: Lane | undefined): void {
    packed.push(lane ? lane.cells.length : NONE);
    if (!lane) return;
    for (const cell of lane.cells) packed.push(cell);
    packed.push(lane.routeLength, lane.loopFrom, lane.next, lane.meal ? 1 : 0);
    if (lane.meal) write(lane.meal.newborn);
  }

  for (let id = 0; id < snakeCount; id++) {
    packed.push(nest.homeOf(id)?.index ?? NONE);
    write(lanes.of(id));
  }
  return new Int32Array(packed);
}

/** The inverse of {@link packMemory}, into a new register and nest. */
export function unpackMemory(packed: Int32Array, lanes: Lanes, nest: Nest): void {
  let at = 0;

  function read(): Lane | undefined {
    const length = packed[at++];
    if (length === NONE) return undefined;
    const cells = Array.from({ length }, () => packed[at++]);
    const routeLength = packed[at++];
    const loopFrom = packed[at++];
    const next = packed[at++];
    const meal = packed[at++] ? { newborn: read() } : undefined;
    return { cells, routeLength, loopFrom, next, meal };
  }

  for (let id = 0; at < packed.length; id++) {
    const room = packed[at++];
    if (room !== NONE) nest.moveIn(id, nest.plan.room(room));
    lanes.hold(id, read());
  }
}
