import type { Position } from '../../logic/colony/position';
import { Grid, NO_CELL } from '../../logic/core/grid';
import type { Overlay } from '../../logic/settings';
import type { Marks, Snapshot } from '../snapshot';
import type { Following } from './following';
import { focusOf } from './framing';
import type { Inspector } from './inspector';
import { OVERLAY_RULES } from './overlays';
import type { Player } from './player';
import type { TickState } from './tick-state';

/** What decides how a player's board is shown. */
interface Viewing {
  readonly following: Pick<Following, 'id' | 'wasFoundByLeap'>;
  readonly inspector: Inspector;
  readonly overlays: readonly Overlay[];
}

/** The board that is in view for a player, with the marks that the viewer asked for. */
export function boardInView(player: Player, viewing: Viewing): Snapshot {
  const { following, inspector } = viewing;
  const state = inspector.inspection?.before ?? player.state;
  const { grid, tick, snakes, food, highlights, fouls, loss } = state;
  const { id } = following;
  const followed = id !== undefined && id < snakes.length ? id : undefined;
  const marks: Marks = {
    ...(turnMarks(viewing) ?? tickMarks(state, viewing.overlays, followed)),
    pocket: loss?.pocket,
    lastMeal: loss && player.lastMeal,
    crashes: fouls.crashes,
  };
  const size = { width: grid.width, height: grid.height };
  const spotlit = marks.named ?? (followed === undefined ? blamedIn(state) : [followed]);
  const focus = following.wasFoundByLeap && marks.move ? focusOf(state, marks) : undefined;
  return { size, tick, snakes, food, highlights, followed, spotlit, marks, focus };
}

/** A board in view as a position, which can be printed or played from. */
export function positionOf({ size, snakes, food }: Snapshot): Position {
  const grid = new Grid(size);
  return {
    size,
    snakes: snakes.map(({ cells }) => cells.map((cell) => grid.pointOf(cell))),
    food: food === NO_CELL ? undefined : grid.pointOf(food),
  };
}

/** The marks of the followed snake's turn, if that is on show. Overlays add only to its verdict. */
function turnMarks({ inspector: { slide, inspection }, overlays }: Viewing): Marks | undefined {
  if (!slide || !inspection) return undefined;
  if (!slide.marks.move) return { ...slide.marks, coordinates: overlays.includes('coordinates') };
  const added = overlays.map((name) => OVERLAY_RULES[name].evidence?.(inspection.plan));
  return Object.assign({}, slide.marks, ...added);
}

/** The marks of the overlays, on a board as the tick left it. An ending has no plans to show. */
function tickMarks(state: TickState, overlays: readonly Overlay[], followed?: number): Marks {
  const rules = overlays.map((name) => OVERLAY_RULES[name]);
  const shown = rules.filter(({ needsPlans }) => !needsPlans || !state.isOver);
  const named = followed === undefined ? undefined : [followed];
  return Object.assign({ named }, ...shown.map((rule) => rule.marks(state, followed)));
}

/** The snake that broke a rule, or those that wall in the food of a lost game. */
function blamedIn({ snakes, grid, loss, fouls }: TickState): number[] | undefined {
  if (fouls.culprit !== undefined) return [fouls.culprit];
  if (!loss?.pocket) return undefined;
  const walls = new Set(loss.pocket.flatMap((cell) => grid.neighbours(cell)));
  return snakes.filter(({ cells }) => cells.some((cell) => walls.has(cell))).map(({ id }) => id);
}
