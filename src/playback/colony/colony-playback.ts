import { printDrawing } from '../../logic/colony/drawing';
import { counted, grouped } from '../../logic/core/numbers';
import type { Settings } from '../../logic/settings';
import type { Clock, Frame } from '../clock';
import type { Notices } from '../notices';
import { atStart, type Place } from '../place';
import type { Playback } from '../playback';
import { type Memo, remembered } from '../remembered';
import type { Snapshot } from '../snapshot';
import { boardInView, positionOf } from './board-in-view';
import { lastNewsAt } from './captions';
import { Following } from './following';
import { foulCountOf, type Lineup, Match } from './match';
import { autoSpeed, CALM_SPEED } from './pace';
import { SearchStepper } from './search-stepper';
import { describeBoard } from './story';

/** Making or restoring this many snakes takes long enough to be announced. */
const HUGE = 10_000;

/** Holds the colonies that are being watched, and the snake that is followed in them. */
export class ColonyPlayback implements Playback {
  readonly words = { tick: 'tick', milestone: 'division' };
  fileName = '';
  match!: Match;
  following!: Following;
  stepper!: SearchStepper;
  snapshots: readonly Snapshot[] = [];
  speed = CALM_SPEED;
  /** Whether the match is only a stand-in, while the files of the next are being read. */
  isWaiting = false;
  /** The long job that has been announced, and is done once the page has been painted. */
  private announced: (() => void) | undefined;
  private lastBoards: Memo<Snapshot>[] = [];

  /**
   * Begins with one snake that stands still, so that there is a board to draw until
   * {@link start}.
   */
  constructor(
    private readonly notices: Notices,
    settings: Settings,
  ) {
    this.begin({ settings: { ...settings, snakes: 1 }, seed: 0, recordings: [] }, atStart(true));
  }

  /** The clock of the match. */
  get clock(): Clock {
    return this.match.clock;
  }

  /** Whether there is work to do though the clock is at rest: a match or a search to set up. */
  get isBusy(): boolean {
    return this.isWaiting || this.announced !== undefined || this.stepper.isBusy;
  }

  /** Every board in words, and the move of the followed snake. */
  get summary(): string {
    const { match, following, stepper, clock } = this;
    const { players } = match;
    const sentences = [`Colony at tick ${clock.tick}:`];
    for (const player of players) {
      if (players.length > 1) sentences.push(`${player.name}:`);
      sentences.push(describeBoard(player));
    }
    const move = following.moveOn(following.player);
    if (move?.text) sentences.push(move.text);
    const step = stepper.inspectors[following.board].slide?.message;
    if (step?.title) sentences.push(`${step.title}. ${step.text}`);
    return sentences.join(' ');
  }

  /** Sets up a match in place of the present one, and sets off for a place in it. */
  start(lineup: Lineup, place: Place): void {
    const snakes = lineup.recordings.at(0)?.start?.snakes.length ?? lineup.settings.snakes;
    const begin = (): void => this.begin(lineup, place);
    this.isWaiting = false;
    this.announced = undefined;
    if (snakes > HUGE) this.announce(`Setting up ${grouped(snakes)} snakes…`, begin);
    else begin();
  }

  /** Holds the present match still until the next {@link start}. */
  wait(): void {
    this.isWaiting = true;
    this.announced = undefined;
  }

  /** Plays a frame unless a match is being set up, and brings the boards in view up to date. */
  update(frame: Frame, settings: Settings): void {
    const play = (): void => this.play(frame, settings);
    if (!this.isWaiting && !this.announced) {
      if (this.clock.mustRewind && this.match.snakes > HUGE) this.announce('Going back…', play);
      else play();
    }
    this.speed = this.speedUnder(settings);
    this.takeSnapshots(settings);
  }

  /** Pauses, or plays on. */
  togglePause(): void {
    if (this.clock.isPaused) this.clock.play();
    else this.clock.pause();
  }

  /** Goes to the next division, or to the previous one. */
  leap(direction: 1 | -1): void {
    this.match.leap('division', direction);
  }

  /** Goes to the next foul of a recording or the previous one, or says that there is none. */
  leapToFoul(direction: 1 | -1): void {
    const hasLeapt = this.match.leapToFoul(direction);
    this.notices.tell(hasLeapt ? '' : `There is no ${direction > 0 ? 'later' : 'earlier'} foul.`);
  }

  /** The board in view, as a drawing. Of several, it is that of the followed snake. */
  printBoard(): string {
    return printDrawing(positionOf(this.snapshots[this.following.board]));
  }

  /** Says how many fouls each recording has. */
  tellVerdicts(recordings: Lineup['recordings']): void {
    const verdicts = recordings.map((each) => `${each.name} has ${foulCountOf(each)}.`);
    const hasFouls = recordings.some(({ findings }) => findings.foulCount > 0);
    if (hasFouls) verdicts.push('J shows the first.');
    this.notices.tell(verdicts.join(' '));
  }

  /** Reports a problem if the snake that a link follows is not there at the link's tick. */
  reportUnbornSnake(): void {
    const { clock, following, notices } = this;
    clock.afterwards(() => {
      if (following.id === undefined || following.subject !== undefined) return;
      const snakes = counted(following.player.state.snakes.length, 'snake');
      notices.report(
        'follow',
        `follow is ${following.id + 1}, but at tick ${grouped(clock.tick)} the colony has ${snakes}. ` +
          'That snake will be followed if it is born.',
      );
    });
  }

  private begin(lineup: Lineup, place: Place): void {
    const { notices } = this;
    this.match = new Match(lineup, place);
    this.following = new Following(this.match, place, notices);
    this.stepper = new SearchStepper(this.match, this.following, place, notices);
    this.lastBoards = this.match.players.map(() => remembered());
    this.fileName = lineup.recordings.at(0)?.noun ?? `seed-${lineup.seed}`;
    if (place.search) this.stepper.open(place.search);
  }

  /**
   * Says what is about to hold the page up, and does it unless another match has been
   * asked for.
   */
  private announce(text: string, job: () => void): void {
    this.announced = job;
    this.notices.announce(text, () => {
      if (this.announced !== job) return;
      this.announced = undefined;
      job();
    });
  }

  private play(frame: Frame, settings: Settings): void {
    const { match, stepper } = this;
    const show = (): void => match.players.forEach((player) => player.show());
    match.clock.update(frame, () => this.speedUnder(settings), show);
    stepper.update(() => frame.used() >= 1);
  }

  /** Side by side, the automatic speed is that of the board that needs the most time. */
  private speedUnder({ speed, overlays }: Settings): number {
    if (speed !== 'auto') return speed;
    const { players } = this.match;
    const playing = players.filter(({ state }) => !state.isOver);
    const isStudied = overlays.includes('tail') || overlays.includes('explored');
    if (isStudied || this.following.id !== undefined || playing.length === 0) return CALM_SPEED;

    const speeds = playing.map((player) => {
      const { tick } = player.timeline.game;
      // Only a lone board has captions.
      const newsAt = players.length === 1 ? lastNewsAt(player, tick) : 0;
      return autoSpeed(player.state, tick - newsAt);
    });
    return Math.min(...speeds);
  }

  private takeSnapshots({ overlays }: Settings): void {
    const { match, following, stepper } = this;
    this.snapshots = match.players.map((player, board) => {
      const inspector = stepper.inspectors[board];
      const inputs = [
        player.state,
        inspector.slide,
        following.id,
        following.wasFoundByLeap,
        overlays,
      ];
      const view = (): Snapshot => boardInView(player, { following, inspector, overlays });
      return this.lastBoards[board](inputs, view);
    });
  }
}
