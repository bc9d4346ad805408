import { blend, BODY_BLUES, PALETTE, SLEEPING_BLUES } from './palette';

/** A file of `assets/sprites`, in its own colours or in the one given; or one character. */
export type Coat =
  | { readonly art: string; readonly colour?: number; readonly opacity?: number }
  | { readonly glyph: string };

/** A picture that can be stamped, as an index into {@link RECIPES}. */
export type Sprite = number;

/** The coats of every sprite, bottom first. */
export const RECIPES: (readonly Coat[])[] = [];

const coated = (...coats: Coat[]): Sprite => RECIPES.push(coats) - 1;
const plain = (art: string, colour?: number): Sprite => coated({ art, colour });

/** What draws a line: a bar to stretch, and a joint for its corners and ends. */
export interface Pen {
  readonly bar: Sprite;
  readonly joint: Sprite;
}

const pen = (colour: number): Pen => ({ bar: plain('bar', colour), joint: plain('dot', colour) });

/** What solid lines are drawn with. */
export const PENS = {
  path: pen(PALETTE.food),
  tail: pen(PALETTE.tailRoute),
  cut: pen(PALETTE.cut),
  alarm: pen(PALETTE.alarm),
  hull: pen(PALETTE.hull),
  accent: pen(PALETTE.accent),
  backing: pen(PALETTE.space),
};

/** How a snake is drawn. */
export interface Skin {
  readonly head: Sprite;
  /** Snakes take these in turn. Each is a link in every shade from neck to tail. */
  readonly bodies: readonly (readonly Sprite[])[];
  /** In cells. */
  readonly girth: number;
  /** How strongly the square on each cell shows. */
  readonly pips: number;
}

const SHADES = 6;
const bright = BODY_BLUES.map(([neck, tail]) =>
  Array.from({ length: SHADES }, (_, shade) =>
    plain('link', blend(neck, tail, shade / (SHADES - 1))),
  ),
);
const flat = (...colours: number[]): Sprite[][] => colours.map((colour) => [plain('link', colour)]);
const head = (colour: number, ...face: Coat[]): Sprite => coated({ art: 'head', colour }, ...face);

const SHUT_EYES = { art: 'doze', colour: PALETTE.space, opacity: 0.55 };
const wincing = head(PALETTE.stuckHead, { art: 'wince' });
const greyed = head(PALETTE.dimmedHead, { art: 'eyes', opacity: 0.5 }, { art: 'pupils' });
const grey = flat(PALETTE.dimmedBody);
const dark = flat(...BODY_BLUES.map(([, blue]) => blend(blue, PALETTE.deck, 0.3)));

function skin(head: Sprite, bodies: Skin['bodies'], pips: number, girth = 0.72): Skin {
  return { head, bodies, pips, girth };
}

/** How a snake looks in each of its states. */
export const SKINS = {
  awake: skin(head(PALETTE.head, { art: 'eyes' }), bright, 0.4),
  stuck: skin(wincing, dark, 0.25),
  crashed: skin(wincing, bright, 0.4),
  asleep: skin(head(PALETTE.sleepingHead, SHUT_EYES), flat(...SLEEPING_BLUES), 0.06, 0.76),
  dimmed: skin(greyed, grey, 0.15),
  dimmedStuck: skin(head(PALETTE.dimmedHead, { art: 'wince' }), grey, 0.15),
  /** A ghost is an outline: its rim, and then a narrower hollow on top. */
  ghostRim: skin(head(PALETTE.ghost), flat(PALETTE.ghost), 0, 0.94),
  ghostHollow: skin(head(PALETTE.hull), flat(PALETTE.hull), 0.3, 0.84),
};

/** The stages by which a snake that has reached its room sinks into the floor. */
export const DOZING: readonly Skin[] = [0.25, 0.5, 0.75].map((share) => {
  const blues = BODY_BLUES.map(([blue], index) => blend(blue, SLEEPING_BLUES[index], share));
  const face = head(blend(PALETTE.head, PALETTE.sleepingHead, share), SHUT_EYES);
  return skin(face, flat(...blues), 0.4 * (1 - share), 0.74);
});

const boxed = (fill: number, rim: number): Sprite =>
  coated({ art: 'square', colour: fill }, { art: 'outline', colour: rim });

/** Every other mark. */
export const SPRITES = {
  shade: plain('fade', PALETTE.space),
  pip: plain('square'),
  pupils: plain('pupils'),
  tongue: plain('tongue', PALETTE.bud),
  bud: head(PALETTE.bud, { art: 'doze', colour: PALETTE.stuckHead }),
  farHead: plain('square', PALETTE.head),
  food: plain('square', PALETTE.food),
  foodGlow: plain('glow', PALETTE.food),
  foodRing: plain('ring', PALETTE.food),
  foodSpark: plain('spark', PALETTE.food),
  pointer: plain('chevron', PALETTE.food),
  pathEnd: plain('chevron', PALETTE.food),
  unsafe: plain('outline', PALETTE.alarm),
  routeDot: plain('dot', PALETTE.route),
  tailArrow: plain('chevron', PALETTE.tailRoute),
  cutArrow: plain('chevron', PALETTE.cut),
  move: plain('arrow', PALETTE.text),
  reserved: plain('hatch', PALETTE.tailRoute),
  lane: plain('hatch', PALETTE.lane),
  pocket: plain('hatch', PALETTE.alarm),
  refused: plain('dashes', PALETTE.alarm),
  refusal: plain('cross', PALETTE.alarm),
  explored: plain('square', PALETTE.explored),
  closed: plain('square', PALETTE.closed),
  open: boxed(PALETTE.deck, PALETTE.accent),
  brackets: plain('brackets'),
  glow: plain('glow', PALETTE.accent),
  ring: plain('ring', PALETTE.accent),
  spark: plain('spark'),
  alarmGlow: plain('glow', PALETTE.head),
  alarmFrame: plain('outline', PALETTE.alarm),
  cross: plain('cross'),
};

/** What the legend shows for a sprite that would not be known by itself. */
export const SIGNS: Readonly<Record<Sprite, Sprite>> = {
  [SPRITES.pathEnd]: plain('arrow', PALETTE.food),
  [PENS.alarm.bar]: SPRITES.pocket,
  [SPRITES.routeDot]: plain('dots', PALETTE.route),
  [SKINS.asleep.head]: head(blend(PALETTE.sleepingHead, PALETTE.head, 0.2), SHUT_EYES),
  [SKINS.ghostRim.head]: boxed(PALETTE.hull, PALETTE.ghost),
};

/** The characters of the numbers written on the board. */
export const GLYPHS: Readonly<Record<string, Sprite>> = Object.fromEntries(
  [...'0123456789,+.%'].map((glyph) => [glyph, coated({ glyph })]),
);
