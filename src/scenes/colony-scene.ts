import Phaser from 'phaser';
import type { Address } from '../playback/address';
import { ColonyPlayback } from '../playback/colony/colony-playback';
import { colonyCommands } from '../playback/colony/commands';
import { Director } from '../playback/colony/director';
import type { Match } from '../playback/colony/match';
import type { Commands } from '../playback/programme';
import { BoardPointer } from '../view/board-pointer';
import type { Dashboard, Hint } from '../view/hud/dashboard';
import { layOut } from '../view/layout';
import { Screen, type Target } from '../view/screen';
import { cameraCommands } from './camera-commands';
import { colonyDashboard } from './colony-dashboard';
import { type Display, frameAfter } from './display';
import type { GameScene } from './game-scene';

const PITCH =
  'They race for the yellow food, and divide at eight cells. Can they fill the whole board?';
const KEY_HINTS: Hint[] = [
  ['Space', 'pause'],
  ['+ −', 'speed'],
  ['P T E', 'see them think'],
  ['J', 'a refused route'],
  ['V', 'compare the AIs'],
  ['?', 'all keys'],
];
const TOUCH_HINTS: Hint[] = [['Tap', 'a snake to see it think']];
/** How long an ending stays before the next seed starts. */
const ENDING_MS = 8000;

/** The colony, which plays by itself: on one board, or on several side by side. */
export class ColonyScene extends Phaser.Scene implements GameScene {
  readonly playback: ColonyPlayback;
  readonly commands: Commands;
  dashboard: Dashboard | undefined;
  private readonly display: Display;
  private readonly director: Director;
  private readonly screen = new Screen(this);
  private countdown: Phaser.Time.TimerEvent | undefined;
  private shown: Match | undefined;

  constructor(address: Address, display: Display) {
    super('colony');
    const playback = (this.playback = new ColonyPlayback(address));
    this.display = display;
    this.director = new Director(playback);
    this.commands = {
      ...colonyCommands(playback),
      Camera: cameraCommands(this, this.screen, () => playback.following.followSomeone()),
    };
  }

  get isMoving(): boolean {
    return !this.playback.isAtRest || this.screen.isMoving || this.countdown !== undefined;
  }

  create(): void {
    const { playback } = this;
    new BoardPointer(this, this.screen, {
      tap: ({ board, cell, reach }) => playback.following.pick(board, cell, reach),
      grabsFood: (target) => playback.time.paused && this.isOnFood(target),
      dropFood: ({ board, cell }) => playback.moveFood(board, cell),
    });
  }

  override update(_time: number, elapsed: number): void {
    const { playback, director, screen, display } = this;
    const frame = frameAfter(elapsed);
    playback.update(frame);
    this.countDown();
    if (this.shown !== playback.match) screen.release();
    this.shown = playback.match;

    const { snapshots } = director;
    const layout = layOut(
      this.scale,
      display.rem,
      snapshots,
      snapshots.some(({ marks }) => marks.crash),
    );
    screen.show({
      snapshots,
      layout,
      pace: { paused: playback.time.paused, speed: playback.speed, phase: playback.time.phase },
      isAnimated: !display.reducesMotion,
      field: director.field(() => frame.used() >= 1),
      tracked: playback.following.id,
    });
    const secondsLeft = this.countdown?.getRemainingSeconds();
    this.dashboard = {
      layout,
      isCloseUp: screen.isCloseUp,
      pitch: PITCH,
      hints: display.hasKeys ? KEY_HINTS : TOUCH_HINTS,
      ...colonyDashboard(playback, snapshots, screen.isFar, secondsLeft),
    };
  }

  /** Keeps a timer for the next game running for just as long as one is due. */
  private countDown(): void {
    const { playback } = this;
    if (playback.awaitsNextGame && this.shown === playback.match) {
      this.countdown ??= this.time.delayedCall(ENDING_MS, () => playback.address.rollOver());
    } else {
      this.countdown?.remove();
      this.countdown = undefined;
    }
  }

  private isOnFood({ board, cell, reach }: Target): boolean {
    const { grid, food } = this.playback.match.runs[board].moment;
    return grid.distance(cell, food) <= reach;
  }
}
