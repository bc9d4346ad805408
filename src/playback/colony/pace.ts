import { starvationTicks } from '../../logic/colony/rules';
import { clamp } from '../../logic/core/numbers';
import { MAX_SPEED } from '../../logic/settings';
import { countdownCells } from './captions';
import { isStalled, stallTicks, type TickState, walkToFood } from './tick-state';

/** The ticks a second at which every move can be followed by eye. */
export const CALM_SPEED = 10;
/** The opening, and each moment that a caption tells, is played calmly for this many ticks. */
export const CALM_TICKS = 45;

/** The ticks a second that are gained with each tick after a calm moment, on a board of 25×25. */
const GAIN_PER_TICK = 0.5;
/** The ticks a second that are shed with each meal on the way to the last ones. */
const LOSS_PER_MEAL = 2;
/** About how many ticks a meal takes once the colony has spread. */
const TICKS_PER_MEAL = 3.8;
/** The hurried part of a game aims to last this many seconds. */
const USUAL_SECONDS = 80;
/** Past this speed snakes are hard to follow, so a large board takes longer instead. */
const SMOOTH_SPEED = 30;
/** A board that would then take more seconds than this goes past that speed after all. */
const LONGEST_SECONDS = 160;
/**
 * Past this speed a game is a time-lapse, in which the long walks of a few snakes can
 * go faster still.
 */
const TIME_LAPSE = { speed: 100, mostBoost: 4 };
/** The wait for a stalled game to starve is hurried into about this many seconds. */
const STALL_SECONDS = 4;

/**
 * The automatic speed of a board, in ticks a second. It is calm where there is something to take
 * in, and eases faster in between.
 *
 * @param sinceNews The ticks since the start, or since the last moment that a caption told.
 */
export function autoSpeed(state: TickState, sinceNews: number): number {
  const { grid, covered, hunger } = state;
  const top = topSpeed(state);
  // A higher top speed is reached by steeper gains, so that it never takes long.
  const gain = GAIN_PER_TICK * Math.max(1, Math.cbrt(top / SMOOTH_SPEED));
  const afterNews = gain * (sinceNews - CALM_TICKS);
  const beforeEnd = LOSS_PER_MEAL * (grid.area - covered - countdownCells(grid));
  const speed = clamp(CALM_SPEED + Math.min(afterNews, beforeEnd), CALM_SPEED, top);
  if (!isStalled(state)) return speed;

  const hurried = speed + 2 * gain * (hunger - stallTicks(grid));
  return clamp(hurried, speed, starvationTicks(grid) / STALL_SECONDS);
}

function topSpeed(state: TickState): number {
  const ticks = TICKS_PER_MEAL * state.grid.area;
  const usual = clamp(ticks / USUAL_SECONDS, CALM_SPEED, SMOOTH_SPEED);
  const needed = Math.max(usual, ticks / LONGEST_SECONDS);
  if (needed < TIME_LAPSE.speed) return needed;
  const boost = clamp(walkToFood(state) / TICKS_PER_MEAL, 1, TIME_LAPSE.mostBoost);
  return Math.min(needed * boost, MAX_SPEED);
}
