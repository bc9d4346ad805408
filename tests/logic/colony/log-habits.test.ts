import { expect, test } from 'vitest';
import { readLog } from '../../../src/logic/colony/log/read';
import { Grid } from '../../../src/logic/core/grid';
import { below, seeded } from '../../../src/logic/core/random';
import { chunksOf } from '../../support/chunks';

const grid = new Grid({ width: 7, height: 6 });
const CELLS = Array.from({ length: grid.span }, (_, cell) => cell).filter((cell) =>
  grid.contains(...grid.pointOf(cell)),
);

/** The log of a sound colony that grows in a way of its own. Its snakes step toward the food. */
function logOf(habit: 'late' | 'doubling', seed: number) {
  const random = seeded(seed);
  const snakes = [{ body: [4, 3, 2, 1].map((x) => grid.cellAt(x, 1)), isDigesting: false }];
  const emptyCells = () => CELLS.filter((cell) => !snakes.some(({ body }) => body.includes(cell)));
  const newFood = () => emptyCells()[below(random, emptyCells().length)];
  let food = newFood();

  function playTurn(snake: (typeof snakes)[number]) {
    const { body } = snake;
    const exits = emptyCells().filter((cell) => grid.distance(cell, body[0]) === 1);
    const head = exits.sort((a, b) => grid.distance(a, food) - grid.distance(b, food)).at(0);
    if (head === undefined) return;
    body.unshift(head);
    if (!snake.isDigesting) body.pop();
    snake.isDigesting = head === food && habit === 'late';
    if (head === food && habit === 'doubling') body.push(body[body.length - 1]);
    if (body.length === 8) snakes.push({ body: body.splice(4).reverse(), isDigesting: false });
    if (head === food) food = newFood();
  }

  const lines = ['7x6'];
  while (lines.length < 150 && emptyCells().length > 10) {
    const bodies = snakes.map(({ body }) => body.map((cell) => grid.pointOf(cell)).join(' '));
    lines.push([grid.pointOf(food), ...bodies].join(' | '));
    [...snakes].forEach(playTurn);
  }
  return `${lines.join('\n')}\n`;
}

test.each([
  ['late', 'one move after its meal'],
  ['doubling', 'by doubling its tail'],
] as const)('a colony that grows %s has a note and no foul', async (habit, note) => {
  for (let seed = 1; seed <= 40; seed++) {
    const log = logOf(habit, seed);
    const { findings } = await readLog(chunksOf(log));
    expect(findings.fouls, log).toEqual([]);
    expect(findings.notes.join()).toContain(note);
  }
});
