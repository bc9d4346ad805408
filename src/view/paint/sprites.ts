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

/** Makes a sprite from a file of `assets/sprites`, in one colour if that is given. */
export function spriteOf(art: string, colour?: number): Sprite {
  return coated({ art, colour });
}

/** What draws a line: a bar to stretch, and a joint for its corners and ends. */
export interface Pen {
  readonly bar: Sprite;
  readonly joint: Sprite;
}

const pen = (colour: number): Pen => ({
  bar: spriteOf('bar', colour),
  joint: spriteOf('dot', colour),
});

/** What solid lines are drawn with. */
export const PENS = {
  path: pen(PALETTE.food),
  tail: pen(PALETTE.tailRoute),
  cut: pen(PALETTE.cut),
  alarm: pen(PALETTE.alarm),
  hull: pen(PALETTE.hull),
  accent: pen(PALETTE.accent),
  backing: pen(PALETTE.space),
  leader: pen(PALETTE.food),
  chaser: pen(PALETTE.chaser),
};

/** What a snake's plan is drawn with, in the colour of its body. */
export interface PlanPen extends Pen {
  readonly tip: Sprite;
  /** The same arrowhead as the rim of a route to the food, which the legend must tell apart. */
  readonly rimTip: Sprite;
  readonly room: Sprite;
}

function planPen(colour: number): PlanPen {
  const room = coated({ art: 'square', colour, opacity: 0.4 }, { art: 'outline', colour });
  return { ...pen(colour), tip: spriteOf('tip', colour), rimTip: spriteOf('tip', colour), room };
}

/** Snakes take these in turn, as they take their blues. */
export const PLAN_PENS = BODY_BLUES.map(([neck]) => planPen(neck));
/** For the snakes that are grey, while another is followed. */
export const GREY_PLAN_PEN = planPen(PALETTE.dimmedBody);

/** How a snake is drawn. */
export interface Skin {
  readonly head: Sprite;
  /** Snakes take these in turn. Each is a link in every shade from neck to tail. */
  readonly bodies: readonly (readonly Sprite[])[];
  /** How strongly the square on each cell shows. */
  readonly pips: number;
  /** The width of its body, in cells. */
  readonly girth: number;
  /** Whether it has pupils that follow the food, a tongue, and a second head when it is ripe. */
  readonly isLively?: boolean;
  /** Whether its head shakes in each tick. */
  readonly shakes?: boolean;
  /** Whether it lies in shadow, where a smaller head and fewer links will do. */
  readonly isInShadow?: boolean;
}

const SHADES = 6;
const GIRTH = 0.72;

function shadesOf([neck, tail]: readonly [number, number]): Sprite[] {
  const shadeAt = (step: number): number => blend(neck, tail, step / (SHADES - 1));
  return Array.from({ length: SHADES }, (_, step) => spriteOf('link', shadeAt(step)));
}

const flat = (...colours: number[]): Sprite[][] =>
  colours.map((colour) => [spriteOf('link', colour)]);
const head = (colour: number, ...face: Coat[]): Sprite => coated({ art: 'head', colour }, ...face);

const SHUT_EYES = { art: 'doze', colour: PALETTE.space, opacity: 0.55 };
const wincing = head(PALETTE.stuckHead, { art: 'wince' });
const bright = { bodies: BODY_BLUES.map(shadesOf), pips: 0.4, girth: GIRTH };
const grey = { bodies: flat(PALETTE.dimmedBody), pips: 0.15, girth: GIRTH };
const darkBlues = BODY_BLUES.map(([, blue]) => blend(blue, PALETTE.deck, 0.3));

