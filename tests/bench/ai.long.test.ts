import { expect, test } from 'vitest';
import { copyProject, manualsExample } from '../support/project-copy';
import { ABLATIONS } from './ablations';

test("the manual's example has no type error", () => {
  const project = copyProject();
  const { source, line } = manualsExample();
  project.addAi('mine.ts', source, line);
  expect(project.typecheck()).toMatchObject({ status: 0, stdout: '' });
});

test('the benchmark reports a foul with its link, plays the other AI, and fails', () => {
  const project = copyProject();
  const source = 'export const goRight = { move: (snake) => snake.head + 1 };';
  project.addAi('right.ts', source, "export { goRight } from './right';");
  const { status, stdout } = project.bench('--ai goRight greedy --size 8 --tail solid --seeds 3-4');
  expect(status).toBe(1);
  expect(stdout).toContain('goright against greedy: 0 won, 0 drawn, 2 lost.');
  expect(stdout).toContain('A foul stopped 2 of 2 games of goright.');
  expect(stdout).toMatch(/First: seed 3 http:\S+\?ai=goright&size=8x8&tail=solid&snakes=1&seed=3&/);
  expect(stdout).toContain('Tick 4: snake 1 (the oldest is 1) cannot move R, into the wall.');
});

test('each rule can be taken out of astar, and it then plays in a way of its own', () => {
  const { status, stdout, stderr } = copyProject().bench(
    '--ablate --size 12 --tail solid --seeds 1-9',
  );
  expect(status, stderr).toBe(0);
  const rows = stdout.split('\n').filter((row) => row.startsWith('| astar '));
  const figures = rows.map((row) => row.split('|').slice(2).join());
  expect(new Set(figures).size).toBe(1 + Object.keys(ABLATIONS).length);
});

test('the benchmark names the AIs that there are, when asked for another', () => {
  const { status, stderr } = copyProject().bench('--ai astar clever');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/'clever'.*greedy, shortest/)]);
});
