import { BIRTH_SIZE, DIVISION_SIZE } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { Field } from './field';

/**
 * The cells on which a snake lies down, in the order that it walks them. It enters at
 * the first.
 */
export type Room = readonly Cell[];

/** Every size that a snake can have, smallest first. */
export const SIZES = Array.from(
  { length: DIVISION_SIZE - BIRTH_SIZE },
  (_, meals) => BIRTH_SIZE + meals,
);

/** Filling a notch shortens the field's edge by this many cell sides. */
const NOTCH_SAVING = 4;

/**
 * The smallest rooms at a corner that keep the field's edge even. A room of an odd size has a cell
 * that juts out, so it is taken only where that cell fills a notch.
 *
 * @param mustCircle Leaves out the rooms in which a sleeper cannot circle.
 */
export function smallestRoomsAt(
  field: Field,
  corner: Cell,
  isCrowded: boolean,
  mustCircle: boolean,
): Room[] {
  const isRing = (room: Room): boolean => field.grid.distance(room[0], corner) === 1;
  for (const size of SIZES) {
    const rooms = roomsAt(field, corner, size, isCrowded)
      .filter((room) => size % 2 === 0 || field.edgeWithout(room) <= field.edge - NOTCH_SAVING)
      .filter((room) => !mustCircle || isRing(room));
    if (rooms.length > 0) return rooms;
  }
  return [];
}

/**
 * The rooms of one size at a corner that the field can spare, without its edge getting longer. A
 * snake that walks a room ends with its head in the corner, shut in by walls, sleepers and its own
 * body.
 */
export function roomsAt(field: Field, corner: Cell, size: number, isCrowded = false): Room[] {
  return bodiesShutIn(field, corner, size)
    .map((body) => body.reverse())
    .filter((room) => field.edgeWithout(room) <= field.edge && hasEntrance(field, room))
    .filter((room) => field.canSpare(room, { isCrowded }));
}

/** Whether a snake can reach the first cell of a room from outside it. */
function hasEntrance(field: Field, room: Room): boolean {
  return field.grid.neighbours(room[0]).some((cell) => field.has(cell) && !room.includes(cell));
}

/**
 * Every body of this size that has its head on this cell, and blocks all the head's exits itself.
 */
function bodiesShutIn(field: Field, head: Cell, size: number): Cell[][] {
  const { grid } = field;
  const exits = grid.neighbours(head).filter((cell) => field.has(cell));
  const body: Cell[] = [];
  const found: Cell[][] = [];

  function growTo(tail: Cell): void {
    body.push(tail);
    const exit = exits.findLast((cell) => !body.includes(cell));
    const cellsNeeded = exit === undefined ? 0 : grid.distance(tail, exit);
    if (body.length === size && exit === undefined) found.push(body.slice());
    if (body.length < size && body.length + cellsNeeded <= size) {
      for (const offset of grid.offsets) {
        if (field.has(tail + offset) && !body.includes(tail + offset)) growTo(tail + offset);
      }
    }
    body.pop();
  }

  growTo(head);
  return found;
}
