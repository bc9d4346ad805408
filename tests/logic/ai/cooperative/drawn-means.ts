import { meansFor } from '../../../../src/logic/ai/cooperative/errand';
import type { TailRule } from '../../../../src/logic/core/board';
import { drawnColony } from '../../../support/drawn-board';

/** The cooperative AI's parts on a drawn board, with snakes A and B at hand. */
export function drawnMeans(drawing: string, tail?: TailRule) {
  const { world } = drawnColony(drawing, tail);
  const [a, b] = world.snakes;
  const at = (x: number, y: number) => world.board.grid.cellAt(x, y);
  return { ...meansFor(world), a, b, at };
}
