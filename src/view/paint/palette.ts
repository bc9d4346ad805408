import Phaser from 'phaser';

const { Color } = Phaser.Display;

/** The colours of the canvas. `controls/styles/theme.css` gives the controls the same ones. */
export const PALETTE = {
  space: 0x050914,
  deck: 0x0b1528,
  tile: 0x0e1a31,
  hull: 0x2c426b,
  text: 0xe6eefc,
  muted: 0x9aaccc,
  accent: 0x6fd3ff,
  head: 0xff4a45,
  stuckHead: 0xc2333c,
  bud: 0xff9d94,
  dimmedHead: 0x7b859b,
  dimmedBody: 0x454f66,
  /** As light as a sleeper's body and no more, since the eye finds motion by lightness. */
  sleepingHead: 0x4b2646,
  food: 0xffd43b,
  /** The routes to the food that are not the shortest. */
  chaser: 0xeaf6ff,
  tailRoute: 0x4fe6a8,
  reservedByOthers: 0x8fa3c8,
  explored: 0xa678ff,
  closed: 0x54409c,
  cut: 0xff9bea,
  ghost: 0xdfeaff,
  alarm: 0xff8a66,
} as const;

/**
 * Snakes take these blues in turn, so that neighbours seldom match: at the neck, and
 * at the tail.
 */
export const BODY_BLUES = [
  [0x4aa0ff, 0x2465ec],
  [0x35b5fa, 0x1580dc],
  [0x6d8fff, 0x4356ee],
] as const;

/** The same blues in the shadow of the nest. */
export const SLEEPING_BLUES = [0x18315f, 0x15355a, 0x1e2d63] as const;

/** A colour that is `share` of the way from one to another. */
export function blend(from: number, to: number, share: number): number {
  const start = Color.IntegerToColor(from);
  const end = Color.IntegerToColor(to);
  return Color.Interpolate.ColorWithColor(start, end, 1, share).color;
}

/** A colour as CSS and the 2D canvas write it. */
export function cssColour(colour: number): string {
  return Color.IntegerToColor(colour).rgba;
}

/** The typefaces: one for figures and titles, and one for sentences. */
export const FONTS = { display: 'Oxanium', text: 'Grotesk' };
