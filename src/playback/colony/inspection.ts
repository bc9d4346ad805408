import { PathFinder } from '../../logic/ai/path-finder';
import type { Check } from '../../logic/ai/strategy';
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
    game.observeNextTurn(this.search);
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
    this.goTo((this.isBlind ? this.blind : this.search).expansions.length);
  }

  private get phases(): Phase[] {
    const { before, after, id } = this;
    if (!before) return [];
    const plan = after.plans[id];
    const { reason } = plan;
    const { cells } = before.snakes[id];
    const record = this.isBlind ? this.blind : this.search;
    const search: Phase = [
      record.expansions.length,
      (step) => this.expansion(record, step, before),
    ];
    const marks = {
      ...evidenceOf(id, plan, cells[0]),
      move: [cells[0], ...plan.route.slice(0, 1)],
    };
    const verdict: Phase = [1, () => ({ message: explainMove(id, plan), marks })];
    if (this.isBlind) return [search];
    if (!('ghosts' in reason) || reason.ghosts.length === 0) return [search, verdict];
    return [
      search,
      walk(cells, reason),
      ...reason.ghosts.map((_, at) => lookBack(reason, at)),
      verdict,
    ];
  }

  private expansion(record: SearchRecord, step: number, { grid, snakes }: TickState): Slide {
    const search = record.after(step);
    const { cell, g, h } = record.expansions[step - 1];
    const isLast = step === record.expansions.length;
    const ties = record.after(step - 1).open.filter((node) => node.g + node.h === g + h).length - 1;
    const [informed, blind] = [this.search, this.blind].map(({ expansions }) => expansions.length);
    const sentences = [
      `Expansion ${step}: cell ${grid.pointOf(cell).join()}, with ${g} so far`,
      this.isBlind
        ? ' and no estimate, so the search spreads evenly.'
        : ` + ${h} to go = ${g + h}, the least of the open cells.`,
      !this.isBlind &&
        ties > 0 &&
        ` It ties with ${counted(ties, 'other')}, and the newest goes first.`,
      g > 0 &&
        snakes[this.id].cells.includes(cell) &&
        ` Its own body lies here, but will have left by move ${g}.`,
      isLast && (h === 0 ? ' That is the food.' : ' The search ends without a route.'),
    ];
    const title = `${counted(informed, 'expansion')}, or ${blind}${blind === MOST_BLIND ? '+' : ''} with no estimate`;
    const marks = { search, lanes: this.after.plans[this.id].avoided };
    return { message: { title, text: sentences.filter(Boolean).join('') }, marks };
  }
}

/** The ghost's walk along the route, as far as the check goes. */
function walk(body: readonly Cell[], { route, after, ghosts }: Check): Phase {
  const moves = after === 'meal' ? route.length : 1;
  const meal =
    ghosts.length > 1
      ? 'It eats, reaches eight cells and divides.'
      : 'It eats, and grows by a cell.';
  const arrival =
    after === 'meal' ? meal : 'The food is far off, so only this first step is checked.';
  const slide = (move: number): Slide => {
    const walked = route.slice(0, move).reverse().concat(body).slice(0, body.length);
    const bodies = move < moves ? [walked] : ghosts.map((ghost) => ghost.body);
    const text = `A ghost of the snake tries the route: move ${move} of ${route.length}.`;
    return {
      message: { title: 'The tail check', text: move < moves ? text : `${text} ${arrival}` },
      marks: { path: route.slice(move - 1), ghosts: bodies.map((cells) => ({ body: cells })) },
    };
  };
  return [moves, slide];
}

/** The search from one ghost's head for its tail. Its first cell is that head, and is no step. */
function lookBack({ ghosts }: Check, at: number): Phase {
  const { searched, wayBack } = ghosts[at];
  const steps = Math.max(1, searched.length - 1);
  const who = at > 0 ? 'The newborn' : 'The ghost';
  const end =
    wayBack.length > 0 ? 'It arrives: there is a way back.' : 'It runs out: none is found.';
  const slide = (step: number): Slide => {
    const tried = searched.slice(1, step + 1);
    const spread = `${who} searches from its head for its tail: ${counted(tried.length, 'square')} tried.`;
    const last =
      searched.length > 0
        ? `${spread} ${end}`
        : `${who} has the way back that it reserved with this route.`;
    const shown = ghosts.map((ghost, other) =>
      other < at || (other === at && step === steps) ? ghost : { body: ghost.body },
    );
    return {
      message: { title: 'The tail check', text: step < steps ? spread : last },
      marks: { ghosts: shown, explored: tried, lanes: ghosts[at].reserved },
    };
  };
  return [steps, slide];
}
