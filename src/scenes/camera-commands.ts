import type { Size } from '../logic/core/grid';
import { type Command, type CommandGroup, repeating } from '../playback/commands/command';
import type { Boards } from '../view/board/boards';

const ZOOM_STEP = 1.5;
/** A key pans by this share of the canvas. */
const PAN_STEP = 0.12;

/** The commands that move a scene's cameras. `onTrack` is called as tracking starts. */
export function cameraCommands(
  boards: Boards,
  canvas: () => Size,
  onTrack?: () => void,
): CommandGroup {
  const isTracking = (): boolean => boards.isTracking;

  function look(side: string, key: string, across: number, down: number): Command {
    return repeating(`Look ${side}`, [key], () => {
      const { width, height } = canvas();
      boards.panBy(-across * PAN_STEP * width, -down * PAN_STEP * height);
    });
  }

  function toggleTracking(): void {
    if (isTracking()) {
      for (const camera of boards.cameras) camera.mode = 'free';
    } else {
      for (const camera of boards.cameras) camera.startTracking();
      onTrack?.();
    }
  }

  const fit = (): void => boards.cameras.forEach((camera) => camera.fit());
  return {
    zoomIn: repeating('Zoom in', ['Z'], () => boards.zoomBy(ZOOM_STEP)),
    zoomOut: repeating('Zoom out', ['X'], () => boards.zoomBy(1 / ZOOM_STEP)),
    fit: { label: 'The whole board; again, the automatic camera', keys: ['0'], run: fit },
    track: {
      label: 'Keep the followed snake in the centre',
      keys: ['C'],
      isOn: isTracking,
      run: toggleTracking,
    },
    panUp: look('up', 'W', 0, -1),
    panLeft: look('left', 'A', -1, 0),
    panDown: look('down', 'S', 0, 1),
    panRight: look('right', 'D', 1, 0),
  };
}
