import { searchForFood } from './food-search';
import { roomiest } from './most-room';
import { PathFinder } from './path-finder';
import { planAlong, type StrategyFactory, STUCK_PLAN } from './strategy';

/**
 * Makes the strategy `shortest`: take the shortest route to the food, whatever comes after the
 * meal. With no route, step toward the most empty cells.
 */
export const shortest: StrategyFactory = (world) => {
  const { board } = world;
  const finder = new PathFinder(board.grid);
  return {
    plan(snake, observer) {
      if (!board.canMove(snake)) return STUCK_PLAN;
      const { route, explored } = searchForFood(world, finder, snake, observer);
      if (route) {
        return { ...planAlong(world, snake, route, 'hunting', { kind: 'unchecked' }), explored };
      }
      const step = roomiest(board, board.exits(snake));
      return { ...planAlong(world, snake, [step], 'seeking room', { kind: 'no route' }), explored };
    },
  };
};
