import { expect, test } from 'vitest';
import { copyProject, manualsExample } from '../support/project-copy';

test("the manual's example is one file and one line, and then plays in the benchmark", () => {
  const project = copyProject();
  const { source, line } = manualsExample();
  project.addAi('mine.ts', source, line);
  const { status, stdout, stderr } = project.bench(
    '--ai mine greedy --size 8 --tail solid --seeds 1-12',
  );
  expect(status, stderr).toBe(0);
  expect(stderr).toContain('Played 24 of 24 games');
  const [, ...results] =
    /mine against greedy: (\d+) won, (\d+) drawn, (\d+) lost/.exec(stdout) ?? [];
  expect(results.reduce((sum, count) => sum + Number(count), 0)).toBe(12);
  expect(stdout).toMatch(/Mean difference in fill: \+[\d.]+ points \(95% interval: \S+ to \S+\)/);
  expect(stdout).toMatch(
    /Worst: seed (\d+), .* http:\S+\?compare=mine,greedy&size=8x8&tail=solid&snakes=1&seed=\1&/,
  );
});
