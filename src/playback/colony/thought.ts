import type { Check } from '../../logic/ai/plan';
import { DIVISION_SIZE } from '../../logic/colony/world';
import type { Cell } from '../../logic/core/grid';
import { clamp, counted } from '../../logic/core/numbers';
import type { Marks, Message } from '../snapshot';
import { evidenceOf, explainMove } from './explain';
import { type Inspection, MOST_BLIND_EXPANSIONS } from './inspection';
import type { SearchRecord } from './search-record';
import type { TickState } from './tick-state';

/** What is said and drawn at one step of a snake's thought. */
export interface Slide {
  readonly message: Message;
  readonly marks: Marks;
}

/** A part of a thought. */
interface Phase {
  readonly steps: number;
  /** `step` counts from 1. */
  slideAt(step: number): Slide;
}

const CHECK_TITLE = 'The tail check';

/** The slides that explain one move: the search, the tail check and the decision. */
export class Thought {
  private readonly phases: readonly Phase[];

  /** With no estimate the thought has only that search, since the snake never acted on it. */
  constructor(inspection: Inspection, before: TickState, hasEstimate: boolean) {
    const { plan, id } = inspection;
    const body = before.snakes[id].cells;
    const search = searchPhase(inspection, body, hasEstimate);
    const check = 'ghosts' in plan.reason ? checkPhases(body, plan.reason) : [];
    const verdict = { steps: 1, slideAt: () => verdictOf(inspection, before) };
    this.phases = hasEstimate ? [search, ...check, verdict] : [search];
  }

  /** The number of steps. */
  get length(): number {
    return this.phases.reduce((sum, { steps }) => sum + steps, 0);
  }

  /** What is said and drawn at a step, counted from 1. */
  slideAt(step: number): Slide {
    let left = clamp(step, 1, this.length);
    let phase = 0;
    while (left > this.phases[phase].steps) {
      left -= this.phases[phase].steps;
      phase++;
    }
    return this.phases[phase].slideAt(left);
  }
}

/** The reason for a snake's move, with its evidence on the board that the snake saw. */
export function verdictOf({ id, plan }: Inspection, before: TickState): Slide {
  const [head] = before.snakes[id].cells;
  const move = [head, ...plan.route.slice(0, 1)];
  return { message: explainMove(id, plan), marks: { ...evidenceOf(id, plan, head), move } };
}

/** A step for each cell that A* expanded. */
function searchPhase(inspection: Inspection, body: readonly Cell[], hasEstimate: boolean): Phase {
  const { search, blindSearch, after, plan } = inspection;
  const shown = hasEstimate ? search : blindSearch;
  const blindCount = blindSearch.expansions.length;
  const orMore = blindCount === MOST_BLIND_EXPANSIONS ? '+' : '';
  const title = `${counted(search.expansions.length, 'expansion')}, or ${blindCount}${orMore} with no estimate`;

  function slideAt(step: number): Slide {
    const { cell, g, h } = shown.expansions[step - 1];
    const start = `Expansion ${step}: cell ${after.grid.pointOf(cell).join()}, with ${g} so far`;
    const sentences = [
      hasEstimate
        ? `${start} ${choiceAt(shown, step)}`
        : `${start} and no estimate, so the search spreads evenly.`,
    ];
    if (body.includes(cell, 1)) {
      sentences.push(`Its own body lies here, but will have left by move ${g}.`);
    }
    if (h === 0) sentences.push('That is the food.');
    else if (step === shown.expansions.length) sentences.push('The search ends without a route.');
    const marks = { search: shown.after(step), reservedByOthers: plan.avoided };
    return { message: { title, text: sentences.join(' ') }, marks };
  }
  return { steps: shown.expansions.length, slideAt };
}

/** Why A* expanded this cell and no other. */
function choiceAt(search: SearchRecord, step: number): string {
  const { g, h } = search.expansions[step - 1];
  const ties = search.after(step - 1).open.filter((node) => node.g + node.h === g + h).length - 1;
  const sum = `+ ${h} to go = ${g + h}, the least of the open cells.`;
  return ties > 0 ? `${sum} It ties with ${ties} more, and the newest goes first.` : sum;
}

function checkPhases(body: readonly Cell[], check: Check): Phase[] {
  if (check.ghosts.length === 0) return [];
  return [walkPhase(body, check), ...check.ghosts.map((_, index) => wayBackPhase(check, index))];
}

/** The ghost's walk along the route, as far as the check goes. */
function walkPhase(body: readonly Cell[], { route, after, ghosts }: Check): Phase {
  const steps = after === 'meal' ? route.length : 1;
  const growth = ghosts.length > 1 ? `at ${DIVISION_SIZE} cells divides` : 'grows by a cell';
  const ending =
    after === 'meal'
      ? `It eats, and ${growth}.`
      : 'The food is far off, so only this first step is checked.';

  function slideAt(move: number): Slide {
    const text = `A ghost of the snake tries the route: move ${move} of ${route.length}.`;
    const path = route.slice(move - 1);
    if (move === steps) {
      const marks = { path, ghosts: ghosts.map((ghost) => ({ body: ghost.body })) };
      return { message: { title: CHECK_TITLE, text: `${text} ${ending}` }, marks };
    }
    const walked = route.slice(0, move).reverse().concat(body).slice(0, body.length);
    return { message: { title: CHECK_TITLE, text }, marks: { path, ghosts: [{ body: walked }] } };
  }
  return { steps, slideAt };
}

/** The search from one ghost's head for its tail. Its first cell is that head, and is no step. */
function wayBackPhase({ ghosts }: Check, index: number): Phase {
  const { searched, wayBack, reserved } = ghosts[index];
  const steps = Math.max(1, searched.length - 1);
  const who = index > 0 ? 'The newborn' : 'The ghost';

  function textAt(step: number): string {
    if (searched.length === 0) return `${who} has the way back that it reserved with this route.`;
    const tried = Math.min(step, searched.length - 1);
    const text = `${who} searches from its head for its tail: ${tried} tried.`;
    if (step < steps) return text;
    return `${text} ${wayBack.length > 0 ? 'It arrives.' : 'It runs out.'}`;
  }

  function slideAt(step: number): Slide {
    const finished = step === steps ? index + 1 : index;
    const shown = ghosts.map((ghost, other) => (other < finished ? ghost : { body: ghost.body }));
    const marks = {
      ghosts: shown,
      explored: searched.slice(1, step + 1),
      reservedByOthers: reserved,
    };
    return { message: { title: CHECK_TITLE, text: textAt(step) }, marks };
  }
  return { steps, slideAt };
}
