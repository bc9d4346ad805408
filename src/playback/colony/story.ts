import { counted, grouped, percent } from '../../logic/core/numbers';
import { NO_CELL } from '../../logic/core/grid';
import type { Message } from '../snapshot';
import { fillOf, type Moment } from './moment';
import type { Run } from './run';

/** The last cells are counted down from this many, or from a tenth of a small board. */
const COUNTDOWN_FROM = 20;

/** Whether it is longer since the last meal than any walk to the food could take. */
export function isStarving({ hunger, grid }: Moment): boolean {
  return hunger > grid.width + grid.height + 30;
}

/** What is worth saying about a board just now. News stays for `stay` ticks. */
export function captionOf({ moment, firsts }: Run, stay: number): Message | undefined {
  const { tick, grid, covered } = moment;
  const left = grid.area - covered;
  const isNews = (at = Infinity): boolean => at <= tick && tick < at + stay;
  if (left <= Math.min(COUNTDOWN_FROM, grid.area / 10)) {
    return { title: left === 1 ? 'The last cell' : `${left} cells to go`, tone: 'triumph' };
  }
  if (isNews(firsts.nesting)) {
    return {
      title: 'The first snake nests',
      text: 'Spare snakes coil up by the walls, to leave the others room.',
    };
  }
  if (isNews(firsts.half)) {
    return { title: 'Half full', text: 'From here on, every wasted cell is a risk.' };
  }
  if (isNews(firsts.division)) {
    return { title: 'The first division', text: 'At eight cells, one snake becomes two of four.' };
  }
  if (isNews(0) && moment.figures.length === 1) {
    return {
      title: 'One snake, one food',
      text: 'It has to eat and divide until snakes fill every cell.',
    };
  }
  return undefined;
}

/** How a game ended and, if it was lost, why. */
export function endingOf(moment: Moment): Message | undefined {
  const { ending, foul, tick, figures, hunger, pocket } = moment;
  if (foul) return { title: 'A rule is broken', text: foul.message, tone: 'alarm' };
  if (!ending) return undefined;
  const figuresText = `${counted(figures.length, 'snake')} on ${percent(fillOf(moment))} of the board, in ${grouped(tick)} ticks.`;
  if (ending === 'full') {
    return { title: 'Every cell is filled', text: figuresText, tone: 'triumph' };
  }
  if (ending === 'limit') return { title: 'The trace ends here', text: figuresText };
  const meal =
    hunger < tick ? `The last meal was at tick ${grouped(tick - hunger)}` : 'No snake ever ate';
  const trap =
    pocket.length > 0
      ? `, and the food lies in a pocket of ${counted(pocket.length, 'square')}`
      : '';
  const title = ending === 'starved' ? 'Starved' : 'Gridlock';
  return { title, text: `${meal}${trap}. ${figuresText}`, tone: 'alarm' };
}

/** A board in plain digits, for those who cannot see it. */
export function describeBoard(moment: Moment): string {
  const { figures, covered, grid, food } = moment;
  const ending = endingOf(moment);
  return (
    `${counted(figures.length, 'snake')} on ${covered} cells of the ${grid.width} by ${grid.height} ` +
    `board, ${moment.moods.asleep} nesting, ${moment.moods.stuck} stuck.` +
    (food === NO_CELL ? '' : ` The food is at ${grid.pointOf(food).join()}.`) +
    (ending ? ` ${ending.title}.${moment.foul ? ` ${ending.text}` : ''}` : '')
  );
}
