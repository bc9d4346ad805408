import { BIRTH_SIZE, type World } from '../../colony/world';
import type { Snake } from '../../snake';
import { fits } from './coil';
import type { Home, Nest } from './nest';

/** An invitation to retire. */
export interface Call {
  readonly snake: Snake;
  readonly home: Home;
  readonly distance: number;
}

/** The share of the field that snakes may cover: more while it is the whole board, less as it closes. */
const MOST_COVER = { atFirst: 1 / 4, atLast: 1 / 8 };

/**
 * While the field is crowded, pairs vacant rooms with their nearest snakes, closest pairs first,
 * until enough are leaving. One snake always stays at large.
 */
export function callToRooms(world: World, nest: Nest, atLarge: readonly Snake[]): Call[] {
  const wanted = Math.min(surplusCells(world, nest, atLarge) / BIRTH_SIZE, atLarge.length - 1);
  if (wanted <= 0) return [];
  const offers = nest
    .vacancies()
    .map((home) => nearestFit(world, home, atLarge))
    .filter((offer) => offer !== undefined);
  const calls: Call[] = [];
  for (const offer of offers.sort((a, b) => a.distance - b.distance)) {
    const isCalled = calls.some(({ snake }) => snake === offer.snake);
    if (calls.length < wanted && !isCalled) calls.push(offer);
  }
  return calls;
}

function surplusCells({ board }: World, { fieldArea }: Nest, atLarge: readonly Snake[]): number {
  const { atFirst, atLast } = MOST_COVER;
  const cover = atLast + ((atFirst - atLast) * fieldArea) / board.grid.area;
  return atLarge.reduce((cells, snake) => cells + snake.length, 0) - cover * fieldArea;
}

function nearestFit(world: World, home: Home, atLarge: readonly Snake[]): Call | undefined {
  const { grid } = world.board;
  const { ring } = home;
  let nearest: Call | undefined;
  for (const snake of atLarge) {
    if (snake.length > ring.length) continue;
    // Measured to two opposite corners, so that no side of the room is favoured.
    const distance =
      grid.distance(snake.head, ring[0]) + grid.distance(snake.head, ring[ring.length / 2]);
    if (nearest && distance >= nearest.distance) continue;
    if (fits(world, snake, ring)) nearest = { snake, home, distance };
  }
  return nearest;
}
