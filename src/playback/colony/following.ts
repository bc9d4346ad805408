import type { Cell } from '../../logic/core/grid';
import type { Budget } from '../../logic/core/timeline';
import type { Notices } from '../notices';
import { Inspection } from './inspection';
import type { Match } from './match';
import { bestOf, hunterOf, refuserOf, refuses } from './moment';
import type { Run } from './run';

/** The snake that the viewer follows through a match, and the inspector of its search. */
export class Following {
  private readonly match: Match;
  private readonly notices: Notices;
  private wanted: number | undefined;
  private board: number;
  private opened: Inspection | undefined;

  constructor(match: Match, notices: Notices, id: number | undefined) {
    this.match = match;
    this.notices = notices;
    this.wanted = id;
    this.board = match.runs.length - 1;
  }

  /** The id that is followed on every board. A snake that is yet to be born is picked up at birth. */
  get id(): number | undefined {
    return this.wanted;
  }

  /** The board that the viewer last picked a snake on. */
  get run(): Run {
    return this.match.runs[this.board];
  }

  /** The followed snake's id, if it is on that board now. */
  get subject(): number | undefined {
    return (this.wanted ?? Infinity) < this.run.moment.figures.length ? this.wanted : undefined;
  }

  /** The open search. Going to another tick closes it. */
  get inspection(): Inspection | undefined {
    const isCurrent = this.opened?.after === this.run.moment && this.match.time.paused;
    return (this.opened = isCurrent ? this.opened : undefined);
  }

  update(spent: Budget): void {
    this.inspection?.prepare(spent);
  }

  follow(id: number | undefined): void {
    this.wanted = id;
    this.opened = undefined;
  }

  /** Follows the snake on a cell, or else the nearest within `reach` cells of it, or else none. */
  pick(board: number, cell: Cell, reach: number): void {
    this.board = board;
    const { figures, grid } = this.run.moment;
    let [nearest, least]: [number | undefined, number] = [undefined, reach + 1];
    for (const { id, cells } of figures) {
      const distance = Math.min(...cells.map((segment) => grid.distance(segment, cell)));
      if (distance < least) [nearest, least] = [id, distance];
    }
    this.follow(nearest);
  }

  /** Follows the next younger snake, or the next older. The first to be followed is the hunter. */
  followNext(direction: 1 | -1): void {
    const { subject } = this;
    const count = this.run.moment.figures.length;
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
    const from = match.time.destination;
    match.leap('refusal', direction);
    match.time.afterwards(() => {
      const hasRefusal = ({ moment }: Run): boolean =>
        moment.tick === match.time.tick && refuserOf(moment) !== undefined;
      const board = hasRefusal(this.run) ? this.board : match.runs.findLastIndex(hasRefusal);
      if (board < 0) {
        match.time.goTo(from);
        return this.notices.tell(`There is no ${direction > 0 ? 'later' : 'earlier'} refusal.`);
      }
      this.board = board;
      const { moment } = this.run;
      if (!refuses(moment.plans.at(this.wanted ?? Infinity))) {
        this.follow(refuserOf(moment));
      }
    });
  }

  /** Pauses and opens the search of the followed snake, or else of one that made a search. */
  inspect(step = 1): void {
    const { time, timeline } = this.match;
    time.paused = true;
    time.afterwards(() => {
      const { moment } = this.run;
      const searcher = bestOf(
        moment,
        ({ explored, reason }) => explored.length > 0 && Number(reason !== 'hunting'),
      );
      const id = this.subject ?? hunterOf(moment) ?? searcher ?? 0;
      this.follow(id);
      if (!moment.plans.at(id)?.explored.length) {
        return this.notices.tell(`Snake ${id + 1} did not search in this tick.`);
      }
      this.opened = new Inspection(timeline.copyBefore(moment.tick).games[this.board], moment, id);
      this.opened.goTo(step);
    });
  }

  /** Moves through the open search by so many expansions, or opens it. */
  stepSearch(steps: number): void {
    this.match.time.afterwards(() => {
      if (this.inspection) this.inspection.goTo(this.inspection.step + steps);
      else this.inspect();
    });
  }

  closeSearch(): void {
    this.opened = undefined;
  }

  /** The one with a route to the food, else the nearest to it that hunts or has just eaten. */
  private get hunter(): number | undefined {
    const { moment } = this.run;
    const { grid, figures, food } = moment;
    return (
      hunterOf(moment) ??
      bestOf(
        moment,
        ({ reason }, id) => reason === 'hunting' && grid.distance(figures[id].cells[0], food),
      )
    );
  }
}
