import { BIRTH_SIZE, type World } from '../../colony/world';
import type { ReadonlySnake } from '../../core/snake';
import { fits } from './coil';
import type { Nest } from './nest';
import type { Room } from './room';

/** An invitation to retire. */
export interface Call {
  readonly snake: ReadonlySnake;
  readonly room: Room;
  readonly distance: number;
}

/** The share of the field that snakes may cover: more while it is the whole board, less as it closes. */
const MOST_COVER = { atFirst: 1 / 4, atLast: 1 / 8 };

/**
 * While the field is crowded, pairs vacant rooms with their nearest snakes, closest pairs first,
 * until enough are leaving. One snake always stays at large.
 */
export function callToRooms(
  world: World,
  nest: Nest,
  atLarge: readonly ReadonlySnake[],
  stuck: readonly ReadonlySnake[],
): Call[] {
  const wanted = Math.min(surplusCells(world, nest, atLarge) / BIRTH_SIZE, atLarge.length - 1);
  if (wanted <= 0) return [];
  const offers = nest
    .vacancies(stuck)
    .map((room) => nearestFit(world, room, atLarge))
    .filter((offer) => offer !== undefined);
  const calls: Call[] = [];
  for (const offer of offers.sort((a, b) => a.distance - b.distance)) {
    const isCalled = calls.some(({ snake }) => snake === offer.snake);
    if (calls.length < wanted && !isCalled) calls.push(offer);
  }
  return calls;
}

function surplusCells(
  { board }: World,
  { fieldArea }: Nest,
  atLarge: readonly ReadonlySnake[],
): number {
  const { atFirst, atLast } = MOST_COVER;
  const cover = atLast + ((atFirst - atLast) * fieldArea) / board.grid.area;
  return atLarge.reduce((cells, snake) => cells + snake.length, 0) - cover * fieldArea;
}

function nearestFit(world: World, room: Room, atLarge: readonly ReadonlySnake[]): Call | undefined {
  let nearest: Call | undefined;
  for (const snake of atLarge) {
    if (snake.length > room.ring.length) continue;
    const distance = room.distanceFrom(snake.head);
    if (nearest && distance >= nearest.distance) continue;
    if (fits(world, snake, room)) nearest = { snake, room, distance };
  }
  return nearest;
}
