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
  const cell = foul?.cell ?? from;
  const crashes = cell === undefined ? [] : [{ from: from === cell ? undefined : from, cell }];
  let thought = inspection?.slide?.marks;
  if (inspection && thought?.move) thought = withOverlays(thought, inspection.plan, overlays);
  const marks: Marks = {
    ...(thought ?? (ending !== 'full' && overlaysOf(state, overlays, followed))),
    pocket: loss?.pocket,
    lastMeal: loss && player.lastMeal,
    crashes: state.fouls?.cells.map((cell) => ({ cell })) ?? crashes,
    coordinates: overlays.includes('coordinates'),
  };
  const size = { width: grid.width, height: grid.height };
  const spotlit = marks.named ?? (followed === undefined ? blamedIn(state) : [followed]);
  const focus = following.isSought && thought?.move ? focusOf(state, marks) : undefined;
  return { size, tick, snakes, food, highlights, followed, spotlit, marks, focus };
}

/** The snake that broke a rule, or those that wall in the food of a lost game. */
function blamedIn({ snakes, grid, loss, foul }: TickState): number[] | undefined {
  if (foul?.snake !== undefined) return [foul.snake];
  if (!loss?.pocket) return undefined;
  const walls = new Set(loss.pocket.flatMap((cell) => grid.neighbours(cell)));
  return snakes.filter(({ cells }) => cells.some((cell) => walls.has(cell))).map(({ id }) => id);
}

/** The overlays of the followed snake, or else of the crowd, while the board is as the tick left it. */
function overlaysOf(state: TickState, overlays: readonly Overlay[], followed?: number): Marks {
  const { plans, snakes, food } = state;
  const paths = overlays.includes('paths');
  const star = plans.at(followed ?? hunterOf(state) ?? Infinity);
  // A route to a food that has been eaten since promises nothing.
  const isCurrent = (plan: Plan): boolean =>
    plan.errand !== 'hunting' || plan.route.at(-1) === food;
  const awake = plans.filter((plan, id) => snakes[id].mood === 'awake' && isCurrent(plan));
  const others = awake.filter((plan) => plan !== star);
  const own = star && isCurrent(star) ? star : undefined;
  const crowd = followed === undefined ? others : [];
  const shown = own ? [...crowd, own] : crowd;
  const searcher = (): Plan | undefined => star ?? plans.at(searcherOf(state) ?? Infinity);
  return {
    named: followed === undefined ? undefined : [followed],
    ...(paths && { path: own?.route, otherPaths: crowd.map(({ route }) => route) }),
    ...(overlays.includes('explored') && { explored: searcher()?.explored }),
    ...(overlays.includes('tail') && {
      ghosts: own?.reason.kind === 'safe' && own.route.length > 1 ? own.reason.ghosts : [],
      waysBack: shown.map((plan) => (plan === own && paths ? plan.wayBack : wayRound(plan))),
      reserved: shown.flatMap(({ held }) => held),
      lanes: followed === undefined ? [] : others.flatMap(({ held }) => held),
    }),
  };
}

/** What the overlays add to the evidence for a move, on the board that its snake saw. */
function withOverlays(evidence: Marks, plan: Plan, overlays: readonly Overlay[]): Marks {
  return {
    ...evidence,
    ...(overlays.includes('explored') && { explored: plan.explored }),
    ...(overlays.includes('tail') && { waysBack: [plan.wayBack], reserved: plan.held }),
  };
}

/** A way back, after the route that leads to it, so that it is joined to its snake. */
function wayRound({ route, wayBack }: Plan): Trail {
  return [...route.slice(0, Math.max(0, route.lastIndexOf(wayBack[0]))), ...wayBack];
}
