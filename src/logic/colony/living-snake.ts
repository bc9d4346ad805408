import type { Cell } from '../core/grid';
import { Snake } from '../core/snake';
import { type ColonySnake, NO_PARENT } from './world';

/**
 * A snake of the colony, with its parent, its birth and its count of meals. Only the rules may move
 * and feed it.
 */
export class LivingSnake extends Snake implements ColonySnake {
  constructor(
    id: number,
    body: readonly Cell[],
    readonly parent = NO_PARENT,
    readonly bornAt = 0,
    public meals = 0,
  ) {
    super(id, body);
  }
}

/** How many numbers come before a snake's cells when it is packed. */
const HEADER_LENGTH = 4;

/**
 * Writes snakes into one flat array, for checkpoints: the length, parent, birth, meals and cells of
 * each.
 */
export function packSnakes(snakes: readonly ColonySnake[]): Int32Array {
  const length = snakes.reduce((sum, snake) => sum + HEADER_LENGTH + snake.length, 0);
  const packed = new Int32Array(length);
  let at = 0;
  for (const snake of snakes) {
    packed[at++] = snake.length;
    packed[at++] = snake.parent;
    packed[at++] = snake.bornAt;
    packed[at++] = snake.meals;
    for (let index = 0; index < snake.length; index++) packed[at++] = snake.at(index);
  }
  return packed;
}

/** Reads the snakes that {@link packSnakes} wrote. */
export function unpackSnakes(packed: Int32Array): LivingSnake[] {
  const snakes: LivingSnake[] = [];
  let at = 0;
  while (at < packed.length) {
    const length = packed[at++];
    const parent = packed[at++];
    const bornAt = packed[at++];
    const meals = packed[at++];
    const body: Cell[] = [];
    while (body.length < length) body.push(packed[at++]);
    snakes.push(new LivingSnake(snakes.length, body, parent, bornAt, meals));
  }
  return snakes;
}
