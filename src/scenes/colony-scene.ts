import type Phaser from 'phaser';
import type { Address } from '../playback/address';
import type { Frame } from '../playback/clock';
import { ColonyPlayback } from '../playback/colony/colony-playback';
import { colonyCommands } from '../playback/colony/commands';
import type { Match } from '../playback/colony/match';
import type { Commands } from '../playback/playback';
import { BoardPointer } from '../view/camera/board-pointer';
import type { Dashboard, Hint } from '../view/hud/dashboard';
import { colonyDashboard } from './colony-dashboard';
import { Legend } from './colony-legend';
import { AREA, type Device, GameScene } from './game-scene';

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
  private readonly legend = new Legend(this.boards);
  /** The wait for the next game, and the match that it follows. */
  private countdown: { timer: Phaser.Time.TimerEvent; match: Match } | undefined;

  constructor(address: Address, device: Device) {
    super('colony', address, device);
    this.playback = new ColonyPlayback(address);
  }

  get commands(): Commands {
    const Camera = this.cameraCommands(() => this.playback.following.followSomeone());
    const isTaken = (): boolean => ['free', 'escort'].includes(this.boards.cameras[0]?.mode);
    Camera.autoCamera = {
      label: 'Hand the camera back',
      isOn: () => this.playback.address.settings.camera === 'fixed' || !isTaken(),
      run: () => this.boards.cameras.forEach((camera) => (camera.mode = 'auto')),
    };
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
        // Where cells are tiny the food is drawn over several, about a third as wide as a fingertip.
        return playback.clock.paused && grid.distance(cell, food) <= reach / 4;
      },
      dropFood: ({ board, cell }) => playback.moveFood(board, cell),
    });
  }

  protected play(frame: Frame): void {
    const { playback, device } = this;
    playback.update(frame);
    this.countDown();
    const { snapshots, speed, field, following } = playback;
    const words = {
      pitch: PITCH,
      hints: KEY_HINTS,
      legend: this.legend.entries(playback),
      ...colonyDashboard(playback, this.countdown?.timer.getRemainingSeconds()),
    };
    if (!device.hasKeys && words.hints.length > 0) words.hints = TOUCH_HINTS;
    const showsRim = snapshots.some(({ marks }) => marks.crashes?.length);
    this.show(this.fitted(words), { speed, field, tracked: following.id }, showsRim);
  }

  /** On a small canvas the figures and the legend go, and only the board of the picked snake has its sentence. */
  private fitted(words: Dashboard): Dashboard {
    const { match, following } = this.playback;
    const picked = words.nameplates?.[match.players.indexOf(following.player)];
    if (!picked || this.area > AREA.sentences || following.subject === undefined) {
      if (this.area >= AREA.legend) return words;
      // Only a snake's move or an ending is worth the room that it takes from the board.
      const message = following.subject !== undefined || match.clock.isOver ? words.message : {};
      return { ...words, message, counters: [], legend: [], hints: [] };
    }
    const message = { ...picked.message, text: `${picked.name}: ${picked.message.text}` };
    const nameplates = words.nameplates?.map((plate) => ({ ...plate, message: {} }));
    return { ...words, message, nameplates, counters: [] };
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
