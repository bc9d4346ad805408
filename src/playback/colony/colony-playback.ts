import type { AiName } from '../../logic/ai/strategies';
import { type Position, printDrawing } from '../../logic/colony/drawing';
import { starvationTicks } from '../../logic/colony/rules';
import { type Cell, NO_CELL } from '../../logic/core/grid';
import { counted, grouped } from '../../logic/core/numbers';
import { MOST_COMPARED, printSetting, SETTING_NAMES, type Settings } from '../../logic/settings';
import { type Address, LONGEST_IN_LINK } from '../address';
import type { Query } from '../choices';
import type { Clock, Frame } from '../clock';
import type { Bookmark, Playback } from '../playback';
import { remembered } from '../remembered';
import type { Region, Snapshot } from '../snapshot';
import { explainMove } from './explain';
import { Following } from './following';
import { fieldOf } from './framing';
import { Match, type Recording } from './match';
import { snapshotOf } from './snapshots';
import { describeBoard, isStalled } from './story';
import type { TickState } from './tick-state';

/** The rest of a stalled game is hurried through in this many seconds. */
const HURRY_SECONDS = 5;

/** Making or restoring this many snakes takes long enough to be announced. */
const HUGE = 10_000;

/** The Replay's own settings, and whether the page has controls, are no part of a colony's link. */
const IN_LINK = SETTING_NAMES.filter((name) => !name.startsWith('puzzle') && name !== 'controls');

/** The colonies in view, which are always those that the address describes. */
export class ColonyPlayback implements Playback {
  readonly words = { tick: 'tick', milestone: 'division' };
  match!: Match;
  following!: Following;
  /** Whether the viewer is busy with something that the next game would interrupt. */
  isHeld = false;
  /** The trace in play. A new starting board closes it. */
  recording: Recording | undefined;
  /** Where the next match will begin, while a huge one is being announced. */
  private next: Bookmark | undefined;
  private isRewinding = false;
  /** What the match was made from: its starting board, and who plays from it. */
  private madeFrom = { start: '', players: '' };
  private readonly lastSnapshots = remembered<readonly Snapshot[]>();
  private readonly lastField = remembered<Region | undefined>();

  constructor(readonly address: Address) {
    address.attach('colony', this);
  }

  get clock(): Clock {
    return this.match.clock;
  }

  get bookmark(): Bookmark {
    if (this.next) return this.next;
    const { clock, following } = this;
    const { subject, inspection } = following;
    const follow = subject === undefined ? undefined : subject + 1;
    return { tick: clock.destination, paused: clock.paused, follow, search: inspection?.step };
  }

  /** Whether there is work to do though the clock is at rest: a match or a search to set up. */
  get isBusy(): boolean {
    return this.next !== undefined || this.following.turns.some(({ before }) => !before);
  }

  get snapshots(): readonly Snapshot[] {
    const { players } = this.match;
    const { following } = this;
    const { overlays } = this.address.settings;
    const turns = following.turns.flatMap(({ before, step, isBlind }) => [before, step, isBlind]);
    const inputs = [overlays.join(), following.id, following.isSought, ...turns];
    return this.lastSnapshots([...inputs, ...players.map(({ state }) => state)], () =>
      players.map((player) => snapshotOf(player, following, overlays)),
    );
  }

  /** Where the game is being played, unless the whole board should be in view. */
  get field(): Region | undefined {
    const { match, address, clock, following } = this;
    if (address.settings.camera !== 'auto' || match.players.length > 1 || clock.isOver) return;
    const [{ state }] = match.players;
    return this.lastField([state, following.id], () => fieldOf(state, following.id));
  }

  /** Whether every board that plays on is stalled, so that there is nothing to wait for. */
  get isHurried(): boolean {
    const playing = this.match.players.filter(({ state }) => !state.ending && !state.foul);
    return (
      !this.clock.paused && playing.length > 0 && playing.every(({ state }) => isStalled(state))
    );
  }

  /** Ticks a second. */
  get speed(): number {
    const hurry = starvationTicks(this.following.player.state.grid) / HURRY_SECONDS;
    return Math.max(this.address.settings.speed, this.isHurried ? hurry : 0);
  }

  /** Whether the next seed should follow the ending that is on show. */
  get awaitsNextGame(): boolean {
    const { clock, address, recording, isHeld } = this;
    return (
      clock.isOver &&
      !clock.paused &&
      address.settings.autoRestart === 'on' &&
      !recording &&
      !isHeld
    );
  }

  get summary(): string {
    const { match, following, clock } = this;
    const boards = match.players.map(
      ({ name, state }) => (match.players.length > 1 ? `${name}: ` : '') + describeBoard(state),
    );
    const { subject, player } = following;
    const move = subject !== undefined && explainMove(subject, player.state.plans.at(subject)).text;
    const thought = following.inspection?.slide?.message;
    const step = thought?.title && `${thought.title}. ${thought.text}`;
    return [`Colony at tick ${clock.tick}:`, ...boards, move, step].filter(Boolean).join(' ');
  }

