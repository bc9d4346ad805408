import { PathFinder } from '../../logic/ai/path-finder';
import type { Check, Plan } from '../../logic/ai/strategy';
import type { ColonyGame } from '../../logic/colony/game';
import type { Cell } from '../../logic/core/grid';
import { clamp, counted } from '../../logic/core/numbers';
import type { Budget } from '../../logic/core/timeline';
import type { Marks, Message } from '../snapshot';
import { evidenceOf, explainMove } from './explain';
import { SearchRecord } from './search-record';
import { stateOf, type TickState } from './tick-state';

/** One step of a snake's thought. */
export interface Slide {
  readonly message: Message;
  readonly marks: Marks;
}

/** A part of the thought: how many steps it has, and each of them, from 1. */
type Phase = readonly [steps: number, slide: (step: number) => Slide];

/** A search with no estimate is given up after this many expansions. */
const MOST_BLIND = 20_000;

/** One snake's turn, played again under watch: the board as it saw it, and its thought step by step. */
export class Inspection {
  /** Older snakes have moved, and it has not. Unset until the replay has got there. */
  before: TickState | undefined;
  /** The step on show, from 1, while the thought is being stepped through. */
  step: number | undefined;
  /** Whether the search on show is the one with no estimate. */
  isBlind = false;
  private readonly blind = new SearchRecord(true);
  private readonly search = new SearchRecord(false, (...query) => {
    const options = { limit: MOST_BLIND, observer: this.blind, isBlind: true };
    new PathFinder(this.after.grid).find(...query, options);
  });

  /** `game` is a spare copy from any time before the tick, and `after` is the tick as it ended. */
  constructor(
    private readonly game: ColonyGame,
    readonly after: TickState,
    readonly id: number,
  ) {}

  get plan(): Plan {
    return this.after.plans[this.id];
  }

  /** The steps of the whole thought. */
  get length(): number {
    return this.phases.reduce((sum, [steps]) => sum + steps, 0);
  }

  /** What is said and drawn at the present step. With none, that is the verdict. */
  get slide(): Slide | undefined {
    let step = this.step ?? this.length;
    for (const [steps, slide] of this.phases) {
      if (step <= steps) return slide(step);
      step -= steps;
    }
    return undefined;
  }

  /** Replays toward the snake's turn, which in a large colony takes many frames. */
  prepare(spent: Budget): void {
    const { game, after, id } = this;
    if (this.before || !game.advanceToTurn(after.tick, id, spent)) return;
    game.planNextTurn(this.search);
    const still = stateOf(game, []);
    const snakes = still.snakes.map((snake) => ({ ...snake, mood: after.snakes[snake.id].mood }));
    this.before = { ...still, snakes };
    if (this.step) this.goTo(this.step);
  }

  goTo(step: number): void {
    this.step = clamp(step, 1, this.before ? this.length : Infinity);
  }

  /** Swaps the search for the same with no estimate, or back, and shows it whole. */
  toggleEstimate(): void {
    this.isBlind = !this.isBlind;
    this.goTo(this.shown.expansions.length);
  }

  private get phases(): Phase[] {
    const { before, plan, id, isBlind } = this;
    if (!before) return [];
    const [{ reason, route }, { cells }] = [plan, before.snakes[id]];
    const search: Phase = [this.shown.expansions.length, (step) => this.expansion(step, cells)];
    const marks = { ...evidenceOf(id, plan, cells[0]), move: [cells[0], ...route.slice(0, 1)] };
    const verdict: Phase = [1, () => ({ message: explainMove(id, plan), marks })];
    if (isBlind) return [search];
    if (!('ghosts' in reason) || reason.ghosts.length === 0) return [search, verdict];
    const searches = reason.ghosts.map((_, at) => lookBack(reason, at));
    return [search, walk(cells, reason), ...searches, verdict];
  }

  private get shown(): SearchRecord {
    return this.isBlind ? this.blind : this.search;
  }

  private expansion(step: number, body: readonly Cell[]): Slide {
    const { shown, after, isBlind } = this;
    const { cell, g, h } = shown.expansions[step - 1];
    const ties = shown.after(step - 1).open.filter((node) => node.g + node.h === g + h).length - 1;
    const [informed, blind] = [this.search, this.blind].map(({ expansions }) => expansions.length);
    const title = `${counted(informed, 'expansion')}, or ${blind}${blind === MOST_BLIND ? '+' : ''} with no estimate`;
    let text = `Expansion ${step}: cell ${after.grid.pointOf(cell).join()}, with ${g} so far`;
    if (isBlind) text += ' and no estimate, so the search spreads evenly.';
    else text += ` + ${h} to go = ${g + h}, the least of the open cells.`;
    if (!isBlind && ties > 0) text += ` It ties with ${ties} more, and the newest goes first.`;
    if (body.includes(cell, 1)) text += ` Its own body lies here, but will have left by move ${g}.`;
    if (h === 0) text += ' That is the food.';
    else if (step === shown.expansions.length) text += ' The search ends without a route.';
    const marks = { search: shown.after(step), lanes: this.plan.avoided };
    return { message: { title, text }, marks };
  }
}

/** The ghost's walk along the route, as far as the check goes. */
function walk(body: readonly Cell[], { route, after, ghosts }: Check): Phase {
  const moves = after === 'meal' ? route.length : 1;
  const meal = `It eats, and ${ghosts.length > 1 ? 'at eight cells divides' : 'grows by a cell'}.`;
  const end = after === 'meal' ? meal : 'The food is far off, so only this first step is checked.';
  const slide = (move: number): Slide => {
    const walked = route.slice(0, move).reverse().concat(body).slice(0, body.length);
    const bodies = move < moves ? [walked] : ghosts.map((ghost) => ghost.body);
    const text = `A ghost of the snake tries the route: move ${move} of ${route.length}.`;
    return {
      message: { title: 'The tail check', text: move < moves ? text : `${text} ${end}` },
      marks: { path: route.slice(move - 1), ghosts: bodies.map((cells) => ({ body: cells })) },
    };
  };
  return [moves, slide];
}

/** The search from one ghost's head for its tail. Its first cell is that head, and is no step. */
function lookBack({ ghosts }: Check, at: number): Phase {
  const { searched, wayBack, reserved } = ghosts[at];
  const steps = Math.max(1, searched.length - 1);
  const who = at > 0 ? 'The newborn' : 'The ghost';
  const slide = (step: number): Slide => {
    const explored = searched.slice(1, step + 1);
    let text = `${who} searches from its head for its tail: ${explored.length} tried.`;
    if (step === steps) text += wayBack.length > 0 ? ' It arrives.' : ' It runs out.';
    if (searched.length === 0) text = `${who} has the way back that it reserved with this route.`;
    const done = step === steps ? at + 1 : at;
    const shown = ghosts.map((ghost, other) => (other < done ? ghost : { body: ghost.body }));
    const marks = { ghosts: shown, explored, lanes: reserved };
    return { message: { title: 'The tail check', text }, marks };
  };
  return [steps, slide];
}
