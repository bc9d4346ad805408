import type { Size } from '../../../core/grid';
import type { Field } from '../field';
import { SURE_FIELDS } from '../tuning';

/** The rooms of snakes of 4 and of 6. They suit a `BIRTH_SIZE` of 4 and a `DIVISION_SIZE` of 8. */
const SMALL_ROOM: Size = { width: 2, height: 2 };
const LARGE_ROOMS: readonly Size[] = [
  { width: 3, height: 2 },
  { width: 2, height: 3 },
];

/** More large rooms than any floor plan of a small field has. */
export const NO_FLOOR_PLAN = 99;

/** A rectangle in a floor plan. */
interface Piece {
  /** What to add to its top left cell to reach each of its cells. */
  readonly offsets: readonly number[];
  readonly largeRooms: number;
}

/**
 * The fewest large rooms in any floor plan of a small field, or {@link NO_FLOOR_PLAN}. A floor plan
 * cuts the field into one sure field, small rooms of 2×2 and large rooms of 2×3.
 */
export function fewestLargeRooms(field: Field): number {
  const { stride } = field.grid;
  const rooms = [
    pieceOf(SMALL_ROOM, stride, 0),
    ...LARGE_ROOMS.map((size) => pieceOf(size, stride, 1)),
  ];
  // Rooms have even areas, so the sure field is odd just if the whole field is.
  const sureFields = SURE_FIELDS.map((size) => pieceOf(size, stride, 0)).filter(
    ({ offsets }) => offsets.length % 2 === field.area % 2,
  );
  // Counting from the first cell keeps the array small on any board.
  const inField = field.cells();
  const cells = inField.map((cell) => cell - inField[0]);
  const isUnused = new Uint8Array(cells[cells.length - 1] + 1);
  for (const cell of cells) isUnused[cell] = 1;
  let fewest = NO_FLOOR_PLAN;

  function fits({ offsets }: Piece, topLeft: number): boolean {
    return offsets.every((offset) => isUnused[topLeft + offset] === 1);
  }

  function mark({ offsets }: Piece, topLeft: number, value: 0 | 1): void {
    for (const offset of offsets) isUnused[topLeft + offset] = value;
  }

  /** The first unused cell must be the top left of some room, so it tries each room there. */
  function cutIntoRooms(from: number, largeRooms: number): void {
    if (largeRooms >= fewest) return;
    const topLeft = isUnused.indexOf(1, from);
    if (topLeft < 0) fewest = largeRooms;
    else for (const room of rooms) cutWith(room, topLeft, topLeft, largeRooms);
  }

  function cutWith(piece: Piece, topLeft: number, from: number, largeRooms: number): void {
    if (!fits(piece, topLeft)) return;
    mark(piece, topLeft, 0);
    cutIntoRooms(from, largeRooms + piece.largeRooms);
    mark(piece, topLeft, 1);
  }

  for (const sureField of sureFields) {
    for (const topLeft of cells) cutWith(sureField, topLeft, 0, 0);
  }
  return fewest;
}

function pieceOf({ width, height }: Size, stride: number, largeRooms: number): Piece {
  const offsets = Array.from(
    { length: width * height },
    (_, at) => (at % width) + Math.floor(at / width) * stride,
  );
  return { offsets, largeRooms };
}
