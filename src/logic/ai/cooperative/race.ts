import { hunger, type World } from '../../colony/world';
import type { ReadonlySnake } from '../../core/snake';
import { RESORTS } from './resorts';

/** How many snakes race, and how much further from the food than the nearest they may start. */
const RACE = { entrants: 3, handicap: 2 };
const HUNGRY_RACE = { entrants: 8, handicap: Infinity };

/** The candidates that should race for the food, nearest first. */
export function pickRacers(world: World, candidates: readonly ReadonlySnake[]): ReadonlySnake[] {
  const { board, food } = world;
  const { entrants, handicap } = hunger(world) < RESORTS.allHands ? RACE : HUNGRY_RACE;
  const nearest: { snake: ReadonlySnake; distance: number }[] = [];
  for (const snake of candidates) {
    const distance = board.grid.distance(snake.head, food);
    if (nearest.length === entrants && distance >= nearest[entrants - 1].distance) continue;
    let place = Math.min(nearest.length, entrants - 1);
    for (; place > 0 && nearest[place - 1].distance > distance; place--) {
      nearest[place] = nearest[place - 1];
    }
    nearest[place] = { snake, distance };
  }
  return nearest
    .filter(({ distance }) => distance <= nearest[0].distance + handicap)
    .map(({ snake }) => snake);
}
