import type { AiName } from '../../logic/ai/strategies';
import { type Position, printDrawing } from '../../logic/colony/drawing';
import { starvationTicks } from '../../logic/colony/rules';
import { type Cell, NO_CELL } from '../../logic/core/grid';
import { counted, grouped } from '../../logic/core/numbers';
import { MOST_COMPARED, printSetting, type Settings } from '../../logic/settings';
import { type Address, LONGEST_IN_LINK, type Place, type Resident } from '../address';
import type { Query } from '../choices';
import type { Frame, Transport } from '../playback';
import type { Watched } from '../programme';
import { entrantsOf, type Recording } from './entrants';
import { explainMove } from './explain';
import { Following } from './following';
import { Match } from './match';
import type { Moment } from './moment';
import { describeBoard, isStarving } from './story';

/** The rest of a starving game is hurried through in this many seconds. */
const STARVING_SECONDS = 5;

/** Making or restoring this many snakes takes long enough to be announced. */
const HUGE = 10_000;

const IN_LINK = [
  'size',
  'speed',
  'seed',
  'ai',
  'snakes',
  'tail',
  'overlays',
  'autoRestart',
  'camera',
  'scene',
  'compare',
  'tick',
  'follow',
  'search',
  'board',
] as const;

/** The colonies in view, which are always those that the address describes. */
export class ColonyPlayback implements Watched, Resident {
  readonly words = { tick: 'tick', milestone: 'division' };
  readonly address: Address;
  match!: Match;
  following!: Following;
  /** Whether the viewer is busy with something that the next game would interrupt. */
  isHeld = false;
  private opened: Recording | undefined;
  /** Where the next match will begin, while a huge one is being announced. */
  private next: Place | undefined;
  private isRewinding = false;
  /** What the match was made from: its starting board, and who plays from it. */
  private madeFrom = { start: '', players: '' };

  constructor(address: Address) {
    this.address = address;
    address.attach('colony', this);
  }

  get time(): Transport {
    return this.match.time;
  }

  /** The trace in play. A new starting board closes it. */
  get recording(): Recording | undefined {
    return this.opened;
  }

  get place(): Place {
    if (this.next) return this.next;
    const { time, following } = this;
    const { subject, inspection } = following;
    const follow = subject === undefined ? undefined : subject + 1;
    return { tick: time.destination, paused: time.paused, follow, search: inspection?.step };
  }

  /** Whether there is no work left to do until the viewer acts. */
  get isAtRest(): boolean {
    const { inspection } = this.following;
    return !this.next && this.time.isAtRest && (!inspection || inspection.before !== undefined);
  }

  /** Whether every board that plays on is starving, so that there is nothing to wait for. */
  get isHurried(): boolean {
    const playing = this.match.runs.filter(({ moment }) => !moment.ending && !moment.foul);
    return (
      !this.time.paused && playing.length > 0 && playing.every(({ moment }) => isStarving(moment))
    );
  }

  /** Ticks a second. */
  get speed(): number {
    const hurry = starvationTicks(this.following.run.moment.grid) / STARVING_SECONDS;
    return Math.max(this.address.settings.speed, this.isHurried ? hurry : 0);
  }

  /** Whether the next seed should follow the ending that is on show. */
  get awaitsNextGame(): boolean {
    const { time, address, opened, isHeld } = this;
    return (
      time.isOver && !time.paused && address.settings.autoRestart === 'on' && !opened && !isHeld
    );
  }

  get summary(): string {
    const { match, following, time } = this;
    const boards = match.runs.map(
      ({ name, moment }) => (match.runs.length > 1 ? `${name}: ` : '') + describeBoard(moment),
    );
    const { subject, run } = following;
    const move = subject === undefined ? [] : [explainMove(run.moment, subject)];
    return [`Colony at tick ${time.tick}:`, ...boards, ...move].join(' ');
  }

  get fileName(): string {
    return this.opened ? 'trace' : `seed-${this.address.seed}`;
  }

  sync(place?: Place): void {
    const { settings, seed } = this.address;
    const { size, snakes, tail, board, compare, ai } = settings;
    const start = written(size, snakes, tail, board, seed);
    const players = written(compare ?? ai);
    const isSameStart = start === this.madeFrom.start;
    if (!place && isSameStart && players === this.madeFrom.players) return;
    this.madeFrom = { start, players };
    if (place || !isSameStart) this.opened = undefined;
    this.start(
      place ?? { paused: this.place.paused, follow: isSameStart ? this.place.follow : undefined },
    );
  }

