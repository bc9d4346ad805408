/** The colours of the canvas. `controls/styles/theme.css` gives the panel the same ones. */
export const PALETTE = {
  space: 0x060a14,
  deck: 0x0d1628,
  seam: 0x15223b,
  girder: 0x1e3050,
  hull: 0x2c426b,
  card: 0x0b1222,
  text: 0xe6eefc,
  muted: 0x93a6c8,
  accent: 0x6fd3ff,
  head: 0xf4443e,
  stuckHead: 0xa3303a,
  nestingHead: 0xc93a3a,
  dimmedHead: 0x842f3a,
  dimmedBody: 0x1b3d7c,
  food: 0xffd43b,
  route: 0xb7cdf5,
  tailRoute: 0x4fe6a8,
  explored: 0xa678ff,
  closed: 0x54409c,
  alarm: 0xff8a7a,
} as const;

/** Snakes take these in turn, so that neighbours seldom match. */
export const BODY_BLUES = [0x2f7bf6, 0x1d9bf0, 0x3d5cf0, 0x1c62cf, 0x4c9dff] as const;

/** The same blues in shadow, for snakes that are coiled up in the nest. */
export const NESTING_BLUES = [0x2157b0, 0x166cab, 0x2e44b0, 0x17489a, 0x3670b8] as const;

/** A colour as CSS and the 2D canvas write it. */
export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** The typeface of every figure and word on the canvas. */
export const FONT = 'Oxanium, sans-serif';
