import type { Check, Purpose, Objection, Plan } from '../../logic/ai/plan';
import type { Cell, Direction } from '../../logic/core/grid';
import { counted, measured } from '../../logic/core/numbers';
import type { Marks, Message } from '../snapshot';

const WAYS: Record<Direction, string> = { U: 'up', R: 'right', D: 'down', L: 'left' };

/** Each completes "Snake 1 went up". */
const PURPOSE_WORDS: Record<Purpose, string> = {
  hunting: ' on its way to the food',
  'giving way': ' to let another snake by',
  roaming: ' to be well placed for the next food',
  'following its tail': ', which keeps its tail in reach',
  'seeking space': ' to find more space',
  'doing least harm': ', which cuts the fewest snakes off from their tails',
  nesting: ' on its way to the nest',
  none: '',
};

/** Why a snake made its move, in a sentence or two. A newborn has no plan, nor has a log. */
export function explainMove(id: number, plan: Plan | undefined, isLog = false): Message {
  const lack = isLog ? 'is followed. A log does not say why it moves.' : 'has not had a turn yet.';
  const text = `Snake ${id + 1} ${plan ? deedOf(plan) : lack}`;
  return { text, tone: plan && 'objection' in plan.reason ? 'alarm' : undefined };
}

/** What that sentence speaks of, for a snake whose head was on `head` when it decided. */
export function evidenceOf(id: number, plan: Plan, head: Cell): Marks {
  const { reason, purpose, route, wayBack, explored, avoided, unsafe } = plan;
  const marks: Marks = {
    named: [id],
    path: [head, ...route],
    waysBack: purpose === 'following its tail' ? [wayBack] : [],
    reservedByOthers: avoided,
    unsafe,
  };
  switch (reason.kind) {
    case 'outrun':
      return { ...marks, named: [id, ...reason.nearer] };
    case 'no route':
      return { ...marks, explored };
    case 'safe':
      return { ...marks, ghosts: reason.ghosts };
    case 'refused':
    case 'same step':
    case 'gamble': {
      const refused = reason.kind === 'gamble' ? undefined : [head, ...reason.route];
      return withObjection({ ...marks, refused, ghosts: reason.ghosts }, reason.objection);
    }
    default:
      return marks;
  }
}

function withObjection(marks: Marks, objection: Objection): Marks {
  const { reservedByOthers = [], named = [] } = marks;
  switch (objection.kind) {
    case 'reserved':
      return {
        ...marks,
        blocked: objection.cells,
        reservedByOthers: [...reservedByOthers, ...objection.cells],
      };
    case 'no way back':
      return {
        ...marks,
        reservedByOthers: [...reservedByOthers, ...(objection.ghost.reserved ?? [])],
      };
    case 'cuts off':
      return { ...marks, cut: objection.wayBack, named: [...named, objection.neighbour] };
  }
}

function deedOf({ move, purpose, reason, route, explored, unsafe }: Plan): string {
  const went = `went ${move && WAYS[move]}`;
  const then = `${unsafe ? 'No move was safe, so it' : 'It'} ${went}`;
  const instead = `${then}${PURPOSE_WORDS[purpose]}.`;
  switch (reason.kind) {
    case 'stuck':
      return 'is stuck: every way is blocked.';
    case 'asleep':
      return 'is asleep in the nest, out of the others’ way.';
    case 'recorded':
      return `${move ? went : 'stood still'}, as the trace says.`;
    case 'own ai':
      return `${went}${PURPOSE_WORDS[purpose]}, as its AI chose.`;
    case 'greedy':
      return `${went}, as no other move ends nearer the food. It looks no further.`;
    case 'not hunting':
      return `is not hunting this food. ${instead}`;
    case 'endgame':
      return `${went}${PURPOSE_WORDS[purpose]}: so few cells are left that the snakes search their moves as a team.`;
    case 'sure win':
      return `${went}${PURPOSE_WORDS[purpose]}. From here the board is sure to fill, wherever the food falls.`;
    case 'outrun':
      return `leaves the food to snakes ${reason.nearer.map((id) => id + 1).join(' and ')}, which are nearer to it. ${instead}`;
    case 'no route':
      return `found no route to the food in ${counted(explored.length, 'expansion')}. ${instead}`;
    case 'unchecked':
      return `took ${routeOf(route)}, with no check of what comes after.`;
    case 'famine':
      return `took ${routeOf(route)} with no check, as no snake has eaten for ${reason.hunger} ticks.`;
    case 'safe':
      return `took ${routeOf(route)}: ${approval(reason)}.`;
    case 'refused':
      return `refused ${routeOf(reason.route)}: ${complaint(reason, reason.objection)}. ${instead}`;
    case 'same step':
      return `found ${routeOf(reason.route)}, but ${complaint(reason, reason.objection)}. ${instead.replace(went, `still ${went}`)}`;
    case 'gamble':
      return `is so hungry that it gambles on ${routeOf(route)}, though ${complaint(reason, reason.objection)}.`;
  }
}

function routeOf({ length }: readonly Cell[]): string {
  return `${measured(length, 'move')} route to the food`;
}

function approval({ after, ghosts }: Check): string {
  if (ghosts.length > 1) return 'the meal divides it, and both halves can reach their tails';
  return `after ${after === 'meal' ? 'the meal' : 'this step'} it can still reach its tail`;
}

function complaint({ after, ghosts }: Check, objection: Objection): string {
  switch (objection.kind) {
    case 'reserved':
      return 'another snake has reserved part of it';
    case 'cuts off':
      return `the route and its own way back would leave snake ${objection.neighbour + 1} no way to its tail within ${objection.within} moves`;
    case 'no way back': {
      const { ghost, within } = objection;
      const head = `after the ${after === 'meal' ? 'meal' : 'first step'} its head`;
      const who = ghost === ghosts[0] ? head : 'the meal would divide it, and the newborn';
      const way = within ? `way to its tail within ${within} moves` : 'short loop back to its tail';
      if (!ghost.pocket) return `${who} would find no ${way}`;
      const pocket =
        ghost.pocket.length > 0 ? ` ${measured(ghost.pocket.length, 'cell')} pocket` : '';
      return `${who} would be shut in${pocket}${ghost.reserved?.length ? ', with reserved cells as walls' : ''}`;
    }
  }
}
