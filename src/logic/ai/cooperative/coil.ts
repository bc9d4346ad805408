import { WALL } from '../../core/board';
import type { World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { shortestLoop } from '../tail-reach';
import type { Destination } from './approach';
import { newLane } from './lane';
import type { Lanes } from './lanes';
import type { Room } from './room';

/**
 * Whether a snake can settle in a room, counting the food if it lies there. A circling snake may be
 * short and grow into its room. One with a solid tail has to stop, so it must fill the room exactly.
 */
export function fits(world: World, snake: ReadonlySnake, room: Room): boolean {
  const spare = room.ring.length - lengthIn(world, snake, room);
  return world.board.tailRule === 'solid' ? spare === 0 : spare >= 0;
}

function lengthIn({ food }: World, snake: ReadonlySnake, { ring }: Room): number {
  return snake.length + (ring.includes(food) ? 1 : 0);
}

/**
 * A room, for a snake that will circle in it for good. With a solid tail it cannot circle, so it
 * comes to rest with its head in a corner that walls and resting snakes shut for good.
 */
export function coilIn(world: World, lanes: Lanes, snake: ReadonlySnake, room: Room): Destination {
  const { ring } = room;
  const { board } = world;
  const { grid, tailRule } = board;
  const lap = shortestLoop(board, lengthIn(world, snake, room));

  function isShut(cell: Cell): boolean {
    const occupant = board.occupant(cell);
    return ring.includes(cell) || occupant === WALL || lanes.isAtRest(occupant);
  }

  /** Whether the tail has left each cell by the time that the head comes to it. */
  function staysClearOfItself(track: readonly Cell[], onward: readonly Cell[]): boolean {
    return onward.every((cell, step) => {
      const visited = track.lastIndexOf(cell);
      return visited < 0 || track.length + step - visited >= lap;
    });
  }

  return {
    distanceFrom: (cell) => room.distanceFrom(cell),
    laneFor(route, track) {
      const door = ring.indexOf(track[track.length - 1]);
      const clockwise = [...ring.slice(door + 1), ...ring.slice(0, door)];
      for (const onward of [clockwise, clockwise.toReversed()]) {
        if (!staysClearOfItself(track, onward)) continue;
        const cells = [...route, ...onward];
        if (tailRule === 'vacates') return newLane(cells, cells.length, route.length - 1);
        const restsForGood = grid.neighbours(cells[cells.length - 1]).every(isShut);
        if (restsForGood) return newLane(cells, cells.length, cells.length);
      }
      return undefined;
    },
  };
}
