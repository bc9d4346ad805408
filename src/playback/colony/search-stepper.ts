import { clamp } from '../../logic/core/numbers';
import type { Budget } from '../../logic/core/timeline';
import type { Notices } from '../notices';
import type { OpenSearch, Place } from '../place';
import type { Following } from './following';
import { Inspector } from './inspector';
import type { Match } from './match';
import type { Thought } from './thought';
import { searcherOf } from './tick-state';

/** The first step of the real search. */
const FIRST_STEP: OpenSearch = { step: 1, hasEstimate: true };
/** Stands for the last step of a thought whose length is not known yet. */
export const LAST_STEP: OpenSearch = { step: Number.MAX_SAFE_INTEGER, hasEstimate: true };

/**
 * Steps forward and back through the followed snake's search. The other boards show that snake's
 * turn without its search.
 */
export class SearchStepper {
  /** One for each board. */
  readonly inspectors: readonly Inspector[];

  constructor(
    private readonly match: Match,
    private readonly following: Following,
    private readonly place: Place,
    private readonly notices: Notices,
  ) {
    this.inspectors = match.players.map((player) => new Inspector(player));
  }

  /** How far the viewer has stepped, while a search is open. */
  get search(): OpenSearch | undefined {
    return this.place.search;
  }

  /** The thought that is being stepped through, once it has been replayed. */
  get thought(): Thought | undefined {
    return this.search && this.inspectors[this.following.board].thought;
  }

  /** Whether a turn is still being replayed. */
  get isBusy(): boolean {
    return this.inspectors.some(({ isBusy }) => isBusy);
  }

  /** Brings every board's inspector up to date, as far as the budget allows. */
  update(spent: Budget): void {
    const { place, following, match } = this;
    const hasArrived = match.clock.tick === place.tick;
    this.inspectors.forEach((inspector, board) => {
      const search = hasArrived && board === following.board ? place.search : undefined;
      inspector.update({ ...place, search }, spent);
    });
    const { search, thought } = this;
    if (search && thought && search.step > thought.length) this.goTo(thought.length);
  }

  /** Pauses and opens the search of the followed snake, or else of one that made a search. */
  open(search = FIRST_STEP): void {
    const { match, following } = this;
    match.clock.pause();
    match.clock.afterwards(() => {
      // The viewer may have played on while the tick was on its way.
      if (!match.clock.isPaused) return;
      const { state } = following.player;
      const id = following.subject ?? searcherOf(state) ?? 0;
      if (id !== following.id) following.follow(id);
      const hasSearched = id < state.plans.length && state.plans[id].explored.length > 0;
      this.place.search = hasSearched ? search : undefined;
      if (!hasSearched) this.notices.tell(`Snake ${id + 1} did not search in this tick.`);
    });
  }

  /** Closes the search. The snake is still followed. */
  close(): void {
    this.place.search = undefined;
  }

  /** Shows a step of the open search, counted from 1. */
  goTo(step: number): void {
    const { search, thought } = this;
    if (search) this.place.search = { ...search, step: clamp(step, 1, thought?.length ?? step) };
  }

  /** Moves one step through the open search, or opens it. */
  step(direction: 1 | -1): void {
    this.match.clock.afterwards(() => {
      if (this.search) this.goTo(this.search.step + direction);
      else this.open();
    });
  }

  /** Whether a search is open and has another step in this direction. */
  canStep(direction: 1 | -1): boolean {
    const { search, thought } = this;
    if (!search) return false;
    if (direction < 0) return search.step > 1;
    return !thought || search.step < thought.length;
  }

  /** Swaps the search for the same one with no estimate, or back, and shows it whole. */
  toggleEstimate(): void {
    const { search } = this;
    const { inspection } = this.inspectors[this.following.board];
    if (!search || !inspection?.before) return;
    const hasEstimate = !search.hasEstimate;
    const { expansions } = hasEstimate ? inspection.search : inspection.blindSearch;
    this.place.search = { step: expansions.length, hasEstimate };
  }
}
