import { hunger } from '../../colony/world';
import type { Cell } from '../../core/grid';
import type { ReadonlySnake } from '../../core/snake';
import { roomiest } from '../most-room';
import type { Plan } from '../strategy';
import type { Means } from './errand';
import { RESORTS } from './resorts';

/** With no lane to be had, does the least harm: off the nest, off other lanes, toward most room. */
export function seekRoom({ world, lanes, nest, pilot }: Means, snake: ReadonlySnake): Plan {
  let exits = world.board.exits(snake);
  const prefer = (isBetter: (cell: Cell) => boolean): void => {
    if (exits.some(isBetter)) exits = exits.filter(isBetter);
  };
  if (hunger(world) > RESORTS.gamble) prefer((cell) => cell === world.food);
  prefer((cell) => !nest.contains(cell));
  prefer((cell) => lanes.isOpenTo(snake.id, cell));
  return pilot.plunge(snake, roomiest(world.board, exits), 'seeking room');
}
