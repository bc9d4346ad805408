import type { Cell } from '../core/grid';
import { Snake } from '../core/snake';
import { type ColonySnake, NO_PARENT } from './world';

/** A colony's snake as the rules hold it. They alone may move and feed it. */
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

const FIELDS = 4;

/** Snakes as one flat array, for checkpoints: length, parent, birth, meals and body of each. */
export function packSnakes(snakes: readonly ColonySnake[]): Int32Array {
  const packed = new Int32Array(snakes.reduce((sum, snake) => sum + FIELDS + snake.length, 0));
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

/** The inverse of {@link packSnakes}. */
export function unpackSnakes(packed: Int32Array): LivingSnake[] {
  const snakes: LivingSnake[] = [];
  for (let at = 0; at < packed.length;) {
    const [length, parent, bornAt, meals] = packed.subarray(at, (at += FIELDS));
    const body = Array.from({ length }, () => packed[at++]);
    snakes.push(new LivingSnake(snakes.length, body, parent, bornAt, meals));
  }
  return snakes;
}
