import type { Cell } from '../../logic/core/grid';
import type { Notices } from '../notices';
import { Inspection } from './inspection';
import type { Match } from './match';
import type { Player } from './player';
import { bestOf, hunterOf, refuserOf, refuses } from './tick-state';

/** The snake that the viewer follows through a match, and the inspector of its search. */
export class Following {
  /** The id that is followed on every board. A snake that is yet to be born is picked up at birth. */
  id: number | undefined;
  private board: number;
  private opened: Inspection | undefined;

  constructor(
    private readonly match: Match,
    private readonly notices: Notices,
  ) {
    this.board = match.players.length - 1;
  }

  /** The board that the viewer last picked a snake on. */
  get player(): Player {
    return this.match.players[this.board];
  }

  /** The followed snake's id, if it is on that board now. */
  get subject(): number | undefined {
    return (this.id ?? Infinity) < this.player.state.snakes.length ? this.id : undefined;
  }

  /** The open search. Going to another tick closes it. */
  get inspection(): Inspection | undefined {
    const isCurrent = this.opened?.after === this.player.state && this.match.clock.paused;
    return (this.opened = isCurrent ? this.opened : undefined);
  }

  follow(id: number | undefined): void {
    this.id = id;
    this.opened = undefined;
  }

  /** Follows the snake on a cell, or else the nearest within `reach` cells of it, or else none. */
  pick(board: number, cell: Cell, reach: number): void {
    this.board = board;
    const { snakes, grid } = this.player.state;
    let [nearest, least]: [number | undefined, number] = [undefined, reach + 1];
    for (const { id, cells } of snakes) {
      const distance = Math.min(...cells.map((segment) => grid.distance(segment, cell)));
      if (distance < least) [nearest, least] = [id, distance];
    }
    this.follow(nearest);
  }

  /** Follows the next younger snake, or the next older. The first to be followed is the hunter. */
  followNext(direction: 1 | -1): void {
    const { subject } = this;
    const count = this.player.state.snakes.length;
    this.follow(subject === undefined ? (this.hunter ?? 0) : (subject + direction + count) % count);
  }

  followHunter(): void {
    const { hunter } = this;
    if (hunter === undefined) this.notices.tell('No snake is hunting in this tick.');
    else this.follow(hunter);
  }

  /** Follows the hunter or the oldest snake, unless one is followed already. */
  followSomeone(): void {
    if (this.subject === undefined) this.followNext(1);
  }

  /** Goes to the next tick with a refusal or the previous one, and follows the snake that refused. */
  leapToRefusal(direction: 1 | -1): void {
    const { match } = this;
    if (!match.features('check')) {
      return this.notices.tell('Only astar and cooperative check a route, and so can refuse one.');
    }
    const from = match.clock.destination;
    match.leap('refusal', direction);
    match.clock.afterwards(() => {
      const hasRefusal = ({ state }: Player): boolean =>
        state.tick === match.clock.tick && refuserOf(state) !== undefined;
      const board = hasRefusal(this.player) ? this.board : match.players.findLastIndex(hasRefusal);
      if (board < 0) {
        match.clock.goTo(from);
        return this.notices.tell(`There is no ${direction > 0 ? 'later' : 'earlier'} refusal.`);
      }
      this.board = board;
      const { state } = this.player;
      if (!refuses(state.plans.at(this.id ?? Infinity))) {
        this.follow(refuserOf(state));
      }
    });
  }

  /** Pauses and opens the search of the followed snake, or else of one that made a search. */
  inspect(step = 1): void {
    const { clock } = this.match;
    clock.paused = true;
    clock.afterwards(() => {
      const { state, timeline } = this.player;
      const searcher = bestOf(
        state,
        ({ explored, reason }) => explored.length > 0 && Number(reason !== 'hunting'),
      );
      const id = this.subject ?? hunterOf(state) ?? searcher ?? 0;
      this.follow(id);
      if (!state.plans.at(id)?.explored.length) {
        return this.notices.tell(`Snake ${id + 1} did not search in this tick.`);
      }
      this.opened = new Inspection(timeline.copyBefore(state.tick), state, id);
      this.opened.goTo(step);
    });
  }

  /** Moves through the open search by so many expansions, or opens it. */
  stepSearch(steps: number): void {
    this.match.clock.afterwards(() => {
      if (this.inspection) this.inspection.goTo(this.inspection.step + steps);
      else this.inspect();
    });
  }

  closeSearch(): void {
    this.opened = undefined;
  }

  /** The one with a route to the food, else the nearest to it that hunts or has just eaten. */
  private get hunter(): number | undefined {
    const { state } = this.player;
    const { grid, snakes, food } = state;
    return (
      hunterOf(state) ??
      bestOf(
        state,
        ({ reason }, id) => reason === 'hunting' && grid.distance(snakes[id].cells[0], food),
      )
    );
  }
}
