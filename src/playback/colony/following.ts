import type { ColonyGame } from '../../logic/colony/game';
import type { Cell } from '../../logic/core/grid';
import type { Notices } from '../notices';
import type { Message } from '../snapshot';
import { explainMove } from './explain';
import { Inspection } from './inspection';
import type { Match } from './match';
import type { Player } from './player';
import { bestOf, hunterOf, searcherOf } from './tick-state';

/** The snake that the viewer follows through a match, and the inspector of its search. */
export class Following {
  /** The id that is followed on every board. A snake that is yet to be born is picked up at birth. */
  id: number | undefined;
  /** The board that the viewer last picked a snake on. */
  board: number;
  /** Whether a leap to a refusal found the snake, which the viewer may then not be able to see. */
  isSought = false;
  private readonly inspections = new Map<Player, Inspection>();

  constructor(
    private readonly match: Match,
    private readonly notices: Notices,
    followOn = Infinity,
  ) {
    this.board = Math.min(followOn, match.players.length) - 1;
  }

  get player(): Player {
    return this.match.players[this.board];
  }

  /** The followed snake's id, if it is on that board now. */
  get subject(): number | undefined {
    return (this.id ?? Infinity) < this.player.state.snakes.length ? this.id : undefined;
  }

  /** The turn that is being stepped through. Going to another tick closes it. */
  get inspection(): Inspection | undefined {
    const inspection = this.inspectionOf(this.player);
    return inspection?.step ? inspection : undefined;
  }

  /** The followed snake's turn on each board that shows one. */
  get turns(): Inspection[] {
    return this.match.players.flatMap((player) => this.inspectionOf(player) ?? []);
  }

  /** The followed snake's turn on a board, while time stands still. An ending is shown as it is. */
  inspectionOf(player: Player, evenAtEnding = false): Inspection | undefined {
    const { id = Infinity, inspections } = this;
    const { state, timeline } = player;
    const hasTurn = this.match.clock.paused && id < state.plans.length;
    const known = inspections.get(player);
    const same = hasTurn && known?.after === state && known.id === id ? known : undefined;
    inspections.delete(player);
    const showsEnding = (state.ending || state.foul) && !evenAtEnding && !same?.step;
    if (!hasTurn || showsEnding) return undefined;
    // A log has no plans, so this is a game of ours or a trace.
    const turn = same ?? new Inspection(timeline.copyBefore(state.tick) as ColonyGame, state, id);
    inspections.set(player, turn);
    return turn;
  }

  /** Why the followed snake made its move on a board, if it is there. */
  moveOn({ state }: Player): Message | undefined {
    const { id = Infinity } = this;
    return state.snakes.at(id) && explainMove(id, state.plans.at(id), 'fouls' in state);
  }

  follow(id: number | undefined): void {
    this.id = id;
    this.isSought = false;
    this.closeSearch();
  }

  /** Follows the snake on a cell, or else the nearest within `reach` cells of it, or else none. */
  pick(board: number, cell: Cell, reach: number): void {
    this.board = board;
    const { snakes, grid } = this.player.state;
    let [nearest, least]: [number | undefined, number] = [undefined, reach + 1];
    for (const { id, cells } of snakes) {
      const distance = cells.reduce((min, at) => Math.min(min, grid.distance(at, cell)), least);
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

  /** Goes to the next tick or the previous in which a check changed a move, and follows that snake. */
  leapToRefusal(direction: 1 | -1): void {
    const { match } = this;
    if (!match.features('check')) {
      return this.notices.tell('Only astar and cooperative check a route, and so can refuse one.');
    }
    const from = match.clock.destination;
    match.leap('refusal', direction);
    match.clock.afterwards(() => {
      const refuserOn = ({ state }: Player): number | undefined =>
        bestOf(state, ({ reason }, id) => {
          if (state.tick !== match.clock.tick || reason.kind !== 'refused') return false;
          return id === this.id ? 0 : reason.route.length;
        });
      const player = [this.player, ...match.players.toReversed()].find(
        (each) => refuserOn(each) !== undefined,
      );
      if (!player) {
        match.clock.goTo(from);
        return this.notices.tell(`There is no ${direction > 0 ? 'later' : 'earlier'} refusal.`);
      }
      this.board = match.players.indexOf(player);
      this.follow(refuserOn(player));
      this.isSought = true;
    });
  }

  /** Goes to the next foul of a recording, or the previous one. */
  leapToFoul(direction: 1 | -1): void {
    const { clock, fouls } = this.match;
    const hasMore = fouls.some((tick) => direction * (tick - clock.destination) > 0);
    if (hasMore) this.match.leap('foul', direction);
    else this.notices.tell(`There is no ${direction > 0 ? 'later' : 'earlier'} foul.`);
  }

  /** Pauses and opens the thought of the followed snake, or else of one that made a search. */
  inspect(step = 1): void {
    const { clock } = this.match;
    clock.paused = true;
    clock.afterwards(() => {
      const { state } = this.player;
      const id = (this.id = this.subject ?? searcherOf(state) ?? 0);
      if (state.plans.at(id)?.explored.length) this.inspectionOf(this.player, true)?.goTo(step);
      else this.notices.tell(`Snake ${id + 1} did not search in this tick.`);
    });
  }

  /** Moves through the open thought by so many steps, or opens it. */
  stepSearch(steps: number): void {
    this.match.clock.afterwards(() => {
      if (this.inspection?.step) this.inspection.goTo(this.inspection.step + steps);
      else this.inspect();
    });
  }

  closeSearch(): void {
    for (const turn of this.turns) Object.assign(turn, { step: undefined, isBlind: false });
  }

  /** The one with a route to the food, else the nearest to it that hunts or has just eaten. */
  private get hunter(): number | undefined {
    const { state } = this.player;
    const away = (id: number): number => state.grid.distance(state.snakes[id].cells[0], state.food);
    return hunterOf(state) ?? bestOf(state, ({ errand }, id) => errand === 'hunting' && away(id));
  }
}
