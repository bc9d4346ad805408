import { NO_CELL } from '../../logic/core/grid';
import { counted, grouped, measured, percent } from '../../logic/core/numbers';
import type { Message } from '../snapshot';
import type { Player } from './player';
import { fillOf, type TickState } from './tick-state';

/** The last cells are counted down from this many, or from a tenth of a small board. */
const COUNTDOWN_FROM = 20;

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
  if (isNews(milestones.nesting)) {
    return {
      title: 'The first snake nests',
      text: 'Spare snakes coil up by the walls, to leave the others room.',
    };
  }
  if (isNews(milestones.half)) {
    return { title: 'Half full', text: 'From here on, every wasted cell is a risk.' };
  }
  if (isNews(milestones.division)) {
    return { title: 'The first division', text: 'At eight cells, one snake becomes two of four.' };
  }
  if (isNews([0]) && state.snakes.length === 1) {
    return {
      title: 'One snake, one food',
      text: 'It has to eat and divide until snakes fill every cell.',
    };
  }
  return undefined;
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
  const meal =
    hunger < tick ? `The last meal was at tick ${grouped(tick - hunger)}` : 'No snake ever ate';
  const trap =
    pocket &&
    `, and the food lies in ${measured(pocket.length, 'cell')} pocket that no head can reach`;
  const cause = trap ?? (isInReach ? ', though a head can reach the food' : '');
  return {
    title: ending === 'starved' ? 'Starved' : 'Gridlock',
    text: `${meal}${cause}. Stuck: ${grouped(moods.stuck)} of ${grouped(snakes.length)}.`,
    tone: 'alarm',
  };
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
