import { BrokenRule } from '../colony/foul';
import type { ColonySnake, World } from '../colony/world';
import type { Cell, Grid } from '../core/grid';
import { searchForFood } from './food-search';
import { PathFinder, type Search } from './path-finder';
import type { AiFactory } from './ai';
import { NO_CELLS, planAlong, STUCK_PLAN } from './plan';

/** An AI in its simplest form: one function that picks a move. See `docs/your-own-ai.md`. */
export interface OwnAi {
  /** A few words that describe it on the page. */
  readonly idea?: string;
  /** Its colour on the page, written as `#rrggbb`. */
  readonly colour?: string;
  /**
   * Picks the move of one snake. It is never asked about a snake that cannot move.
   *
   * @param routeToFood Runs A*, and gives a shortest route to the food or `undefined`.
   * @returns The cell that the head enters, or a route that starts with that cell. The page draws
   * the route, but the snake takes only its first step.
   */
  move(
    snake: ColonySnake,
    world: World,
    routeToFood: () => readonly Cell[] | undefined,
  ): Cell | readonly Cell[];
}

/** Makes a full AI of an {@link OwnAi}, by writing each of its moves down as a plan. */
export function fullAiOf(ai: OwnAi): AiFactory {
  return (world) => {
    const finder = new PathFinder(world.board.grid);
    return {
      plan(snake, observer) {
        if (!world.board.canMove(snake)) return STUCK_PLAN;
        let search: Search | undefined;
        const answer = ai.move(snake, world, () => {
          search ??= searchForFood(world, finder, snake, observer);
          return search.route;
        });
        const route = routeFrom(world, snake, [answer].flat());
        const purpose = route.at(-1) === world.food ? 'hunting' : 'none';
        const plan = planAlong(world, snake, route, purpose, { kind: 'own ai' });
        return { ...plan, explored: search?.explored ?? NO_CELLS };
      },
    };
  };
}

/**
 * The cells that an AI answered with, as far as each is next to the one before.
 *
 * @throws BrokenRule if not even the first is next to the snake's head.
 */
function routeFrom({ board, tick }: World, snake: ColonySnake, cells: Cell[]): Cell[] {
  const route: Cell[] = [];
  for (const cell of cells) {
    if (!board.grid.neighbours(route.at(-1) ?? snake.head).includes(cell)) break;
    route.push(cell);
  }
  if (route.length > 0) return route;
  const deed = `must enter a cell next to its head, but its AI chose ${nameOf(board.grid, cells[0])}`;
  throw new BrokenRule({ tick: tick + 1, snake: snake.id }, deed);
}

/** Nothing checks an AI's types while it is being tried out, so its choice may be any value. */
function nameOf(grid: Grid, choice: unknown): string {
  if (typeof choice !== 'number') return JSON.stringify(choice) ?? 'nothing';
  const point = grid.pointOf(choice);
  const isOnBoard = Number.isInteger(choice) && grid.contains(...point);
  return isOnBoard ? `the cell at ${point}` : `the number ${choice}`;
}
