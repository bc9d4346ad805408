import type { ColonyPlayback } from '../playback/colony/colony-playback';
import { remembered } from '../playback/remembered';
import type { Boards } from '../view/board/boards';
import type { LegendEntry } from '../view/hud/dashboard';
import { PENS, SKINS, SPRITES } from '../view/paint/sprites';

/** What each sprite means. A route is made afresh in every tick, so it promises nothing. */
const MEANINGS: readonly LegendEntry[] = [
  [SPRITES.food, 'Food'],
  [SPRITES.move, 'Its move'],
  [SPRITES.pathEnd, 'Planned route: may change'],
  [SPRITES.routeDot, 'Others’ plans: may change'],
  [SPRITES.explored, 'Searched, in order'],
  [SPRITES.open, 'Open: waiting'],
  [SPRITES.closed, 'Closed: expanded'],
  [SPRITES.refused, 'Failed the check'],
  [SKINS.ghostRim.head, 'Ghost: as it would lie'],
  [SPRITES.tailArrow, 'Way to its tail'],
  [SPRITES.cutArrow, 'Neighbour’s way back'],
  [PENS.alarm.bar, 'Closed pocket'],
  [SPRITES.unsafe, 'Unsafe move'],
  [SPRITES.reserved, 'Reserved'],
  [SPRITES.lane, 'Reserved by others'],
  [SPRITES.ring, 'Last meal'],
  [SPRITES.alarmFrame, 'Foul'],
  [SPRITES.bud, 'About to divide'],
  [SKINS.asleep.head, 'Nesting'],
  [SKINS.stuck.head, 'Stuck'],
  [SKINS.dimmed.head, 'Other snakes'],
];

/** The colony's legend, which explains what is really drawn on the boards. */
export class Legend {
  private readonly seen = new Set<LegendEntry>();
  private readonly lastView = remembered<unknown>();

  constructor(private readonly boards: Boards) {}

  /** Paused, just what is there. In play it keeps what has been there, so that it holds still. */
  entries({ match, clock, address, following }: ColonyPlayback): LegendEntry[] {
    const { overlays } = address.settings;
    if (clock.paused || clock.isOver) this.seen.clear();
    for (const entry of MEANINGS) if (this.boards.shows(entry[0])) this.seen.add(entry);
    const drawn = MEANINGS.filter((entry) => this.seen.has(entry));
    // The boards are those of the frame before, so a change of view clears them out afterwards.
    this.lastView([match, overlays.join(), following.id, clock.paused], () => this.seen.clear());
    const players = match.ais.length > 0 ? match.players : [];
    const lacks = players.flatMap((player) => overlays.flatMap((name) => player.lacks(name) ?? []));
    return [...drawn, ...[...new Set(lacks)].map((lack): LegendEntry => [SPRITES.cross, lack])];
  }
}
