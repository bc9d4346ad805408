import type Phaser from 'phaser';
import type { Address } from '../playback/address';
import type { Frame } from '../playback/clock';
import { ColonyPlayback } from '../playback/colony/colony-playback';
import { colonyCommands } from '../playback/colony/commands';
import type { Match } from '../playback/colony/match';
import type { Commands } from '../playback/playback';
import { BoardPointer } from '../view/camera/board-pointer';
import { layOut } from '../view/camera/layout';
import type { Dashboard, Hint } from '../view/hud/dashboard';
import { colonyDashboard } from './colony-dashboard';
import { type Device, GameScene } from './game-scene';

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
export class ColonyScene extends GameScene {
  readonly playback: ColonyPlayback;
  /** The wait for the next game, and the match that it follows. */
  private countdown: { timer: Phaser.Time.TimerEvent; match: Match } | undefined;

  constructor(address: Address, device: Device) {
    super('colony', device);
    this.playback = new ColonyPlayback(address);
  }

  get commands(): Commands {
    const Camera = this.cameraCommands(() => this.playback.following.followSomeone());
    return { ...colonyCommands(this.playback), Camera };
  }

  override get isMoving(): boolean {
    return super.isMoving || this.playback.isBusy || this.countdown !== undefined;
  }

  create(): void {
    const { playback } = this;
    new BoardPointer(this, this.boards, {
      tap: ({ board, cell, reach }) => playback.following.pick(board, cell, reach),
      grabsFood({ board, cell, reach }) {
        const { grid, food } = playback.match.players[board].state;
        return playback.clock.paused && grid.distance(cell, food) <= reach;
      },
      dropFood: ({ board, cell }) => playback.moveFood(board, cell),
    });
  }

  protected play(frame: Frame): Dashboard {
    const { playback, boards, device } = this;
    playback.update(frame);
    this.countDown();
    const { snapshots, clock, speed, field, following } = playback;
    const showsRim = snapshots.some(({ marks }) => marks.crash);
    const layout = layOut(this.scale, device.rem, snapshots, showsRim);
    const isAnimated = !device.reducesMotion;
    boards.show(snapshots, layout, { clock, speed, isAnimated, field, tracked: following.id });
    return {
      layout,
      isCloseUp: boards.isCloseUp,
      pitch: PITCH,
      hints: device.hasKeys ? KEY_HINTS : TOUCH_HINTS,
      ...colonyDashboard(playback, boards.isFar, this.countdown?.timer.getRemainingSeconds()),
    };
  }

  /** Keeps a timer for the next game running for just as long as one is due. */
  private countDown(): void {
    const { awaitsNextGame, match, address } = this.playback;
    if (awaitsNextGame && this.countdown?.match === match) return;
    this.countdown?.timer.remove();
    const timer = awaitsNextGame && this.time.delayedCall(ENDING_MS, () => address.rollOver());
    this.countdown = timer ? { timer, match } : undefined;
  }
}
