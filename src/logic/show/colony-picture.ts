import type { Turn } from '../colony/game';
import type { ColonySnake, World } from '../colony/world';
import { type Cell, NO_CELL } from '../core/grid';
import type { Figure, Highlight, Picture } from './picture';

/** The picture of a colony after the given turns. With none, it is a still without plans. */
export function colonyPicture(world: World, turns: readonly Turn[]): Picture {
  const { board, snakes, food, tick } = world;
  const figures = snakes.map((snake): Figure => {
    const turn = turns.at(snake.id);
    return {
      id: snake.id,
      cells: snake.cells(),
      trailing: turn ? trailingCell(world, snake, turn) : NO_CELL,
      isStuck: turn?.event.type === 'stuck',
      plan: turn?.plan,
    };
  });
  const highlights = highlightsOf(world, turns);
  return { grid: board.grid, tick, figures, food, lead: leadOf(figures), highlights };
}

function trailingCell({ snakes }: World, snake: ColonySnake, { event }: Turn): Cell {
  switch (event.type) {
    case 'moved':
      return event.vacated;
    case 'ate':
      return snake.tail;
    case 'divided':
      return snakes[event.newborn].tail;
    case 'stuck':
      return NO_CELL;
  }
}

function highlightsOf({ board, snakes }: World, turns: readonly Turn[]): Highlight[] {
  const highlights: Highlight[] = [];
  turns.forEach(({ event }, id) => {
    if (event.type !== 'ate' && event.type !== 'divided') return;
    const cell = snakes[id].head;
    highlights.push({ type: 'ate', cell });
    if (event.type === 'divided') {
      highlights.push({ type: 'divided', cell: snakes[event.newborn].head });
    }
    if (board.isFull && event.nextFood === NO_CELL) highlights.push({ type: 'filled', cell });
  });
  return highlights;
}

/** The hunter with least way to go, else one that has arrived, else the oldest that searched. */
function leadOf(figures: readonly Figure[]): Figure | undefined {
  const hunters = figures.filter(({ plan }) => plan?.reason === 'hunting');
  const wayToGo = ({ plan }: Figure): number => (plan?.route.length ?? 0) - 1 || Infinity;
  return hunters.length > 0
    ? hunters.reduce((lead, hunter) => (wayToGo(hunter) < wayToGo(lead) ? hunter : lead))
    : figures.find(({ plan }) => plan?.explored.length);
}
