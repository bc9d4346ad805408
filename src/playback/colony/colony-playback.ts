import type { AiName } from '../../logic/ai/strategies';
import { printDrawing } from '../../logic/colony/drawing';
import { type Position, startFault } from '../../logic/colony/position';
import { starvationTicks } from '../../logic/colony/rules';
import { type Cell, NO_CELL } from '../../logic/core/grid';
import { counted, grouped } from '../../logic/core/numbers';
import { printSetting, SETTING_NAMES, type Settings } from '../../logic/settings';
import { type Address, fitsInLink } from '../address';
import type { Query } from '../choices';
import type { Clock, Frame } from '../clock';
import type { Bookmark, Playback } from '../playback';
import { remembered } from '../remembered';
import type { Region, Snapshot } from '../snapshot';
import { Following } from './following';
import { fieldOf } from './framing';
import { Match, type Recording } from './match';
import { snapshotOf } from './snapshots';
import { describeBoard, endingOf, isStalled } from './story';
import type { TickState } from './tick-state';

/** The rest of a stalled game is hurried through in this many seconds. */
const HURRY_SECONDS = 5;

/** Making or restoring this many snakes takes long enough to be announced. */
const HUGE = 10_000;

/** The Replay's own settings, and what surrounds the board, are no part of a colony's link. */
const IN_LINK = SETTING_NAMES.filter((name) => !/^(puzzle|controls|hud)/.test(name));

