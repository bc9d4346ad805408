import { NO_CELL } from '../../logic/core/grid';
import { counted, grouped, measured, percent } from '../../logic/core/numbers';
import type { Message } from '../snapshot';
import { SURE_WIN } from './captions';
import type { Player } from './player';
import { fillOf, isStalled, type Loss, type TickState } from './tick-state';

/** The fouls of a tick, else how a game ended and, if it was lost, why. */
export function foulOrEndingOf(state: TickState): Message | undefined {
  const { ending, fouls, tick, snakes, loss, moods } = state;
  if (fouls.messages.length > 0) {
    return { title: 'A rule is broken', text: listFouls(fouls.messages), tone: 'alarm' };
  }
  if (loss) {
    const title = ending === 'starved' ? 'Starved' : 'Gridlock';
    const text = `${causeOf(loss, state)}. Stuck: ${moods.stuck} of ${snakes.length}.`;
    return { title, text, tone: 'alarm' };
  }
  if (!ending) return undefined;
  const fill = percent(fillOf(state));
  const text = `${counted(snakes.length, 'snake')} on ${fill} of the board, in ${grouped(tick)} ticks.`;
  if (ending === 'full') return { title: 'Every cell is filled', text, tone: 'triumph' };
  return { title: 'The recording ends here', text };
}

/** That a board has stopped eating, if it has and plays on. */
export function stallOf(state: TickState): Message | undefined {
  if (state.isOver || !isStalled(state)) return undefined;
  return { title: 'Stopped eating', text: `${lastMealOf(state)}.`, tone: 'alarm' };
}

/** A board in plain digits, for those who cannot see it. */
export function describeBoard(player: Player): string {
  const { state } = player;
  const { snakes, covered, grid, food, moods } = state;
  const sentences = [
    `${counted(snakes.length, 'snake')} on ${covered} cells of the ${grid.width} by ${grid.height} board,`,
    `${moods.asleep} asleep, ${moods.stuck} stuck.`,
  ];
  if (food !== NO_CELL) sentences.push(`The food is at ${grid.pointOf(food).join()}.`);
  const news = foulOrEndingOf(state) ?? stallOf(state);
  if (news) sentences.push(`${news.title}. ${news.text}`);
  else if (player.hasSeen('sure win')) sentences.push(SURE_WIN);
  return sentences.join(' ');
}

function listFouls(messages: readonly string[]): string {
  if (messages.length <= 2) return messages.join(' ');
  return `${messages[0]} And ${messages.length - 1} more in this tick.`;
}

function causeOf({ pocket, isInReach }: Loss, state: TickState): string {
  const meal = lastMealOf(state);
  if (pocket) {
    return `${meal}, and the food lies in ${measured(pocket.length, 'cell')} pocket that no head can reach`;
  }
  return isInReach ? `${meal}, though a head can reach the food` : meal;
}

function lastMealOf({ tick, hunger }: TickState): string {
  const at = tick - hunger;
  return at > 0 ? `The last meal was at tick ${grouped(at)}` : 'No snake ever ate';
}
