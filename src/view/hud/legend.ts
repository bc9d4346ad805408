import { CELL_MARKS } from '../overlays/cell-marks';
import { PENS, PLAN_PENS, SKINS, type Sprite, SPRITES } from '../paint/sprites';
import type { LegendEntry } from './dashboard';

/**
 * An entry of the legend, which is listed while its sprite is drawn, or else one of
 * its `variants`.
 */
interface Meaning extends LegendEntry {
  readonly variants?: readonly Sprite[];
}

/** What each mark of the Colony means. */
const MEANINGS: readonly Meaning[] = [
  { sprite: SPRITES.food, meaning: 'Food' },
  { sprite: SPRITES.move, meaning: 'Its move' },
  { sprite: SPRITES.pathEnd, meaning: 'Its route' },
  { sprite: SPRITES.leaderTip, variants: [PENS.leader.bar], meaning: 'Shortest route to it' },
  { sprite: SPRITES.chaserTip, variants: [PENS.chaser.bar], meaning: 'A longer route to it' },
  {
    sprite: PLAN_PENS[0].tip,
    variants: PLAN_PENS.map(({ tip }) => tip),
    meaning: 'A snake’s plan',
  },
  {
    sprite: PLAN_PENS[0].room,
    variants: PLAN_PENS.map(({ room }) => room),
    meaning: 'Where it will nest',
  },
  { sprite: SPRITES.step, meaning: 'A plan of one step' },
  { sprite: SPRITES.explored, meaning: 'Searched, in order' },
  { sprite: SPRITES.open, meaning: 'Open: waiting' },
  { sprite: SPRITES.closed, meaning: 'Closed: expanded' },
  { sprite: SPRITES.refused, meaning: 'Failed the check' },
  { sprite: SKINS.ghostRim.head, meaning: 'Ghost: as it would lie' },
  { sprite: SPRITES.tailArrow, meaning: 'Way back to its tail' },
  { sprite: SPRITES.cutArrow, meaning: 'Neighbour’s way back' },
  { sprite: PENS.alarm.bar, meaning: 'Closed pocket' },
  { sprite: SPRITES.unsafe, meaning: 'Unsafe move' },
  ...CELL_MARKS.map(({ sprite, meaning }) => ({ sprite, meaning })),
  { sprite: SPRITES.ring, meaning: 'Last meal' },
  { sprite: SPRITES.alarmFrame, meaning: 'Foul' },
  { sprite: SPRITES.bud, meaning: 'About to divide' },
  { sprite: SKINS.asleep.head, meaning: 'Asleep' },
  { sprite: SKINS.stuck.head, meaning: 'Stuck' },
  { sprite: SKINS.dimmed.head, meaning: 'Other snakes' },
];

/** In play an entry stays this long after its mark has gone, so that the list holds still. */
const LINGER_MS = 4000;

/** Lists the marks that are really drawn on the Colony's boards, with their meanings. */
export class Legend {
  private readonly lastSeen = new Map<Meaning, number>();

  /** Forgets the marks that have gone, as when an overlay is switched off. */
  clear(): void {
    this.lastSeen.clear();
  }

  /** The entries for a frame that is drawn at the time `now`, in milliseconds. */
  entries(isDrawn: (sprite: Sprite) => boolean, now: number): LegendEntry[] {
    const { lastSeen } = this;
    for (const entry of MEANINGS) {
      const { sprite, variants = [sprite] } = entry;
      if (variants.some(isDrawn)) lastSeen.set(entry, now);
      else if (now - (lastSeen.get(entry) ?? now) > LINGER_MS) lastSeen.delete(entry);
    }
    return MEANINGS.filter((entry) => lastSeen.has(entry));
  }
}
