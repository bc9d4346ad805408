import { NO_CELL } from '../../logic/core/grid';
import { counted, grouped, measured, percent } from '../../logic/core/numbers';
import type { Message } from '../snapshot';
import type { Player } from './player';
import { fillOf, type TickState } from './tick-state';

/** The last cells are counted down from this many, or from a tenth of a small board. */
const COUNTDOWN_FROM = 20;

/** What is said when each of these first happens. An earlier line takes precedence. */
const NEWS = [
  ['nesting', 'The first snake nests', 'Spare snakes coil up by the walls, to leave others room.'],
  ['half', 'Half full', 'From here on, every wasted cell is a risk.'],
  ['division', 'The first division', 'At eight cells, one snake becomes two of four.'],
  ['start', 'One snake, one food', 'It has to eat and divide until snakes fill every cell.'],
] as const;

/** Whether it is longer since the last meal than any walk to the food could take. */
export function isStalled({ hunger, grid }: TickState): boolean {
  return hunger > grid.width + grid.height + 30;
}

/** What is worth saying about a board just now. News stays for `stay` ticks. */
export function captionOf({ state, milestones }: Player, stay: number): Message | undefined {
  const { tick, grid, covered } = state;
  const left = grid.area - covered;
  const isNews = ([at = Infinity]: number[]): boolean => at <= tick && tick < at + stay;
  if (left <= Math.min(COUNTDOWN_FROM, grid.area / 10)) {
    return { title: left === 1 ? 'The last cell' : `${left} cells to go`, tone: 'triumph' };
  }
  const firsts = { ...milestones, start: state.snakes.length === 1 ? [0] : [] };
  const news = NEWS.find(([kind]) => isNews(firsts[kind]));
  return news && { title: news[1], text: news[2] };
}

/** The fouls of a tick, else how a game ended and, if it was lost, why. */
export function endingOf(state: TickState): Message | undefined {
  const { ending, foul, tick, snakes, hunger, loss, moods } = state;
  const [first = foul?.message, ...more] = state.fouls?.messages ?? [];
  const rest = more.length > 1 ? `And ${more.length} more in this tick.` : more.join();
  if (first) return { title: 'A rule is broken', text: `${first} ${rest}`.trim(), tone: 'alarm' };
  if (!ending) return undefined;
  const text = `${counted(snakes.length, 'snake')} on ${percent(fillOf(state))} of the board, in ${grouped(tick)} ticks.`;
  if (ending === 'full') return { title: 'Every cell is filled', text, tone: 'triumph' };
  if (!loss) return { title: 'The recording ends here', text };
  const { pocket, isInReach } = loss;
  const last = tick - hunger;
  const meal = last > 0 ? `The last meal was at tick ${grouped(last)}` : 'No snake ever ate';
  const trap = pocket && `${measured(pocket.length, 'cell')} pocket that no head can reach`;
  const reach = isInReach ? ', though a head can reach the food' : '';
  const cause = `${meal}${trap ? `, and the food lies in ${trap}` : reach}`;
  const title = ending === 'starved' ? 'Starved' : 'Gridlock';
  return { title, text: `${cause}. Stuck: ${moods.stuck} of ${snakes.length}.`, tone: 'alarm' };
}

/** A board in plain digits, for those who cannot see it. */
export function describeBoard(state: TickState): string {
  const { snakes, covered, grid, food } = state;
  const ending = endingOf(state);
  return (
    `${counted(snakes.length, 'snake')} on ${covered} cells of the ${grid.width} by ${grid.height} ` +
    `board, ${state.moods.asleep} nesting, ${state.moods.stuck} stuck.` +
    (food === NO_CELL ? '' : ` The food is at ${grid.pointOf(food).join()}.`) +
    (ending ? ` ${ending.title}. ${ending.text}` : '')
  );
}
