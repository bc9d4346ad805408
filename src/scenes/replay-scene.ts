import Phaser from 'phaser';
import { grouped } from '../logic/core/numbers';
import { describeEnding } from '../logic/puzzle/describe';
import type { Address } from '../playback/address';
import { overlayCommand, timeCommands } from '../playback/commands';
import type { Commands } from '../playback/programme';
import { ReplayPlayback, type Samples } from '../playback/replay/replay-playback';
import type { ScoredGame } from '../playback/replay/scored-game';
import type { Message } from '../playback/snapshot';
import { BoardPointer } from '../view/board-pointer';
import type { Counter, Dashboard, Hint, LegendEntry } from '../view/hud/dashboard';
import { layOut } from '../view/layout';
import { Screen } from '../view/screen';
import { cameraCommands } from './camera-commands';
import { type Display, frameAfter } from './display';
import type { GameScene } from './game-scene';

const PITCH = 'A recorded game, scored: 1 for each move, and 100 more for a fruit.';
const HINTS: Hint[] = [
  ['Space', 'pause'],
  ['← →', 'one move'],
  ['[ ]', 'one meal'],
  ['R', 'the colony'],
  ['?', 'all keys'],
];

/** A recorded puzzle game, move by move. */
export class ReplayScene extends Phaser.Scene implements GameScene {
  readonly playback: ReplayPlayback;
  readonly commands: Commands;
  dashboard: Dashboard | undefined;
  private readonly display: Display;
  private readonly screen = new Screen(this);
  private shown: ScoredGame | undefined;

  constructor(address: Address, display: Display, samples: Samples) {
    super('replay');
    const playback = (this.playback = new ReplayPlayback(address, samples));
    this.display = display;
    this.commands = {
      Time: timeCommands(playback, address),
      Overlays: {
        paths: overlayCommand(address, 'paths', 'The moves to come', 'P'),
        coordinates: overlayCommand(address, 'coordinates', 'Coordinates', 'G'),
      },
      Game: {
        newGame: { label: 'Start again', keys: ['N'], run: () => playback.restart() },
        cancel: { label: 'Stop seeking', keys: ['Escape'], run: () => playback.time.cancelSeek() },
      },
      Camera: cameraCommands(this, this.screen),
    };
  }

  get isMoving(): boolean {
    return !this.playback.time.isAtRest || this.screen.isMoving;
  }

  create(): void {
    new BoardPointer(this, this.screen);
  }

  override update(_time: number, elapsed: number): void {
    const { playback, screen, display } = this;
    playback.update(frameAfter(elapsed));
    const { scored, snapshot, time, address } = playback;
    if (this.shown !== scored) screen.release();
    this.shown = scored;

    const layout = layOut(this.scale, display.rem, [snapshot], scored.outcome.ending === 'wall');
    const pace = { paused: time.paused, speed: address.settings.speed, phase: time.phase };
    screen.show({
      snapshots: [snapshot],
      layout,
      pace,
      isAnimated: !display.reducesMotion,
      tracked: screen.isTracking ? 0 : undefined,
    });
    const { counters, ending: message, legend } = this;
    this.dashboard = {
      layout,
      isCloseUp: screen.isCloseUp,
      pitch: PITCH,
      hints: display.hasKeys ? HINTS : [],
      counters,
      message,
      legend,
    };
  }

  private get counters(): Counter[] {
    const { snapshot, score, outcome } = this.playback.scored;
    return [
      { label: 'Score', value: String(score), share: score / Math.max(1, outcome.score) },
      { label: 'Move', value: grouped(snapshot.tick) },
      { label: 'Length', value: grouped(snapshot.figures[0].cells.length) },
    ];
  }

  private get ending(): Message | undefined {
    const { outcome, time } = this.playback.scored;
    const tone = outcome.ending === 'finished' ? 'triumph' : 'alarm';
    return time.isOver
      ? { title: `Final score ${outcome.score}`, text: describeEnding(outcome), tone }
      : undefined;
  }

  private get legend(): LegendEntry[] {
    const { path, crash } = this.playback.snapshot.marks;
    const hit = this.playback.scored.outcome.ending === 'wall' ? 'The wall' : 'Its own body';
    const legend: LegendEntry[] = [['food', 'Fruit']];
    if (crash) legend.push(['crash', hit]);
    else if (path) legend.push(['path', 'Moves to come']);
    return legend;
  }
}
