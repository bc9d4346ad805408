import { searchForFood } from './food-search';
import { roomiest } from './most-room';
import { PathFinder } from './path-finder';
import { type Reason, type StrategyFactory, STUCK_PLAN } from './strategy';

/** The shortest route to the food, whatever comes after the meal; with none, toward most room. */
export const shortest: StrategyFactory = (world) => {
  const { board } = world;
  const finder = new PathFinder(board.grid);
  return {
    plan(snake, observer) {
      const exits = board.exits(snake);
      if (exits.length === 0) return STUCK_PLAN;
      const { route: found, explored } = searchForFood(world, finder, snake, observer);
      const route = found ?? [roomiest(board, exits)];
      const move = board.grid.directionTo(snake.head, route[0]);
      const reason: Reason = { kind: found ? 'unchecked' : 'no route' };
      const errand = found ? 'hunting' : 'seeking room';
      return { ...STUCK_PLAN, move, errand, reason, route, explored };
    },
  };
};
