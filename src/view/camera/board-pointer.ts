import Phaser from 'phaser';
import type { Boards, Target } from '../board/boards';

type Pointer = Phaser.Input.Pointer;

/** What a scene makes of presses on its boards. */
export interface Touches {
  /** Called when a cell is clicked or tapped. */
  tap(target: Target): void;
  /** Whether a drag from the food carries it just now. Otherwise it pans, as any drag does. */
  canCarryFood(): boolean;
  /** Called when the food is let go over a cell. */
  dropFood(target: Target): void;
}

/** A press that strays fewer CSS pixels than this is a tap. */
const TAP_SLACK = 8;
/** Wheel units that zoom by a factor of e. A trackpad's pinch comes as a wheel with Ctrl held. */
const WHEEL_UNITS = { scroll: 500, pinch: 100 };
/** Browsers that count the wheel in lines report about this much less. */
const WHEEL_UNITS_PER_LINE = 30;

/**
 * Handles mouse and touch on the boards. A tap picks a snake, a drag pans or carries the food, and
 * the wheel or a pinch zooms.
 */
export class BoardPointer {
  /** The last place of each pointer that is pressed. */
  private readonly pressed = new Map<Pointer, Phaser.Math.Vector2>();
  private gesture: 'tap' | 'pan' | 'carry' = 'tap';
  private holdsFood = false;

  constructor(
    { input }: Phaser.Scene,
    private readonly boards: Boards,
    private readonly touches?: Touches,
  ) {
    const { Events } = Phaser.Input;
    input.on(Events.POINTER_DOWN, this.press, this);
    input.on(Events.POINTER_MOVE, this.move, this);
    input.on(Events.POINTER_UP, this.release, this);
    input.on(Events.POINTER_WHEEL, this.wheel, this);
    input.on(Events.GAME_OUT, (_: number, event: Event) => {
      if (event instanceof MouseEvent) boards.pointing = undefined;
    });
  }

  private press(pointer: Pointer): void {
    this.forgetReleased();
    if (!isPressing(pointer)) return;
    this.pressed.set(pointer, pointer.position.clone());
    this.gesture = this.pressed.size === 1 ? 'tap' : 'pan';
    const target = this.point(pointer);
    this.holdsFood = Boolean(target?.isOnFood && this.touches?.canCarryFood());
  }

  private move(pointer: Pointer): void {
    this.forgetReleased();
    const last = this.pressed.get(pointer);
    if (last && this.gesture === 'tap' && pointer.getDistance() >= TAP_SLACK * devicePixelRatio) {
      this.gesture = this.holdsFood ? 'carry' : 'pan';
    }
    this.point(pointer);
    if (!last || this.gesture !== 'pan') return;

    const other = [...this.pressed.values()].find((place) => place !== last);
    // With two fingers, each pans by half and the pinch zooms about the point between them.
    const share = other ? 0.5 : 1;
    this.boards.panBy((pointer.x - last.x) * share, (pointer.y - last.y) * share);
    if (other && !other.equals(last)) {
      const spread = other.distance(pointer.position) / other.distance(last);
      this.boards.zoomBy(spread, other.clone().lerp(pointer.position, 0.5));
    }
    last.copy(pointer.position);
  }

  private release(pointer: Pointer): void {
    const wasPressed = this.pressed.delete(pointer);
    const target = this.point(pointer);
    if (!wasPressed || !target || pointer.wasCanceled) return;
    if (this.gesture === 'tap') this.touches?.tap(target);
    if (this.gesture === 'carry') this.touches?.dropFood(target);
  }

  private wheel(pointer: Pointer): void {
    const { deltaY, deltaMode, ctrlKey } = pointer.event as WheelEvent;
    const units = deltaY * (deltaMode ? WHEEL_UNITS_PER_LINE : 1);
    this.boards.zoomBy(Math.exp(-units / WHEEL_UNITS[ctrlKey ? 'pinch' : 'scroll']), pointer);
  }

  private point(pointer: Pointer): Target | undefined {
    const target = this.boards.targetAt(pointer);
    const carriesFood = this.gesture === 'carry' && this.pressed.has(pointer);
    this.boards.pointing = target && { ...target, carriesFood };
    return target;
  }

  /** A release outside the canvas, or behind a context menu, sends no event here. */
  private forgetReleased(): void {
    for (const pointer of this.pressed.keys()) {
      if (!isPressing(pointer)) this.pressed.delete(pointer);
    }
  }
}

function isPressing({ wasTouch, isDown, event }: Pointer): boolean {
  return wasTouch ? isDown : (event as MouseEvent).buttons === 1;
}
