import type { Budget } from '../../logic/core/timeline';
import type { Place } from '../place';
import { remembered } from '../remembered';
import { Inspection } from './inspection';
import type { Player } from './player';
import { type Slide, Thought, verdictOf } from './thought';

/** Keeps the followed snake's turn ready to show on one board, while the game is paused. */
export class Inspector {
  /** The turn that is on show, if there is one. */
  inspection: Inspection | undefined;
  /** Its thought, while the viewer steps through that. */
  thought: Thought | undefined;
  /** The step of the thought that is on show, or else the verdict. */
  slide: Slide | undefined;
  private readonly lastThought = remembered<Thought>();
  private readonly lastSlide = remembered<Slide>();

  constructor(private readonly player: Player) {}

  /** Whether the turn is still being replayed. */
  get isBusy(): boolean {
    return this.inspection !== undefined && !this.inspection.before;
  }

  /** Brings the fields up to date with the viewer's place, as far as the budget allows. */
  update(place: Pick<Place, 'isPaused' | 'followed' | 'search'>, spent: Budget): void {
    const inspection = this.inspectionFor(place);
    inspection?.prepare(spent);
    this.inspection = inspection;
    this.thought = undefined;
    this.slide = undefined;
    if (!inspection?.before) return;

    const { before } = inspection;
    const { search } = place;
    if (!search || inspection.search.expansions.length === 0) {
      this.slide = this.lastSlide([inspection], () => verdictOf(inspection, before));
      return;
    }
    const { step, hasEstimate } = search;
    const think = (): Thought => new Thought(inspection, before, hasEstimate);
    const thought = this.lastThought([inspection, hasEstimate], think);
    this.thought = thought;
    this.slide = this.lastSlide([thought, step], () => thought.slideAt(step));
  }

  private inspectionFor(
    place: Pick<Place, 'isPaused' | 'followed' | 'search'>,
  ): Inspection | undefined {
    const { isPaused, followed: id, search } = place;
    const { state, timeline } = this.player;
    const hadTurn = id !== undefined && id < state.plans.length;
    // An ending is shown as it is, unless the viewer asks for the search that led to it.
    if (!isPaused || !hadTurn || (state.isOver && !search)) return undefined;
    if (this.inspection?.after === state && this.inspection.id === id) return this.inspection;
    return new Inspection(timeline.copyBefore(state.tick), state, id);
  }
}
