import { clamp } from '../logic/core/numbers';
import type { Frame } from '../playback/playback';

/** What the scenes need to know of the screen that they are on. */
export interface Display {
  /** The page's text size, in pixels of the canvas. */
  readonly rem: number;
  readonly hasKeys: boolean;
  readonly reducesMotion: boolean;
}

/** Ticks get half of the last frame's time, within these milliseconds. */
const TICK_BUDGET = { least: 8, most: 24 };

/** A frame that begins now. The budget is ours, since a looping timer catches up without a cap. */
export function frameAfter(elapsed: number): Frame {
  const start = performance.now();
  const budget = clamp(elapsed / 2, TICK_BUDGET.least, TICK_BUDGET.most);
  return { elapsed, used: () => (performance.now() - start) / budget };
}
