import { type Cell, Grid } from '../../logic/core/grid';
import type { Notices } from '../notices';
import type { Place } from '../place';
import type { Message, Snapshot } from '../snapshot';
import { explainMove } from './explain';
import type { Match } from './match';
import type { Player } from './player';
import { bestOf, leaderOf, type TickState } from './tick-state';

/**
 * Chooses the snake that the viewer follows. The snake with that number is followed on every board
 * of the match.
 */
export class Following {
  /** Whether a leap to a refusal found the snake, which may then be too small to see. */
  wasFoundByLeap = false;

  constructor(
    private readonly match: Match,
    private readonly place: Place,
    private readonly notices: Notices,
  ) {}

  /** The id that is followed. A snake that is yet to be born is picked up at birth. */
  get id(): number | undefined {
    return this.place.followed;
  }

  /** The index of the board that the snake was picked on, or else of the last board. */
  get board(): number {
    const last = this.match.players.length - 1;
    return Math.min(this.place.boardIndex ?? last, last);
  }

  /** The player of that board. */
  get player(): Player {
    return this.match.players[this.board];
  }

  /** The followed id, if that snake is on that board now. */
  get subject(): number | undefined {
    return this.isOn(this.player.state) ? this.id : undefined;
  }

  /** Why the followed snake made its move on a board, if it is there. */
  moveOn({ state }: Player): Message | undefined {
    const { id } = this;
    if (id === undefined || !this.isOn(state)) return undefined;
    return explainMove(id, state.plans.at(id), !state.hasPlans);
  }

  /** Follows a snake, or none. */
  follow(id: number | undefined): void {
    this.place.followed = id;
    this.place.search = undefined;
    this.wasFoundByLeap = false;
  }

  /**
   * Follows the snake that a board in view has nearest to a cell, if it is within
   * `reach` cells.
   */
  pick(board: number, snapshot: Snapshot, cell: Cell, reach: number): void {
    this.turnTo(board);
    this.follow(nearestSnake(snapshot, cell, reach));
  }

  /** Follows the next younger snake, or the next older. The first to be followed is the hunter. */
  followNext(direction: 1 | -1): void {
    const { subject, player } = this;
    const count = player.state.snakes.length;
    if (subject === undefined) this.follow(hunterOf(player.state) ?? 0);
    else this.follow((subject + direction + count) % count);
  }

  /** Follows the snake that is nearest to a meal, or says that there is none. */
  followHunter(): void {
    const hunter = hunterOf(this.player.state);
    if (hunter === undefined) this.notices.tell('No snake is hunting in this tick.');
    else this.follow(hunter);
  }

  /** Follows the hunter or the oldest snake, unless one is followed already. */
  followSomeone(): void {
    if (this.subject === undefined) this.followNext(1);
  }

  /** Goes to the next tick or the previous in which a snake refused a route, and follows it. */
  leapToRefusal(direction: 1 | -1): void {
    const { match, notices } = this;
    if (!match.anyAiDoes('check')) {
      return notices.tell('Only astar and cooperative check a route, and so can refuse one.');
    }
    const from = match.clock.destination;
    match.leap('refusal', direction);
    match.clock.afterwards(() => {
      if (this.followRefuser()) return;
      match.clock.goTo(from);
      notices.tell(`There is no ${direction > 0 ? 'later' : 'earlier'} refusal.`);
    });
  }

  private isOn({ snakes }: TickState): boolean {
    return this.id !== undefined && this.id < snakes.length;
  }

  private turnTo(board: number): void {
    this.place.boardIndex = this.match.players.length > 1 ? board : undefined;
  }

  /** Follows a snake that refused a route in the tick on show, and returns whether there is one. */
  private followRefuser(): boolean {
    const { players, clock } = this.match;
    for (const player of [this.player, ...players.toReversed()]) {
      const refuser = player.state.tick === clock.tick ? this.refuserIn(player.state) : undefined;
      if (refuser === undefined) continue;
      this.turnTo(players.indexOf(player));
      this.follow(refuser);
      this.wasFoundByLeap = true;
      return true;
    }
    return false;
  }

  /** The followed snake if it refused, and else the one that refused the shortest route. */
  private refuserIn(state: TickState): number | undefined {
    return bestOf(state, ({ reason }, id) => {
      if (reason.kind !== 'refused') return undefined;
      return id === this.id ? 0 : reason.route.length;
    });
  }
}

/** The hunter with the shortest route, or else the nearest snake that hunts or has just eaten. */
function hunterOf(state: TickState): number | undefined {
  const { grid, snakes, food } = state;
  const distanceOf = (id: number): number => grid.distance(snakes[id].cells[0], food);
  return (
    leaderOf(state) ??
    bestOf(state, ({ purpose }, id) => (purpose === 'hunting' ? distanceOf(id) : undefined))
  );
}

function nearestSnake({ size, snakes }: Snapshot, cell: Cell, reach: number): number | undefined {
  const grid = new Grid(size);
  let nearest: number | undefined;
  let shortest = reach + 1;
  for (const { id, cells } of snakes) {
    const distance = Math.min(...cells.map((segment) => grid.distance(segment, cell)));
    if (distance >= shortest) continue;
    nearest = id;
    shortest = distance;
  }
  return nearest;
}
