import { isShutIn, type Plan } from '../../logic/ai/strategy';
import type { Overlay } from '../../logic/settings';
import type { Marks, Snapshot } from '../snapshot';
import type { Following } from './following';
import type { Player } from './player';
import { bestOf, hunterOf, refuses, type TickState } from './tick-state';

/** A player's tick as the view draws it, with the marks that the viewer asked for. */
export function snapshotOf(
  player: Player,
  following: Following,
  overlays: readonly Overlay[],
): Snapshot {
  const inspection = player === following.player ? following.inspection : undefined;
  const state = inspection?.before ?? player.state;
  const { grid, tick, snakes, food, highlights, ending, foul, pocket } = state;
  const followed = snakes.at(following.id ?? Infinity)?.id;
  const from = snakes.at(foul?.snake ?? Infinity)?.cells[0];
  const cell = foul?.cell ?? from;
  const marks: Marks = {
    ...(ending !== 'full' && planMarks(state, overlays, followed)),
    ...(inspection?.before && {
      ...(inspection.step === inspection.length && verdictMarks(player.state, followed)),
      eatenFood: undefined,
      lanes: player.state.plans.at(followed ?? 0)?.avoided,
      search: inspection.search,
    }),
    pocket,
    lastMeal: ending === 'starved' || ending === 'gridlock' ? player.lastMeal : undefined,
    crash: cell === undefined ? undefined : { from: from === cell ? undefined : from, cell },
    coordinates: overlays.includes('coordinates'),
  };
  const size = { width: grid.width, height: grid.height };
  const spotlit = spotlitIn(state, followed);
  return { size, tick, snakes, food, highlights, followed, spotlit, marks };
}

/** The snake whose tail check is drawn when none is followed: the nearest to the food that made one. */
export function checkerOf(state: TickState): number | undefined {
  return bestOf(state, ({ verdict }) => {
    return verdict?.route.at(-1) === state.food && verdict.route.length;
  });
}

/** The route that a snake refused, and the ghosts that passed or failed the check. */
function verdictMarks({ snakes, plans, food }: TickState, id: number | undefined): Marks {
  const verdict = id === undefined ? undefined : plans.at(id)?.verdict;
  if (id === undefined || !verdict) return {};
  const { route, ghosts } = verdict;
  const [head, neck] = snakes[id].cells;
  const goal = route[route.length - 1];
  // A snake that has eaten is its own ghost.
  if (goal === head) return {};
  return {
    ghosts: ghosts.map((ghost) => ({
      ...ghost,
      pocket: isShutIn(ghost) ? ghost.pocket : undefined,
    })),
    refused: refuses(plans[id]) ? [neck, ...route] : undefined,
    eatenFood: goal === food ? undefined : goal,
  };
}

/** The followed snake, or the one that broke a rule, or those that wall in the food of a lost game. */
function spotlitIn(
  { snakes, grid, pocket, foul }: TickState,
  followed?: number,
): number[] | undefined {
  const one = followed ?? foul?.snake;
  if (one !== undefined) return [one];
  if (pocket.length === 0) return undefined;
  const walls = new Set(pocket.flatMap((cell) => grid.neighbours(cell)));
  return snakes.filter(({ cells }) => cells.some((cell) => walls.has(cell))).map(({ id }) => id);
}

function planMarks(state: TickState, overlays: readonly Overlay[], followed?: number): Marks {
  const [paths, tail] = [overlays.includes('paths'), overlays.includes('tail')];
  const star = followed ?? hunterOf(state);
  const plan = star === undefined ? undefined : state.plans.at(star);
  const others = state.plans.filter((_, id) => id !== star && state.snakes[id].mood === 'awake');
  const shown = [...(followed === undefined ? others : []), ...(plan ? [plan] : [])];
  const isStale = ({ reason, route }: Plan): boolean =>
    reason === 'hunting' && route.at(-1) !== state.food;
  const searcher = plan ?? state.plans.at(checkerOf(state) ?? Infinity);
  return {
    ...(paths && {
      path: plan?.route,
      eatenFood: plan && isStale(plan) && plan.route.length > 1 ? plan.route.at(-1) : undefined,
      otherPaths: shown
        .filter((other) => other !== plan && !isStale(other))
        .map(({ route }) => route),
    }),
    ...(tail && {
      tailRoutes: shown.map(({ tailRoute }) => tailRoute),
      reserved: shown.flatMap(({ held }) => held),
    }),
    ...(overlays.includes('explored') && { explored: searcher?.explored }),
    ...(followed === undefined
      ? tail && verdictMarks(state, checkerOf(state))
      : (paths || tail) && {
          ...verdictMarks(state, followed),
          lanes: [
            ...new Set([
              ...(plan?.avoided ?? []),
              ...(tail ? others.flatMap(({ held }) => held) : []),
            ]),
          ],
        }),
  };
}