  update(frame: Frame): void {
    const { match, time, speed } = this;
    if (this.next || this.isRewinding) return;
    if (time.mustRewind && match.snakes > HUGE) {
      this.isRewinding = true;
      return this.address.notices.announce('Going back…', () => {
        this.isRewinding = false;
        match.update(frame, speed);
      });
    }
    match.update(frame, speed);
    this.following.update(() => frame.used() >= 1);
  }

  togglePause(): void {
    this.time.paused = !this.time.paused;
  }

  leap(direction: 1 | -1): void {
    this.match.leap('division', direction);
  }

  /** Plays the next seed. */
  newGame(): void {
    this.address.change({ seed: String(this.address.nextSeed) });
    if (this.next) this.next = { paused: false };
    else this.time.paused = false;
  }

  /** Has these AIs play side by side, and beside the trace if one is open. */
  playWith(ais: readonly AiName[]): void {
    if (this.opened) this.openRecording({ ...this.opened, rivals: ais.slice(1 - MOST_COMPARED) });
    else if (ais.length > 1) this.address.change({ compare: ais.join() });
    else this.address.change({ compare: undefined, ...(ais.length === 1 && { ai: ais[0] }) });
  }

  /** Plays a trace, or with none goes back to the AIs alone. */
  openRecording(recording: Recording | undefined): void {
    this.opened = recording;
    this.start({ paused: this.place.paused });
  }

  /** Starts a game from a drawn board. */
  openBoard(board: Position, more: Query = {}): void {
    this.address.change({
      ...more,
      board: printSetting(board),
      size: undefined,
      snakes: undefined,
    });
    if (this.opened || this.time.tick > 0) this.openRecording(undefined);
  }

  /** Starts a game from a board in view with its food on another cell, if that is empty. */
  moveFood(board: number, cell: Cell): void {
    const { moment } = this.match.runs[board];
    if (cell === moment.food) return;
    if (moment.figures.some(({ cells }) => cells.includes(cell))) {
      return this.address.notices.tell('The food needs an empty cell.');
    }
    const tail = this.opened && { tail: this.opened.trace.tail };
    this.openBoard(positionAt({ ...moment, food: cell }), {
      ...tail,
      seed: String(this.address.seed),
    });
  }

  printBoard(): string {
    return printDrawing(positionAt(this.following.run.moment));
  }

  link(): Query | string {
    if (this.opened) return 'A trace does not fit in a link. Share its file instead.';
    const query = this.address.link(IN_LINK);
    if (query.board === undefined) return query;
    if (query.board.length > LONGEST_IN_LINK) {
      return 'This board is too large for a link. Copy the board instead.';
    }
    return { ...query, size: undefined, snakes: undefined };
  }

  private start(place: Place): void {
    const { settings, notices } = this.address;
    const snakes = this.opened?.trace.start.snakes.length ?? settings.snakes;
    this.next = place;
    const begin = (): void => this.next && this.begin(this.next);
    if (snakes > HUGE) notices.announce(`Setting up ${grouped(snakes)} snakes…`, begin);
    else begin();
  }

  private begin({ tick, paused, follow, search }: Place): void {
    this.next = undefined;
    const { settings, seed, notices } = this.address;
    this.match = new Match(entrantsOf(settings, seed, this.opened), this.opened?.trace.ticks);
    this.following = new Following(this.match, notices, follow && follow - 1);
    const { time, following } = this;
    if (tick) time.goTo(tick);
    time.paused = paused;
    time.afterwards(() => {
      if (!follow || following.subject !== undefined) return;
      const snakes = counted(following.run.moment.figures.length, 'snake');
      notices.addProblem(
        `follow is ${follow}, but at tick ${grouped(time.tick)} the colony has ${snakes}. ` +
          'That snake will be followed if it is born.',
      );
    });
    if (search) following.inspect(search);
  }
}

function written(...values: Settings[keyof Settings][]): string {
  return values.map(printSetting).join(' ');
}

function positionAt({ grid, figures, food }: Moment): Position {
  return {
    size: grid,
    snakes: figures.map(({ cells }) => cells.map((cell) => grid.pointOf(cell))),
    food: food === NO_CELL ? undefined : grid.pointOf(food),
  };
}
