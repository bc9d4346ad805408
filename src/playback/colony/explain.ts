import { isShutIn, type Plan, type Reason, type Verdict } from '../../logic/ai/strategy';
import type { Direction } from '../../logic/core/grid';
import { counted } from '../../logic/core/numbers';
import type { Inspection } from './inspection';
import { refuses, type TickState } from './tick-state';

const WAYS: Record<Direction, string> = { U: 'up', R: 'right', D: 'down', L: 'left' };

/** Each completes "Snake 1 went up …". */
const PURPOSES: Record<Exclude<Reason, 'stuck' | 'asleep'>, string> = {
  hunting: 'toward the food',
  'giving way': 'to clear a spot that another snake needs',
  ranging: 'to be well placed for the next food',
  'following its tail': 'to keep its own tail in reach',
  'seeking room': 'where there is most room',
  nesting: 'on its way to the nest',
  recorded: 'as the trace says, which holds no plans',
};

/** Why a snake made its last move, in a sentence or two. */
export function explainMove(state: TickState, id: number): string {
  const plan = state.plans.at(id);
  const deed = plan ? deedOf(plan) + asides(state, id, plan) : 'has not had a turn yet.';
  return `Snake ${id + 1} ${deed}`;
}

/** Where a search stands. */
export function explainSearch({ step, length, search, before }: Inspection): string {
  const node = search?.closed.at(-1);
  if (!search || !before || !node) return 'Replaying the tick up to this snake’s turn…';
  const { cell, g, h } = node;
  return (
    `Expansion ${step} of ${length}: cell ${before.grid.pointOf(cell).join()}, with ` +
    `${search.open.length} open and ${step} closed. ${g} so far + ${h} to go = ${g + h}.` +
    (step < length ? '' : h === 0 ? ' That is the food.' : ' The search ends without a route.')
  );
}

function deedOf(plan: Plan): string {
  const { move, reason, verdict, explored, route } = plan;
  if (reason === 'asleep') return 'is coiled up in the nest, out of the others’ way.';
  if (move === undefined || reason === 'stuck') return 'is stuck: every way is blocked.';
  if (verdict && refuses(plan)) {
    return `refused ${routeOf(verdict.route)} and went ${WAYS[move]}: ${objection(verdict)}.`;
  }
  if (verdict?.refusal) {
    return `is so hungry that it gambles on ${routeOf(route)}, though ${objection(verdict)}.`;
  }
  if (verdict) return `took ${routeOf(verdict.route)} to the food: ${approval(verdict)}.`;
  const went = `went ${WAYS[move]} ${PURPOSES[reason]}`;
  if (reason === 'hunting' && explored.length > 0 && route.length === 1) {
    return `went ${WAYS[move]} and ate, with no check of what comes after.`;
  }
  if (explored.length === 0) return `${went}.`;
  if (reason !== 'hunting') return `found no route, so it ${went}.`;
  return `${went}, on ${routeOf(route)} with no check of what comes after.`;
}

function routeOf({ length }: readonly unknown[]): string {
  return `${/^(8\d*|11|18)$/.test(String(length)) ? 'an' : 'a'} ${length}-move route`;
}

function objection({ refusal, ghosts }: Verdict): string {
  if (refusal === 'reserved') return 'another snake has reserved part of it';
  const trapped = ghosts.findIndex(({ wayBack }) => wayBack.length === 0);
  if (trapped < 0) return 'coming to the food another way is safer';
  const fate = isShutIn(ghosts[trapped])
    ? 'would be shut in, with no way to its tail'
    : 'would have no short way back to its tail';
  if (trapped > 0) return `the meal would divide it, and the newborn ${fate}`;
  return `after the ${refusal === 'meal' ? 'meal' : 'first step'} its head ${fate}`;
}

function approval({ route, ghosts }: Verdict): string {
  if (ghosts.some(({ wayBack }) => wayBack.length === 0)) {
    return 'so few cells are left that the snakes play them out as a team';
  }
  if (ghosts.length > 1) return 'the meal divides it, and both halves can reach their tails';
  const isAfterMeal = ghosts.at(0)?.body[0] === route.at(-1);
  return `after ${isAfterMeal ? 'the meal' : 'this step'} it can still reach its tail`;
}

/** What would otherwise look wrong on the board: a bend round empty cells, or a route to nothing. */
function asides({ snakes, grid, food }: TickState, id: number, plan: Plan): string {
  const route = plan.verdict?.route ?? plan.route;
  const goal = route[route.length - 1];
  const [head, neck] = snakes[id].cells;
  const avoided = route.length > grid.distance(neck, goal) ? (plan.avoided?.length ?? 0) : 0;
  const isEaten = (plan.verdict || plan.reason === 'hunting') && goal !== food && goal !== head;
  return (
    (avoided > 0 ? ` The route goes round ${counted(avoided, 'reserved square')}.` : '') +
    (isEaten ? ' Another snake has eaten that food since.' : '')
  );
}
