import { expect, test } from 'vitest';
import {
  fewestLargeRooms,
  NO_FLOOR_PLAN,
} from '../../../../src/logic/ai/cooperative/endgame/floor-plan';
import { LastRooms, sureSizeOf } from '../../../../src/logic/ai/cooperative/endgame/last-rooms';
import { drawnField } from './games';

const rectangle = (width: number, height: number) =>
  drawnField(`${'.'.repeat(width)}\n`.repeat(height)).field;

test.each([
  [4, 4, 0],
  [6, 6, 0],
  [7, 3, 1],
  [7, 6, 3],
  [5, 4, NO_FLOOR_PLAN],
  [20, 2, NO_FLOOR_PLAN],
])('the best floor plan of %i×%i has %i large rooms', (width, height, count) => {
  expect(fewestLargeRooms(rectangle(width, height))).toBe(count);
});

test('the last room is the one that leaves a sure field, though other corners would take a snake', () => {
  const { field, marked } = drawnField(`
    . . . . # #
    . . . . # #
    . . . . o o
    . . . . o o`);
  const rooms = new LastRooms(field).next();
  expect(rooms).not.toEqual([]);
  for (const room of rooms) expect(room.toSorted()).toEqual(marked('o').sort());
});

test('the chosen rooms cut every rectangle with sides from 6 to 8 down to a sure field', () => {
  for (const width of [6, 7, 8]) {
    for (const height of [6, 7, 8]) {
      const field = rectangle(width, height);
      const lastRooms = new LastRooms(field);
      while (lastRooms.next().length > 0) field.remove(lastRooms.next()[0]);
      expect(sureSizeOf(field), `${width}×${height}`).toBeDefined();
    }
  }
});

test('a corridor that holds no sure field is cut down as far as is safe', () => {
  const field = rectangle(13, 2);
  const lastRooms = new LastRooms(field);
  while (lastRooms.next().length > 0) field.remove(lastRooms.next()[0]);
  expect(field.rectangle()).toEqual({ width: 8, height: 2 });
});
