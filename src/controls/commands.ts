import type { Overlay } from '../logic/show/options';
import type { Showcase } from '../logic/show/showcase';
import type { Sharing } from './sharing';

/** Something that the viewer can do, by key or by button. */
export interface Command {
  /** What it does, for its button and the list of keys. */
  readonly label: string | (() => string);
  /** As `KeyboardEvent.key` names them, letters in capitals. The first is the one shown. */
  readonly keys?: readonly string[];
  /** Whether holding its key repeats it. */
  readonly repeats?: boolean;
  /** For a command that switches something on and off. */
  readonly isOn?: () => boolean;
  readonly isAvailable?: () => boolean;
  run(): void;
}

/** Commands by name, under the headings of the list of keys. */
export type CommandGroups = Record<string, Record<string, Command>>;

const ZOOM_STEP = 1.5;
/** A key pans by this share of the view. */
const PAN_STEP = 0.15;

/** What a command is called at this moment. */
export function labelOf({ label }: Command): string {
  return typeof label === 'string' ? label : label();
}

/** Every command of the page. */
export function createCommands(
  showcase: Showcase,
  sharing: Sharing,
  help: HTMLDialogElement,
): CommandGroups {
  return {
    Time: timeCommands(showcase),
    Overlays: overlayCommands(showcase),
    Snakes: snakeCommands(showcase),
    Camera: cameraCommands(showcase),
    Game: gameCommands(showcase, sharing, help),
  };
}

function timeCommands(showcase: Showcase): Record<string, Command> {
  const held = (label: Command['label'], keys: string[], run: () => void): Command => ({
    label,
    keys,
    run,
    repeats: true,
  });
  return {
    pause: {
      label: () => (showcase.show.playback.paused ? 'Play' : 'Pause'),
      keys: [' '],
      run: () => showcase.togglePause(),
    },
    stepBack: held('Step back', ['ArrowLeft'], () => showcase.show.playback.step(-1)),
    stepOn: held('Step forward', ['ArrowRight'], () => showcase.show.playback.step(1)),
    leapBack: held(
      () => `Previous ${showcase.show.words.milestone}`,
      ['['],
      () => showcase.show.jump(-1),
    ),
    leapOn: held(
      () => `Next ${showcase.show.words.milestone}`,
      [']'],
      () => showcase.show.jump(1),
    ),
    start: { label: 'To the start', keys: ['Home'], run: () => showcase.show.playback.goTo(0) },
    end: {
      label: 'To the end',
      keys: ['End'],
      run: () => showcase.show.playback.goTo(showcase.show.playback.last),
    },
    faster: held('Faster', ['+', '='], () => showcase.changeSpeed(1)),
    slower: held('Slower', ['-', '_'], () => showcase.changeSpeed(-1)),
  };
}

function overlayCommands(showcase: Showcase): Record<Overlay, Command> {
  const toggle = (overlay: Overlay, label: string, key: string): Command => ({
    label,
    keys: [key],
    isOn: () => showcase.overlays.has(overlay),
    run: () => showcase.toggleOverlay(overlay),
  });
  return {
    paths: toggle('paths', 'Planned paths', 'P'),
    tail: toggle('tail', 'Tail routes and reserved cells', 'T'),
    explored: toggle('explored', 'Cells that A* explored', 'E'),
    coordinates: toggle('coordinates', 'Coordinates', 'G'),
  };
}

function snakeCommands(showcase: Showcase): Record<string, Command> {
  const isAvailable = (): boolean => showcase.scene === 'colony';
  const follow = (label: string, key: string, direction: 1 | -1): Command => ({
    label,
    keys: [key],
    repeats: true,
    isAvailable,
    run: () => showcase.colony.followNext(direction),
  });
  const stepSearch = (label: string, key: string, steps: number): Command => ({
    label,
    keys: [key],
    repeats: true,
    isAvailable,
    run() {
      const { colony } = showcase;
      if (colony.inspection) colony.inspection.goTo(colony.inspection.step + steps);
      else colony.inspect();
    },
  });
  return {
    followYounger: follow('Follow the next snake', 'F', 1),
    followOlder: follow('Follow the previous snake', 'Shift+F', -1),
    followHunter: {
      label: 'Follow the hunter',
      keys: ['H'],
      isAvailable,
      run: () => showcase.colony.followHunter(),
    },
    inspect: {
      label: 'Step through its search',
      keys: ['I'],
      isAvailable,
      isOn: () => showcase.colony.inspection !== undefined,
      run: () =>
        showcase.colony.inspection ? showcase.colony.closeInspection() : showcase.colony.inspect(),
    },
    searchOn: stepSearch('Next expansion', '.', 1),
    searchBack: stepSearch('Previous expansion', ',', -1),
    cancel: {
      label: 'Stop seeking, inspecting or following',
      keys: ['Escape'],
      run() {
        const { show, colony } = showcase;
        if (show.playback.seeking) show.playback.cancelSeek();
        else if (show === colony && colony.inspection) colony.closeInspection();
        else if (show === colony) colony.follow(undefined);
      },
    },
  };
}

function cameraCommands(showcase: Showcase): Record<string, Command> {
  const zoom = (label: string, key: string, factor: number): Command => ({
    label,
    keys: [key],
    repeats: true,
    run: () => showcase.show.camera.zoomBy(factor),
  });
  const pan = (side: string, key: string, x: number, y: number): Command => ({
    label: `Look ${side}`,
    keys: [key],
    repeats: true,
    run() {
      const { camera } = showcase.show;
      camera.panBy(-x * PAN_STEP * camera.area.width, -y * PAN_STEP * camera.area.height);
    },
  });
  return {
    zoomIn: zoom('Zoom in', 'Z', ZOOM_STEP),
    zoomOut: zoom('Zoom out', 'X', 1 / ZOOM_STEP),
    fit: { label: 'Fit the board', keys: ['0'], run: () => showcase.show.camera.fit() },
    track: {
      label: 'Track the followed snake',
      keys: ['C'],
      isOn: () => showcase.show.camera.tracks,
      run() {
        const { show, colony } = showcase;
        show.camera.toggleTracking();
        if (show.camera.tracks && !show.followed) colony.followHunter();
      },
    },
    panUp: pan('up', 'W', 0, -1),
    panLeft: pan('left', 'A', -1, 0),
    panDown: pan('down', 'S', 0, 1),
    panRight: pan('right', 'D', 1, 0),
  };
}

function gameCommands(
  showcase: Showcase,
  sharing: Sharing,
  help: HTMLDialogElement,
): Record<string, Command> {
  const open = (label: string, scene: Showcase['scene']): Command => ({
    label,
    isOn: () => showcase.scene === scene,
    run: () => (showcase.scene = scene),
  });
  return {
    newGame: { label: 'New game', keys: ['N'], run: () => showcase.newGame() },
    switchScene: {
      label: 'Colony or Replay',
      keys: ['R'],
      run: () => (showcase.scene = showcase.scene === 'colony' ? 'replay' : 'colony'),
    },
    showColony: open('Watch the colony', 'colony'),
    showReplay: open('Score and replay a puzzle', 'replay'),
    copyLink: { label: 'Copy a link to this moment', keys: ['L'], run: sharing.copyLink },
    copyBoard: { label: 'Copy the board as text', run: sharing.copyBoard },
    saveImage: { label: 'Save the board as a PNG', run: sharing.saveImage },
    help: {
      label: 'List the keys',
      keys: ['?'],
      run: () => (help.open ? help.close() : help.showModal()),
    },
  };
}
