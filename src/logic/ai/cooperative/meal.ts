import { bodiesAfterMeal, type World } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import type { Destination } from './approach';
import { type Lane, newLane } from './lane';
import type { LoopFinder } from './loop-finder';

/** The food, for a snake that will only eat it with a loop for each body that the meal leaves. */
export function safeMeal(
  { board, food }: World,
  loops: LoopFinder,
  snake: ReadonlySnake,
): Destination {
  /** Loops for both halves, with the first choosing first. */
  function loopsFor(first: Cell[], second: Cell[]): [Lane, Lane] | undefined {
    const firstLane = loops.forBody(snake.id, first, second);
    const secondLane = firstLane && loops.forBody(snake.id, second, [...first, ...firstLane.cells]);
    return secondLane && [firstLane, secondLane];
  }

  return {
    distanceFrom: (cell) => board.grid.distance(cell, food),
    laneFor(route, track) {
      const [front, rear] = bodiesAfterMeal(track.slice(-snake.length - 1, -1).reverse(), food);
      const [lane, newborn] = rear
        ? (loopsFor(front, rear) ?? loopsFor(rear, front)?.reverse() ?? [])
        : [loops.forBody(snake.id, front)];
      if (!lane) return undefined;
      return newLane([...route, ...lane.cells], route.length, route.length + lane.loopFrom, {
        newborn,
      });
    },
  };
}
