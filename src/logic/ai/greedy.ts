import type { AiFactory } from './ai';
import { planAlong, STUCK_PLAN } from './plan';

/** Makes the AI `greedy`: step to the free cell nearest the food, and look no further. */
export const greedy: AiFactory = (world) => ({
  plan(snake) {
    const { grid } = world.board;
    const exits = world.board.exits(snake);
    if (exits.length === 0) return STUCK_PLAN;
    const nearest = exits.reduce((best, cell) =>
      grid.distance(cell, world.food) < grid.distance(best, world.food) ? cell : best,
    );
    return planAlong(world, snake, [nearest], 'hunting', { kind: 'greedy' });
  },
});
