import { BODY_BLUES, NESTING_BLUES, PALETTE } from './palette';

/** A file of `assets/sprites`, in its own colours or in the one given; or one character. */
export type Layer =
  | { readonly art: string; readonly colour?: number; readonly opacity?: number }
  | { readonly glyph: string };

/** A picture that can be stamped, as an index into {@link RECIPES}. */
export type Sprite = number;

const recipes: (readonly Layer[])[] = [];

/** The layers of every sprite, bottom first. */
export const RECIPES: readonly (readonly Layer[])[] = recipes;

const layered = (...layers: Layer[]): Sprite => recipes.push(layers) - 1;
const plain = (art: string, colour?: number): Sprite => layered({ art, colour });

/** What draws a line: a bar to stretch, and a joint for its corners and ends. */
export interface Pen {
  readonly bar: Sprite;
  readonly joint: Sprite;
}

const pen = (colour: number, joint = 'dot'): Pen => ({
  bar: plain('bar', colour),
  joint: plain(joint, colour),
});

/** How a snake is drawn: its head, and the bodies that snakes take in turn. */
export interface Skin {
  readonly head: Sprite;
  readonly bodies: readonly (Pen & { segment: Sprite })[];
}

const bodiesOf = (colours: readonly number[]): Skin['bodies'] =>
  colours.map((colour) => ({
    ...pen(colour, 'square'),
    segment: layered({ art: 'square', colour }, { art: 'plate' }),
  }));
const headOf = (colour: number, face: string, opacity?: number): Sprite =>
  layered({ art: 'head', colour }, { art: face, opacity });
const brightBodies = bodiesOf(BODY_BLUES);

/** How a snake looks in each of its states. */
export const SKINS = {
  awake: { head: headOf(PALETTE.head, 'face'), bodies: brightBodies },
  stuck: { head: headOf(PALETTE.stuckHead, 'wince'), bodies: brightBodies },
  nesting: { head: headOf(PALETTE.nestingHead, 'doze'), bodies: bodiesOf(NESTING_BLUES) },
  dimmed: {
    head: headOf(PALETTE.dimmedHead, 'face', 0.45),
    bodies: bodiesOf([PALETTE.dimmedBody]),
  },
} satisfies Record<string, Skin>;

/** What solid lines are drawn with. */
export const PENS = {
  hunter: pen(PALETTE.food),
  backing: pen(PALETTE.space, 'square'),
};

/** Every other mark on the board. */
export const SPRITES = {
  farHead: plain('square', PALETTE.head),
  food: layered({ art: 'square', colour: PALETTE.food }, { art: 'plate' }),
  foodGlow: plain('glow', PALETTE.food),
  foodRing: plain('ring', PALETTE.food),
  foodSpark: plain('spark', PALETTE.food),
  hunterArrow: plain('chevron', PALETTE.food),
  routeDot: plain('dot', PALETTE.route),
  tailArrow: plain('chevron', PALETTE.tailRoute),
  reserved: plain('hatch', PALETTE.tailRoute),
  closed: plain('square', PALETTE.explored),
  closedNode: plain('square', PALETTE.closed),
  open: layered(
    { art: 'square', colour: PALETTE.deck },
    { art: 'outline', colour: PALETTE.accent },
  ),
  brackets: plain('brackets'),
  glow: plain('glow', PALETTE.accent),
  ring: plain('ring', PALETTE.accent),
  spark: plain('spark'),
  alarmGlow: plain('glow', PALETTE.head),
  cross: plain('cross'),
};

/** The characters of the numbers written on the board. */
export const GLYPHS: Readonly<Record<string, Sprite>> = Object.fromEntries(
  [...'0123456789,+'].map((glyph) => [glyph, layered({ glyph })]),
);
