import Phaser from 'phaser';
import type { Cell } from '../logic/core/grid';
import type { Show } from '../logic/show/show';
import type { Display } from './display';

type Pointer = Phaser.Input.Pointer;

/** A press that strays less than this many rem is a tap. */
const TAP_SLACK = 0.5;
const ZOOM_PER_WHEEL_UNIT = 1.002;
/** Browsers that count the wheel in lines report about this much less. */
const WHEEL_UNITS_PER_LINE = 30;

/** Mouse and touch on the board: tap to select, drag to pan, wheel or pinch to zoom. */
export class BoardPointer {
  private readonly show: () => Show;
  private readonly display: Display;
  /** The last place of each pointer that is pressed. */
  private readonly pressed = new Map<Pointer, Phaser.Math.Vector2>();
  private isTap = false;
  private hovering: Pointer | undefined;

  constructor(input: Phaser.Input.InputPlugin, show: () => Show, display: Display) {
    this.show = show;
    this.display = display;
    const { Events } = Phaser.Input;
    input.on(Events.POINTER_DOWN, this.press, this);
    input.on(Events.POINTER_MOVE, this.move, this);
    input.on(Events.POINTER_UP, this.release, this);
    input.on(Events.POINTER_WHEEL, this.wheel, this);
    input.on(Events.GAME_OUT, (_: number, event: Event) => {
      if (event instanceof MouseEvent) this.hovering = undefined;
    });
  }

  /** The cell under the mouse, or the one last touched. */
  get cell(): Cell | undefined {
    if (!this.hovering) return undefined;
    const { camera, picture } = this.show();
    const [x, y] = camera.toBoard(this.hovering.x, this.hovering.y).map(Math.floor);
    const { grid } = picture;
    return grid.contains(x, y) ? grid.cellAt(x, y) : undefined;
  }

  private press(pointer: Pointer): void {
    this.forgetReleased();
    this.pressed.set(pointer, pointer.position.clone());
    this.isTap = this.pressed.size === 1;
    this.hovering = pointer;
  }

  private move(pointer: Pointer): void {
    this.forgetReleased();
    this.hovering = pointer;
    const last = this.pressed.get(pointer);
    if (!last || (this.isTap && pointer.getDistance() < TAP_SLACK * this.display.rem)) return;
    this.isTap = false;

    const { camera } = this.show();
    const other = [...this.pressed.values()].find((place) => place !== last);
    // With two fingers, each pans by half and the pinch zooms about the point between them.
    const share = other ? 0.5 : 1;
    camera.panBy((pointer.x - last.x) * share, (pointer.y - last.y) * share);
    if (other && !other.equals(last)) {
      const spread = other.distance(pointer.position) / other.distance(last);
      camera.zoomBy(spread, (pointer.x + other.x) / 2, (pointer.y + other.y) / 2);
    }
    last.copy(pointer.position);
  }

  private release(pointer: Pointer): void {
    const { cell } = this;
    if (this.pressed.delete(pointer) && this.isTap && cell !== undefined) {
      this.show().select?.(cell);
    }
  }

  private wheel({ x, y, deltaY, event }: Pointer): void {
    const units = deltaY * ((event as WheelEvent).deltaMode ? WHEEL_UNITS_PER_LINE : 1);
    this.show().camera.zoomBy(ZOOM_PER_WHEEL_UNIT ** -units, x, y);
  }

  /** A pointer let go outside the canvas, or while the scene slept, sent no event here. */
  private forgetReleased(): void {
    for (const pointer of this.pressed.keys()) if (!pointer.isDown) this.pressed.delete(pointer);
  }
}
