import type { Traits } from '../../logic/ai/ai-list';
import type { Plan } from '../../logic/ai/plan';
import type { Overlay } from '../../logic/settings';
import type { Marks, PlannedPath, Trail } from '../snapshot';
import type { Player } from './player';
import { huntsTheFood, leaderOf, searcherOf, type TickState } from './tick-state';

/** How an overlay of the Colony is switched, and what it adds to a board. */
interface OverlayRule {
  readonly key: string;
  readonly label: string;
  /** Whether it draws plans, which a recording does not have. */
  readonly needsPlans?: boolean;
  /** What an AI must do for it to draw anything, and what to say of one that does not. */
  readonly needs?: { readonly deed: Traits['does'][number]; readonly otherwise: string };
  /** Its marks on a board as a tick left it. `followed` is the id of a snake on that board. */
  marks(state: TickState, followed: number | undefined): Marks;
  /** What it adds to the evidence for one snake's move, on the board as that snake saw it. */
  evidence?(plan: Plan): Marks;
}

/** Every overlay of the Colony. */
export const OVERLAY_RULES: Record<Overlay, OverlayRule> = {
  paths: {
    key: 'P',
    label: 'Planned paths',
    needsPlans: true,
    marks: (state) => ({ plans: plannedPaths(state) }),
  },
  tail: {
    key: 'T',
    label: 'The tail check, and reserved cells',
    needsPlans: true,
    needs: { deed: 'check', otherwise: 'never checks its tail' },
    marks: tailMarks,
    evidence: (plan) => ({ waysBack: [plan.wayBack], reserved: plan.reserved }),
  },
  explored: {
    key: 'E',
    label: 'Cells that A* explored',
    needsPlans: true,
    needs: { deed: 'search', otherwise: 'never searches for a route' },
    marks(state, followed) {
      const searcher = followed ?? leaderOf(state) ?? searcherOf(state);
      return { explored: planOf(state, searcher)?.explored };
    },
    evidence: (plan) => ({ explored: plan.explored }),
  },
  coordinates: {
    key: 'G',
    label: 'Coordinates',
    marks: () => ({ coordinates: true }),
    evidence: () => ({ coordinates: true }),
  },
};

/** Why an overlay has nothing to draw on a player's board, if that is so. */
export function whyBlank(overlay: Overlay, { name, traits }: Player): string | undefined {
  const { needs } = OVERLAY_RULES[overlay];
  return needs && !traits.does.includes(needs.deed) ? `${name} ${needs.otherwise}` : undefined;
}

function planOf({ plans }: TickState, id: number | undefined): Plan | undefined {
  return id === undefined ? undefined : plans.at(id);
}

/** The ids of the snakes that are awake and have a plan that still holds. */
function snakesWithPlans(state: TickState): number[] {
  const { plans, snakes } = state;
  return [...plans.keys()].filter(
    (id) => snakes[id].mood === 'awake' && !isStale(plans[id], state),
  );
}

/** Whether a plan leads on to a food that another snake has eaten since. */
function isStale(plan: Plan, state: TickState): boolean {
  return plan.purpose === 'hunting' && plan.route.length > 1 && !huntsTheFood(plan, state);
}

function plannedPaths(state: TickState): PlannedPath[] {
  const leader = leaderOf(state);
  return snakesWithPlans(state).map((snake): PlannedPath => {
    const plan = state.plans[snake];
    const body = state.snakes[snake].cells;
    const neck = body[1];
    if (huntsTheFood(plan, state)) {
      const role = snake === leader ? 'leading' : 'hunting';
      return { snake, neck, cells: plan.route, role, stopsShort: true };
    }
    const path = pathOfWaiting(plan);
    // The rest of a way back would be hidden under the snake's own body.
    const end = path.findIndex((cell, step) => step > 0 && body.includes(cell));
    const cells = end < 0 ? path : path.slice(0, end + 1);
    return { snake, neck, cells, role: 'waiting', stopsShort: end >= 0, room: plan.room };
  });
}

/**
 * A snake that only keeps its tail in reach shows its way back. Any other shows its route, and no
 * less than a step.
 */
function pathOfWaiting(plan: Plan): Trail {
  const { purpose, route } = plan;
  if (plan.wayBack.length === 0) return route;
  if (purpose === 'following its tail' || purpose === 'doing least harm') return wayRound(plan);
  return route.length > 1 ? route : wayRound(plan).slice(0, 2);
}

/** The ways back and reserved cells of the followed snake, or else of all that are awake. */
function tailMarks(state: TickState, followed: number | undefined): Marks {
  const current = snakesWithPlans(state);
  const isShown = (id: number): boolean => followed === undefined || id === followed;
  const shown = current.filter(isShown).map((id) => state.plans[id]);
  const others = current.filter((id) => !isShown(id)).map((id) => state.plans[id]);
  const foremost = planOf(state, followed ?? leaderOf(state));
  const reason = foremost && huntsTheFood(foremost, state) ? foremost.reason : undefined;
  return {
    ghosts: reason?.kind === 'safe' ? reason.ghosts : [],
    waysBack: shown.map(wayRound),
    reserved: shown.flatMap(({ reserved }) => reserved),
    reservedByOthers: others.flatMap(({ reserved }) => reserved),
  };
}

/** A way back, after the part of the route that leads to it, so that it is joined to its snake. */
function wayRound({ route, wayBack }: Plan): Trail {
  const leadIn = route.slice(0, Math.max(0, route.lastIndexOf(wayBack[0])));
  return [...leadIn, ...wayBack];
}
