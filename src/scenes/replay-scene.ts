import { grouped } from '../logic/core/numbers';
import { describeEnding } from '../logic/puzzle/describe';
import type { Address } from '../playback/address';
import type { Frame } from '../playback/clock';
import { overlayCommand, timeCommands } from '../playback/commands';
import type { Commands } from '../playback/playback';
import { ReplayPlayback, type Samples } from '../playback/replay/replay-playback';
import type { Message } from '../playback/snapshot';
import { BoardPointer } from '../view/camera/board-pointer';
import type { Counter, Hint, LegendEntry } from '../view/hud/dashboard';
import { SPRITES } from '../view/paint/sprites';
import { AREA, type Device, GameScene } from './game-scene';

const PITCH = 'A recorded game, scored: 1 for each move, and 100 more for a fruit.';
const HINTS: Hint[] = [
  ['Space', 'pause'],
  ['← →', 'one move'],
  ['[ ]', 'one meal'],
  ['R', 'the colony'],
  ['?', 'all keys'],
];

/** A recorded puzzle game, move by move. */
export class ReplayScene extends GameScene {
  readonly playback: ReplayPlayback;
  readonly commands: Commands;

  constructor(address: Address, device: Device, samples: Samples) {
    super('replay', address, device);
    const playback = (this.playback = new ReplayPlayback(address, samples));
    this.commands = {
      Time: timeCommands(playback, address),
      Overlays: {
        paths: overlayCommand(address, 'paths', 'The moves to come', 'P'),
        coordinates: overlayCommand(address, 'coordinates', 'Coordinates', 'G'),
      },
      Game: {
        newGame: { label: 'Start again', keys: ['N'], run: () => playback.restart() },
        cancel: { label: 'Stop seeking', keys: ['Escape'], run: () => playback.clock.cancelSeek() },
      },
      Camera: this.cameraCommands(),
    };
  }

  create(): void {
    new BoardPointer(this, this.boards);
  }

  protected play(frame: Frame): void {
    const { playback, boards, device } = this;
    const { speed } = playback.address.settings;
    playback.scored.update(frame, speed);
    const tracked = boards.cameras[0]?.mode === 'track' ? 0 : undefined;
    const { counters, message, legend } = this;
    const words = { pitch: PITCH, hints: device.hasKeys ? HINTS : [], counters, message, legend };
    const fewer = this.area < AREA.legend && { message: message ?? {}, legend: [], hints: [] };
    this.show(
      { ...words, ...fewer },
      { speed, tracked },
      playback.scored.outcome.ending === 'wall',
    );
  }

  private get counters(): Counter[] {
    const { snapshot, score, outcome } = this.playback.scored;
    return [
      { label: 'Score', value: String(score), share: score / Math.max(1, outcome.score) },
      { label: 'Move', value: grouped(snapshot.tick) },
      { label: 'Length', value: grouped(snapshot.snakes[0].cells.length) },
    ];
  }

  private get message(): Message | undefined {
    const { outcome, clock } = this.playback.scored;
    const tone = outcome.ending === 'finished' ? 'triumph' : 'alarm';
    return clock.isOver
      ? { title: `Final score ${outcome.score}`, text: describeEnding(outcome), tone }
      : undefined;
  }

  private get legend(): LegendEntry[] {
    const { path, crashes } = this.playback.snapshots[0].marks;
    const hit = this.playback.scored.outcome.ending === 'wall' ? 'The wall' : 'Its own body';
    const legend: LegendEntry[] = [[SPRITES.food, 'Fruit']];
    if (crashes) legend.push([SPRITES.alarmFrame, hit]);
    else if (path) legend.push([SPRITES.pathEnd, 'Moves to come']);
    return legend;
  }
}
