import type Phaser from 'phaser';
import type { Programme } from '../playback/programme';
import type { Dashboard } from '../view/hud/dashboard';

/** A scene with a game in it. */
export interface GameScene extends Phaser.Scene, Programme {
  /** What the HUD should say, once the scene has drawn a frame. */
  readonly dashboard: Dashboard | undefined;
  /** Whether the next frame may differ from this one, with nothing done by the viewer. */
  readonly isMoving: boolean;
}
