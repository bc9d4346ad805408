import { grouped } from '../logic/core/numbers';
import { describeEnding } from '../logic/puzzle/describe';
import type { Commands } from '../playback/commands/command';
import { replayCommands } from '../playback/commands/replay-commands';
import type { Page } from '../playback/page/page';
import type { Framing } from '../view/camera/auto-camera';
import { BoardPointer } from '../view/camera/board-pointer';
import type { Dashboard, Hint, LegendEntry } from '../view/hud/dashboard';
import { SPRITES } from '../view/paint/sprites';
import { cameraCommands } from './camera-commands';
import type { Device } from './device';
import { GameScene } from './game-scene';
import type { HudScene } from './hud-scene';

const PITCH = 'A recorded game, scored: 1 for each move, and 100 more for a fruit.';
const HINTS: readonly Hint[] = [
  { key: 'Space', effect: 'pause' },
  { key: '← →', effect: 'one move' },
  { key: '[ ]', effect: 'one meal' },
  { key: 'R', effect: 'the colony' },
  { key: '?', effect: 'all keys' },
];

/** Shows a recorded puzzle game, move by move. */
export class ReplayScene extends GameScene {
  constructor(page: Page, device: Device, hud: HudScene) {
    super('replay', page, device, hud);
  }

  /** What the viewer can do with the replay and its camera. */
  get commands(): Commands {
    return { ...replayCommands(this.page), Camera: cameraCommands(this.boards, () => this.scale) };
  }

  /** Phaser calls this once, when the scene starts. */
  create(): void {
    new BoardPointer(this, this.boards);
  }

  protected dashboard(): Dashboard {
    const { scored, scoreSoFar, snapshots, clock } = this.page.replay;
    const { outcome } = scored;
    const counters = [
      { label: 'Score', value: String(scoreSoFar), share: scoreSoFar / Math.max(1, outcome.score) },
      { label: 'Move', value: grouped(clock.tick) },
      { label: 'Length', value: grouped(snapshots[0].snakes[0].cells.length) },
    ];
    const tone = outcome.ending === 'finished' ? 'triumph' : 'alarm';
    const ending = {
      title: `Final score ${outcome.score}`,
      text: describeEnding(outcome),
      tone,
    } as const;
    return {
      pitch: PITCH,
      figures: { heading: [], counters },
      message: clock.isOver ? ending : {},
      longestMessage: ending,
      // The drawer has the score and the ending too.
      isMessageNeeded: false,
      hints: this.device.hasKeys ? HINTS : [],
    };
  }

  protected legend(): LegendEntry[] {
    const hit = this.showsRim() ? 'The wall' : 'Its own body';
    const entries = [
      { sprite: SPRITES.food, meaning: 'Fruit' },
      { sprite: SPRITES.pathEnd, meaning: 'Moves to come' },
      { sprite: SPRITES.alarmFrame, meaning: hit },
    ];
    return entries.filter(({ sprite }) => this.boards.shows(sprite));
  }

  protected framing(): Framing {
    return { followed: this.boards.isTracking ? 0 : undefined };
  }

  protected showsRim(): boolean {
    return this.page.replay.scored.outcome.ending === 'wall';
  }
}
