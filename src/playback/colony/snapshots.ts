import type { Plan } from '../../logic/ai/strategy';
import type { Overlay } from '../../logic/settings';
import type { Marks, Snapshot, Trail } from '../snapshot';
import type { Following } from './following';
import { focusOf } from './framing';
import type { Player } from './player';
import { hunterOf, searcherOf, type TickState } from './tick-state';

/** A player's tick as the view draws it, with the marks that the viewer asked for. */
export function snapshotOf(
  player: Player,
  following: Following,
  overlays: readonly Overlay[],
): Snapshot {
  const inspection = following.inspectionOf(player);
  const state = inspection?.before ?? player.state;
  const { grid, tick, snakes, food, highlights, ending, foul, loss } = state;
  const followed = snakes.at(following.id ?? Infinity)?.id;
  const from = snakes.at(foul?.snake ?? Infinity)?.cells[0];
  const [cell = foul?.cell ?? from, ...faults] = state.fouls?.cells ?? [];
  const thought = inspection?.slide?.marks;
  const plans = ending === 'full' ? {} : planMarks(player.state, overlays, followed, thought);
  const marks: Marks = {
    ...(thought && !thought.move ? thought : plans),
    pocket: loss?.pocket,
    lastMeal: loss && player.lastMeal,
    crash: cell === undefined ? undefined : { from: from === cell ? undefined : from, cell },
    faults,
    coordinates: overlays.includes('coordinates'),
  };
  const size = { width: grid.width, height: grid.height };
  const spotlit = marks.named ?? spotlitIn(state, followed);
  const focus = following.isSought && thought?.move ? focusOf(state, marks) : undefined;
  return { size, tick, snakes, food, highlights, followed, spotlit, marks, focus };
}

/** The followed snake, or the one that broke a rule, or those that wall in the food of a lost game. */
function spotlitIn(
  { snakes, grid, loss, foul }: TickState,
  followed?: number,
): number[] | undefined {
  const one = followed ?? foul?.snake;
  if (one !== undefined) return [one];
  if (!loss?.pocket) return undefined;
  const walls = new Set(loss.pocket.flatMap((cell) => grid.neighbours(cell)));
  return snakes.filter(({ cells }) => cells.some((cell) => walls.has(cell))).map(({ id }) => id);
}

/** The overlays, and over them the `evidence` for the followed snake's move if its turn is on show. */
function planMarks(
  state: TickState,
  overlays: readonly Overlay[],
  followed?: number,
  evidence?: Marks,
): Marks {
  const { plans, snakes, food } = state;
  const [paths, tail] = [overlays.includes('paths'), overlays.includes('tail')];
  const star = plans.at(followed ?? hunterOf(state) ?? Infinity);
  // A route to a food that has been eaten since promises nothing.
  const isCurrent = ({ errand, route }: Plan): boolean =>
    errand !== 'hunting' || route.at(-1) === food;
  const others = plans.filter(
    (plan, id) => plan !== star && snakes[id].mood === 'awake' && isCurrent(plan),
  );
  const crowd = followed === undefined ? others : [];
  const own = star && (evidence || isCurrent(star)) ? star : undefined;
  const shown = own ? [...crowd, own] : crowd;
  const ghosts =
    own?.reason.kind === 'safe' && own.route.length > 1 ? own.reason.ghosts : undefined;
  const held =
    tail && followed !== undefined && !evidence ? others.flatMap((plan) => plan.held) : [];
  return {
    ...(paths && { path: own?.route, otherPaths: crowd.map(({ route }) => route) }),
    ...(overlays.includes('explored') && {
      explored: (star ?? plans.at(searcherOf(state) ?? Infinity))?.explored,
    }),
    ...(followed !== undefined && { named: [followed], lanes: held }),
    ...evidence,
    ...(tail && {
      ghosts: evidence ? evidence.ghosts : ghosts,
      waysBack: shown.map((plan) =>
        wayRound(plan, plan === own && (paths || evidence !== undefined)),
      ),
      reserved: shown.flatMap((plan) => plan.held),
    }),
  };
}

/** A way back, after the route that leads to it unless that is drawn already. */
function wayRound({ route, wayBack }: Plan, isRouteDrawn: boolean): Trail {
  return isRouteDrawn
    ? wayBack
    : [...route.slice(0, Math.max(0, route.lastIndexOf(wayBack[0]))), ...wayBack];
}
