import { type StrategyFactory, STUCK_PLAN } from './strategy';

/** The baseline: step to whichever free neighbour is nearest the food, and look no further. */
export const greedy: StrategyFactory = (world) => ({
  plan(snake) {
    const { grid } = world.board;
    const exits = world.board.exits(snake);
    if (exits.length === 0) return STUCK_PLAN;
    const nearest = exits.reduce((best, cell) =>
      grid.distance(cell, world.food) < grid.distance(best, world.food) ? cell : best,
    );
    const move = grid.directionTo(snake.head, nearest);
    return { ...STUCK_PLAN, move, errand: 'hunting', reason: { kind: 'greedy' }, route: [nearest] };
  },
});
