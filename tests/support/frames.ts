import type { Frame } from '../../src/playback/clock';

/** A frame with all the time in the world. */
export const ample = (elapsed = 0): Frame => ({ elapsed, used: () => 0 });

/** A frame whose budget is gone once it has been asked about this many times. */
export function tight(questions: number, elapsed = 16): Frame {
  let asked = 0;
  return { elapsed, used: () => ++asked / questions };
}