/** How a snake looks in each of its states. */
export const SKINS = {
  awake: { ...bright, head: head(PALETTE.head, { art: 'eyes' }), isLively: true },
  stuck: { head: wincing, bodies: flat(...darkBlues), pips: 0.25, girth: GIRTH, shakes: true },
  crashed: { ...bright, head: wincing },
  asleep: {
    head: head(PALETTE.sleepingHead, SHUT_EYES),
    bodies: flat(...SLEEPING_BLUES),
    pips: 0.06,
    girth: 0.76,
    isInShadow: true,
  },
  dimmed: {
    ...grey,
    head: head(PALETTE.dimmedHead, { art: 'eyes', opacity: 0.5 }, { art: 'pupils' }),
  },
  dimmedStuck: { ...grey, head: head(PALETTE.dimmedHead, { art: 'wince' }) },
  /** A ghost is an outline: its rim, and then a narrower hollow on top. */
  ghostRim: { head: head(PALETTE.ghost), bodies: flat(PALETTE.ghost), pips: 0, girth: 0.94 },
  ghostHollow: { head: head(PALETTE.hull), bodies: flat(PALETTE.hull), pips: 0.3, girth: 0.84 },
} satisfies Record<string, Skin>;

/** The stages by which a snake that has reached its room sinks into the floor. */
export const DOZING: readonly Skin[] = [0.25, 0.5, 0.75].map((share) => {
  const blues = BODY_BLUES.map(([blue], index) => blend(blue, SLEEPING_BLUES[index], share));
  const face = head(blend(PALETTE.head, PALETTE.sleepingHead, share), SHUT_EYES);
  return { head: face, bodies: flat(...blues), pips: 0.4 * (1 - share), girth: 0.74 };
});

const boxed = (fill: number, rim: number): Sprite =>
  coated({ art: 'square', colour: fill }, { art: 'outline', colour: rim });

/** Every other mark. */
export const SPRITES = {
  pip: spriteOf('square'),
  pupils: spriteOf('pupils'),
  tongue: spriteOf('tongue', PALETTE.bud),
  bud: head(PALETTE.bud, { art: 'doze', colour: PALETTE.stuckHead }),
  farHead: spriteOf('square', PALETTE.head),
  food: spriteOf('square', PALETTE.food),
  foodGlow: spriteOf('glow', PALETTE.food),
  foodRing: spriteOf('ring', PALETTE.food),
  foodSpark: spriteOf('spark', PALETTE.food),
  pointer: spriteOf('chevron', PALETTE.food),
  pathEnd: spriteOf('chevron', PALETTE.food),
  unsafe: spriteOf('outline', PALETTE.alarm),
  leaderTip: spriteOf('tip', PALETTE.food),
  chaserTip: spriteOf('tip', PALETTE.chaser),
  step: spriteOf('tip', PALETTE.text),
  tailArrow: spriteOf('chevron', PALETTE.tailRoute),
  cutArrow: spriteOf('chevron', PALETTE.cut),
  move: spriteOf('arrow', PALETTE.text),
  pocket: spriteOf('hatch', PALETTE.alarm),
  refused: spriteOf('dashes', PALETTE.alarm),
  refusal: spriteOf('cross', PALETTE.alarm),
  explored: spriteOf('square', PALETTE.explored),
  closed: spriteOf('square', PALETTE.closed),
  open: boxed(PALETTE.deck, PALETTE.accent),
  brackets: spriteOf('brackets'),
  glow: spriteOf('glow', PALETTE.accent),
  ring: spriteOf('ring', PALETTE.accent),
  spark: spriteOf('spark'),
  alarmGlow: spriteOf('glow', PALETTE.head),
  alarmFrame: spriteOf('outline', PALETTE.alarm),
  cross: spriteOf('cross'),
};

/** What the legend shows for a sprite that would not be known by itself. */
export const SIGNS: Readonly<Record<Sprite, Sprite>> = {
  [SPRITES.pathEnd]: spriteOf('arrow', PALETTE.food),
  [PENS.alarm.bar]: SPRITES.pocket,
  [SPRITES.leaderTip]: spriteOf('arrow', PALETTE.food),
  [SPRITES.chaserTip]: spriteOf('arrow', PALETTE.chaser),
  [PLAN_PENS[0].tip]: spriteOf('arrow', BODY_BLUES[0][0]),
  [SKINS.asleep.head]: head(blend(PALETTE.sleepingHead, PALETTE.head, 0.2), SHUT_EYES),
  [SKINS.ghostRim.head]: boxed(PALETTE.hull, PALETTE.ghost),
};

/** The characters of the numbers written on the board. */
export const GLYPHS: Readonly<Record<string, Sprite>> = Object.fromEntries(
  [...'0123456789,+.%'].map((glyph) => [glyph, coated({ glyph })]),
);
