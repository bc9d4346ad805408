import type { Cell } from '../../../core/grid';
import { remembered } from '../remembered';
import type { Room } from '../rooms';
import type { Posture, States } from './states';
import type { Estimate } from './walk';

/**
 * Estimates the moves in which a snake could walk one of the rooms to its end, going round the
 * food. The estimate is 0 only for a snake that lies in a room, and `Infinity` if no room has its
 * size.
 */
export function movesToRooms(states: States, rooms: readonly Room[], food: Cell): Estimate {
  const estimates = rooms
    .filter((room) => !room.includes(food))
    .map((room) => movesToRoom(states, room, food));
  const known = new Map<Posture, number>();
  return (snake) =>
    remembered(known, snake, () => Math.min(...estimates.map((estimate) => estimate(snake))));
}

function movesToRoom(states: States, room: Room, food: Cell): Estimate {
  const toEntrance = movesToEntrance(states, room, food);
  return ({ head, body }) => {
    if (body.length !== room.length) return Infinity;
    const walked = room.slice(0, room.indexOf(head) + 1).reverse();
    const isOnItsWay = walked.length > 0 && walked.every((cell, at) => cell === body[at]);
    if (isOnItsWay) return room.length - walked.length;
    const movesToEnter = toEntrance.get(head);
    if (movesToEnter === undefined) return Infinity;
    return movesToEnter + room.length - 1;
  };
}

/**
 * The moves from each cell to a room's entrance, by a way that reaches the entrance
 * from outside.
 */
function movesToEntrance({ grid, cells }: States, room: Room, food: Cell): Map<Cell, number> {
  const [entrance] = room;
  const moves = new Map([[entrance, 0]]);
  for (const [cell, distance] of moves) {
    for (const near of grid.neighbours(cell)) {
      const isOpen = cells.includes(near) && near !== food;
      const isFromInside = cell === entrance && room.includes(near);
      if (isOpen && !isFromInside && !moves.has(near)) moves.set(near, distance + 1);
    }
  }
  return moves;
}
