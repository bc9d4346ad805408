import { expect, test } from 'vitest';
import { useCli } from '../support/cli';

const { snakes } = useCli();

test('prints the last board and a summary', () => {
  expect(snakes('colony --size 5x1 --seed 3 --ai greedy --tail solid')).toEqual({
    status: 0,
    stderr: '',
    stdout: `SSSSH

Ending: full (every cell is covered)
Result: tick 1, 1 snake, 5 cells of 5 (100%)
Repeat: snakes colony --size 5x1 --seed 3 --ai greedy --snakes 1 --tail solid
`,
  });
});

test('the summary says how to repeat a game with a random seed', () => {
  const { stdout } = snakes('colony --size 9x7 --seed random --ticks 40');
  const [, command] = stdout.trim().split('Repeat: snakes ');
  expect(snakes(command).stdout).toBe(stdout);
});

test('--json prints the figures, and --ticks stops the game', () => {
  expect(snakes('colony --size 10 --seed 7 --snakes 3 --ticks 0 --json').stdout).toBe(
    '{"seed":7,"ending":"limit","ticks":0,"snakes":3,"cells":12}\n',
  );
});

test('--trace prints a header, a line a tick and the ending', () => {
  expect(
    snakes('colony --size 5x1 --seed 3 --ai astar --tail solid --trace').stdout.split('\n'),
  ).toEqual([
    '{"format":1,"width":5,"height":1,"tail":"solid","seed":3,"ai":"astar","snakes":[[[3,0],[2,0],[1,0],[0,0]]],"food":[4,0]}',
    '{"moves":"R"}',
    '{"ending":"full"}',
    '',
  ]);
});
