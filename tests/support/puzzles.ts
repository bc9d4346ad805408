import fc from 'fast-check';
import { TAIL_RULES, type TailRule } from '../../src/logic/core/board';
import { DIRECTIONS, type Point } from '../../src/logic/core/grid';
import { InputError } from '../../src/logic/core/input-error';
import type { PuzzleGame } from '../../src/logic/puzzle/game';
import { rowsOf } from './drawn-board';

/** The puzzle's own example, which scores 320. */
export const EXAMPLE: PuzzleGame = {
  fruit: [
    [3, 3],
    [2, 5],
    [7, 7],
    [6, 0],
  ],
  moves: 'DDDRRRDDLLLDRRRRRRRDD',
  size: { width: 8, height: 8 },
  sizeFrom: 'file',
  tail: 'vacates',
  notes: [],
};

/** A game on a drawn board, whose digits are the fruit in the order in which they appear. */
export function drawnPuzzle(
  drawing: string,
  moves: string,
  tail: TailRule = 'vacates',
): PuzzleGame {
  const rows = rowsOf(drawing);
  const fruit: Point[] = [];
  rows.forEach((row, y) =>
    [...row].forEach((mark, x) => {
      if (mark !== '.') fruit[Number(mark) - 1] = [x, y];
    }),
  );
  return { ...EXAMPLE, fruit, moves, size: { width: rows[0].length, height: rows.length }, tail };
}

/** The {@link InputError} that `read` throws. */
export function refusalOf(read: () => unknown) {
  try {
    read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('The input was accepted.');
}

const STEPS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };

/** Small crowded games. Random letters would hit a wall at once, so most bad moves are left out. */
export const anyGame: fc.Arbitrary<PuzzleGame> = fc
  .record({ width: fc.integer({ min: 1, max: 5 }), height: fc.integer({ min: 1, max: 5 }) })
  .chain(({ width, height }) =>
    fc
      .record({
        fruit: fc.array(fc.tuple(fc.nat(width - 1), fc.nat(height - 1)), { maxLength: 15 }),
        tries: fc.array(
          fc.tuple(fc.constantFrom(...DIRECTIONS), fc.integer({ min: 1, max: 200 })),
          { maxLength: 200, size: 'max' },
        ),
        tail: fc.constantFrom(...TAIL_RULES),
      })
      .map(({ fruit, tries, tail }) => {
        let [x, y, lastX, lastY, moves] = [0, 0, -1, -1, ''];
        for (const [move, luck] of tries) {
          const [nextX, nextY] = [x + STEPS[move][0], y + STEPS[move][1]];
          const leaves = nextX < 0 || nextY < 0 || nextX >= width || nextY >= height;
          const reverses = nextX === lastX && nextY === lastY;
          if ((leaves || reverses) && luck % 40 !== 20) continue;
          [lastX, lastY, x, y, moves] = [x, y, nextX, nextY, moves + move];
        }
        return { ...EXAMPLE, fruit, moves, size: { width, height }, tail };
      }),
  );

/** A second scorer that shares nothing with the real one: the rules, as slowly as they read. */
export function scoreNaively({ fruit, moves, size, tail }: PuzzleGame) {
  const waiting = fruit.map(String);
  const scores = [0];
  let body = ['0,0'];
  for (const move of moves) {
    const [dx, dy] = STEPS[move as keyof typeof STEPS];
    const [x, y] = body[0].split(',').map(Number);
    const head = `${x + dx},${y + dy}`;
    if (x + dx < 0 || y + dy < 0 || x + dx >= size.width || y + dy >= size.height) {
      return { scores, body, ending: 'wall' };
    }
    const eats = head === waiting[0];
    const staying = eats ? body : body.slice(0, -1);
    if ((tail === 'solid' ? body : staying).includes(head)) return { scores, body, ending: 'self' };
    body = [head, ...staying];
    if (eats) waiting.shift();
    scores.push(scores[scores.length - 1] + (eats ? 101 : 1));
  }
  return { scores, body, ending: 'finished' };
}