/** The colonies in view, which are always those that the address describes. */
export class ColonyPlayback implements Playback {
  readonly words = { tick: 'tick', milestone: 'division' };
  match!: Match;
  following!: Following;
  /** Whether the viewer is busy with something that the next game would interrupt. */
  isHeld = false;
  /** The files that were last read, under the names that the address has for them. */
  private read = { names: '', recordings: [] as readonly Recording[] };
  /** Where the next match will begin, while a huge one is being announced or its files are read. */
  private next: Bookmark | undefined;
  private isRewinding = false;
  /** What the match was made from: its starting board, and who plays from it. */
  private madeFrom = { start: '', ai: '', beside: '' };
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
    const followOn = follow && this.match.players.length > 1 ? following.board + 1 : undefined;
    const { destination: tick, paused } = clock;
    return { tick, paused, follow, followOn, search: inspection?.step };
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
    const playing = this.match.players.map(({ state }) => state).filter((now) => !endingOf(now));
    return !this.clock.paused && playing.length > 0 && playing.every(isStalled);
  }

  /** Ticks a second. */
  get speed(): number {
    const hurry = starvationTicks(this.following.player.state.grid) / HURRY_SECONDS;
    return Math.max(this.address.settings.speed, this.isHurried ? hurry : 0);
  }

  /** Whether the next seed, or the same recordings again, should follow the ending that is on show. */
  get awaitsNextGame(): boolean {
    const { clock, address, isHeld } = this;
    return clock.isOver && !clock.paused && address.settings.autoRestart === 'on' && !isHeld;
  }

  /** The served files that the address names and that have yet to be read. */
  get unread(): string | undefined {
    const { files } = this.address.settings;
    return files === this.read.names ? undefined : files;
  }

  get summary(): string {
    const { match, following, clock } = this;
    const boards = match.players.map(
      ({ name, state }) => (match.players.length > 1 ? `${name}: ` : '') + describeBoard(state),
    );
    const thought = following.inspection?.slide?.message;
    const step = thought?.title && `${thought.title}. ${thought.text}`;
    const move = following.moveOn(following.player)?.text;
    return [`Colony at tick ${clock.tick}:`, ...boards, move, step].filter(Boolean).join(' ');
  }

  get fileName(): string {
    return this.match.recordings.at(0)?.kind ?? `seed-${this.address.seed}`;
  }

  sync(bookmark?: Bookmark): void {
    const { settings, seed, notices } = this.address;
    const { size, snakes, tail, board, compare, ai, files, opened, rivals } = settings;
    const was = this.madeFrom;
    const start = written(size, snakes, board, seed, files ?? opened ?? tail);
    this.madeFrom = { start, ai, beside: written(compare, rivals, tail) };
    if (!bookmark && JSON.stringify(was) === JSON.stringify(this.madeFrom)) return;
    if (bookmark && opened && opened !== this.read.names) {
      notices.addProblem(`${opened} is gone, as a reload cannot read it. Open it again.`);
    }
    // Boards that are added or taken away leave the viewer's place as it is.
    const { tick, paused, follow } = bookmark ?? this.bookmark;
    const kept = start === was.start && { follow, tick: ai === was.ai ? tick : 0 };
    this.start(bookmark ?? { paused, ...kept });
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
    if (this.next) this.start({ paused: false });
    else this.clock.paused = false;
  }

  /** Has these AIs play side by side, or beside the recordings if any are open. */
  playWith(ais: readonly AiName[]): void {
    const { address, match } = this;
    if (match.recordings.length > 0) {
      address.change({ rivals: ais.join() || undefined });
      if (ais.length > 0 && this.match.ais.length === 0) {
        address.notices.tell('Our AIs need a free board, and a legal first state to start from.');
      }
    } else if (ais.length > 1) address.change({ compare: ais.join() });
    else address.change({ compare: undefined, ...(ais.length === 1 && { ai: ais[0] }) });
  }

  /** Plays the recordings of some files that were picked, or else of those that were {@link unread}. */
  openRecordings(recordings: readonly Recording[], served?: string): void {
    const { address } = this;
    const names = served ?? recordings.map(({ name }) => name).join('/');
    this.read = { names, recordings };
    const rivals = address.choices.query.rivals ?? address.choices.query.compare;
    if (!served) address.change({ scene: 'colony', files: undefined, opened: names, rivals });
    this.start(served ? this.bookmark : { paused: this.bookmark.paused });
  }

  /** Starts a game from a drawn board. */
  openBoard(board: Position, more: Query = {}): void {
    const drawing = printSetting(board);
    this.address.change({ ...more, board: drawing, size: undefined, snakes: undefined });
    if (this.clock.tick > 0) this.start({ paused: this.clock.paused });
  }

  /** Starts a game from a board in view with its food on another cell, if that is empty. */
  moveFood(board: number, cell: Cell): void {
    const { address, match } = this;
    const { state } = match.players[board];
    if (cell === state.food) return;
    const position = positionAt({ ...state, food: cell });
    const fault = startFault(position);
    const tail = match.recordings.at(0)?.tail ?? address.choices.query.tail;
    if (!fault) this.openBoard(position, { seed: String(address.seed), tail });
    address.notices.tell(fault ?? 'The food is moved, so a new game starts from this board.');
  }

  printBoard(): string {
    return printDrawing(positionAt(this.following.player.state));
  }

  link(): Query | string {
    const query = this.address.link(IN_LINK);
    if (query.opened) return 'A recording does not fit in a link. Share its file instead.';
    if (query.board === undefined) return query;
    if (!fitsInLink(query.board)) return 'This board is too long for a link. Copy the board.';
    return { ...query, size: undefined, snakes: undefined };
  }

  private start(bookmark: Bookmark): void {
    const { settings, notices } = this.address;
    const snakes = this.recordings[0]?.start?.snakes.length ?? settings.snakes;
    if (this.unread) this.begin({ paused: true });
    this.next = bookmark;
    const begin = (): unknown => this.next && !this.unread && this.begin(this.next);
    if (snakes > HUGE) notices.announce(`Setting up ${grouped(snakes)} snakes…`, begin);
    else begin();
  }

  private get recordings(): readonly Recording[] {
    const { files, opened } = this.address.settings;
    return this.read.names === (files ?? opened) ? this.read.recordings : [];
  }

  private begin({ tick, paused, follow, followOn, search }: Bookmark): void {
    this.next = undefined;
    const { settings, seed, notices } = this.address;
    this.match = new Match(settings, seed, this.recordings);
    this.following = new Following(this.match, notices, followOn);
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
