import { searchForFood } from './food-search';
import { exitWithMostSpace } from './space';
import { PathFinder } from './path-finder';
import type { AiFactory } from './ai';
import { planAlong, STUCK_PLAN } from './plan';

/**
 * Makes the AI `shortest`: take the shortest route to the food, whatever comes after the
 * meal. With no route, step toward the most empty cells.
 */
export const shortest: AiFactory = (world) => {
  const { board } = world;
  const finder = new PathFinder(board.grid);
  return {
    plan(snake, observer) {
      if (!board.canMove(snake)) return STUCK_PLAN;
      const { route, explored } = searchForFood(world, finder, snake, observer);
      if (route) {
        return { ...planAlong(world, snake, route, 'hunting', { kind: 'unchecked' }), explored };
      }
      const step = exitWithMostSpace(board, board.exits(snake));
      return {
        ...planAlong(world, snake, [step], 'seeking space', { kind: 'no route' }),
        explored,
      };
    },
  };
};
