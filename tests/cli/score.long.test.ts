import { once } from 'node:events';
import { expect, test } from 'vitest';
import { endOf, useCli } from '../support/cli';

const { snakes, start } = useCli();
const circling = (laps: number) => `fruit 1,0 1,1\nmoves ${'RDLU'.repeat(laps)}`;

test('scores 4 million moves within a 512 MB heap', () => {
  expect(snakes('score', circling(1_000_000)).stdout).toBe('4000200\n');
});

test('--steps streams, and ends quietly when its reader leaves', async () => {
  const child = start('score --steps --size 1000');
  child.stdin.end(circling(100_000));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await endOf(child)).toEqual({ status: 0, stderr: '' });
});
