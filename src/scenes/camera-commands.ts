import type Phaser from 'phaser';
import { held } from '../playback/commands';
import type { Command } from '../playback/programme';
import type { Screen } from '../view/screen';

const ZOOM_STEP = 1.5;
/** A key pans by this share of the canvas. */
const PAN_STEP = 0.12;

/** The commands that move the cameras of either game. `findSubject` is called as tracking starts. */
export function cameraCommands(
  scene: Phaser.Scene,
  screen: Screen,
  findSubject?: () => void,
): Record<string, Command> {
  const pan = (side: string, key: string, x: number, y: number): Command =>
    held(`Look ${side}`, [key], () => {
      screen.panBy(-x * PAN_STEP * scene.scale.width, -y * PAN_STEP * scene.scale.height);
    });
  return {
    zoomIn: held('Zoom in', ['Z'], () => screen.zoomBy(ZOOM_STEP)),
    zoomOut: held('Zoom out', ['X'], () => screen.zoomBy(1 / ZOOM_STEP)),
    fit: { label: 'Fit the board; twice, let the camera go', keys: ['0'], run: () => screen.fit() },
    track: {
      label: 'Track the followed snake',
      keys: ['C'],
      isOn: () => screen.isTracking,
      run() {
        screen.toggleTracking();
        if (screen.isTracking) findSubject?.();
      },
    },
    panUp: pan('up', 'W', 0, -1),
    panLeft: pan('left', 'A', -1, 0),
    panDown: pan('down', 'S', 0, 1),
    panRight: pan('right', 'D', 1, 0),
  };
}