  get fileName(): string {
    return this.recording ? 'trace' : `seed-${this.address.seed}`;
  }

  sync(bookmark?: Bookmark): void {
    const { settings, seed } = this.address;
    const { size, snakes, tail, board, compare, ai } = settings;
    const start = written(size, snakes, tail, board, seed);
    const players = written(compare ?? ai);
    const isSameStart = start === this.madeFrom.start;
    if (!bookmark && isSameStart && players === this.madeFrom.players) return;
    this.madeFrom = { start, players };
    if (bookmark || !isSameStart) this.recording = undefined;
    this.start(
      bookmark ?? {
        paused: this.bookmark.paused,
        follow: isSameStart ? this.bookmark.follow : undefined,
      },
    );
  }

  update(frame: Frame): void {
    const { match, clock, speed } = this;
    if (this.next || this.isRewinding) return;
    if (clock.mustRewind && match.snakes > HUGE) {
      this.isRewinding = true;
      return this.address.notices.announce('Going back…', () => {
        this.isRewinding = false;
        match.update(frame, speed);
      });
    }
    match.update(frame, speed);
    for (const turn of this.following.turns) turn.prepare(() => frame.used() >= 1);
  }

  togglePause(): void {
    this.clock.paused = !this.clock.paused;
  }

  leap(direction: 1 | -1): void {
    this.match.leap('division', direction);
  }

  /** Plays the next seed. */
  newGame(): void {
    this.address.change({ seed: String(this.address.nextSeed) });
    if (this.next) this.next = { paused: false };
    else this.clock.paused = false;
  }

  /** Has these AIs play side by side, and beside the trace if one is open. */
  playWith(ais: readonly AiName[]): void {
    if (this.recording) {
      this.openRecording({ ...this.recording, rivals: ais.slice(1 - MOST_COMPARED) });
    } else if (ais.length > 1) this.address.change({ compare: ais.join() });
    else this.address.change({ compare: undefined, ...(ais.length === 1 && { ai: ais[0] }) });
  }

  /** Plays a trace, or with none goes back to the AIs alone. */
  openRecording(recording: Recording | undefined): void {
    this.recording = recording;
    this.start({ paused: this.bookmark.paused });
  }

  /** Starts a game from a drawn board. */
  openBoard(board: Position, more: Query = {}): void {
    this.address.change({
      ...more,
      board: printSetting(board),
      size: undefined,
      snakes: undefined,
    });
    if (this.recording || this.clock.tick > 0) this.openRecording(undefined);
  }

  /** Starts a game from a board in view with its food on another cell, if that is empty. */
  moveFood(board: number, cell: Cell): void {
    const { state } = this.match.players[board];
    if (cell === state.food) return;
    if (state.snakes.some(({ cells }) => cells.includes(cell))) {
      return this.address.notices.tell('The food needs an empty cell.');
    }
    const tail = this.recording && { tail: this.recording.trace.tail };
    this.openBoard(positionAt({ ...state, food: cell }), {
      ...tail,
      seed: String(this.address.seed),
    });
  }

  printBoard(): string {
    return printDrawing(positionAt(this.following.player.state));
  }

  link(): Query | string {
    if (this.recording) return 'A trace does not fit in a link. Share its file instead.';
    const query = this.address.link(IN_LINK);
    if (query.board === undefined) return query;
    if (query.board.length > LONGEST_IN_LINK) {
      return 'This board is too large for a link. Copy the board instead.';
    }
    return { ...query, size: undefined, snakes: undefined };
  }

  private start(bookmark: Bookmark): void {
    const { settings, notices } = this.address;
    const snakes = this.recording?.trace.start.snakes.length ?? settings.snakes;
    this.next = bookmark;
    const begin = (): void => this.next && this.begin(this.next);
    if (snakes > HUGE) notices.announce(`Setting up ${grouped(snakes)} snakes…`, begin);
    else begin();
  }

  private begin({ tick, paused, follow, search }: Bookmark): void {
    this.next = undefined;
    const { settings, seed, notices } = this.address;
    this.match = new Match(settings, seed, this.recording);
    this.following = new Following(this.match, notices);
    const { clock, following } = this;
    following.follow(follow && follow - 1);
    if (tick) clock.goTo(tick);
    clock.paused = paused;
    clock.afterwards(() => {
      if (!follow || following.subject !== undefined) return;
      const snakes = counted(following.player.state.snakes.length, 'snake');
      notices.addProblem(
        `follow is ${follow}, but at tick ${grouped(clock.tick)} the colony has ${snakes}. ` +
          'That snake will be followed if it is born.',
      );
    });
    if (search) following.inspect(search);
  }
}

function written(...values: Settings[keyof Settings][]): string {
  return values.map(printSetting).join(' ');
}

function positionAt({ grid, snakes, food }: TickState): Position {
  return {
    size: grid,
    snakes: snakes.map(({ cells }) => cells.map((cell) => grid.pointOf(cell))),
    food: food === NO_CELL ? undefined : grid.pointOf(food),
  };
}
