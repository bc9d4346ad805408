import { between, beyond, heading, type Spot } from './geometry';
import type { Pen } from './sprites';
import type { Stamps } from './stamps';

/** Draws a straight stroke with square ends. */
export function stroke(on: Stamps, pen: Pen, from: Spot, to: Spot, width: number, alpha = 1): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  on.stretch(pen.bar, between(from, to, 0.5), length, width, heading(from, to), alpha);
}

/** Draws a line through spots, with round corners and ends. */
export function line(on: Stamps, pen: Pen, spots: readonly Spot[], width: number): void {
  spots.forEach((spot, index) => {
    if (index > 0) stroke(on, pen, spots[index - 1], spot, width);
    on.put(pen.joint, spot, width);
  });
}

/** Draws a level line that runs `length` to the right of a spot, such as a gauge or a keycap. */
export function pill(on: Stamps, pen: Pen, start: Spot, length: number, width: number): void {
  line(on, pen, [start, beyond(start, 0, length)], width);
}
