import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Snake } from '../../../src/logic/core/snake';

test('a snake behaves as a plain list, however it moves and grows', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { maxLength: 200, size: 'max' }), (meals) => {
      const snake = new Snake(0, [0]);
      const list = [0];
      meals.forEach((grows, move) => {
        if (!grows) expect(snake.popTail()).toBe(list.pop());
        snake.pushHead(move + 1);
        list.unshift(move + 1);
      });
      expect(snake.cells()).toEqual(list);
      expect([snake.head, snake.tail, snake.length]).toEqual([list[0], list.at(-1), list.length]);
    }),
    { seed: 1 },
  );
});
