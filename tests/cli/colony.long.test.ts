import { once } from 'node:events';
import { expect, test } from 'vitest';
import { endOf, useCli } from '../support/cli';

const { snakes, start } = useCli();
const jsonOf = (command: string) => JSON.parse(snakes(`${command} --json`).stdout);

test.each(['greedy', 'shortest', 'astar', 'cooperative'])(
  'the trace of %s adds up to its figures',
  (ai) => {
    const command = `colony --size 9x8 --seed 5 --snakes 2 --ai ${ai}`;
    const [header, ...ticks] = snakes(`${command} --trace`)
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const { ending } = ticks.pop();
    const meals = ticks.flatMap(({ food = [] }) => food).length + (ending === 'full' ? 1 : 0);
    const figures = jsonOf(command);

    expect(figures).toMatchObject({
      ending,
      ticks: ticks.length,
      cells: header.snakes.flat().length + meals,
    });
    expect(ticks[0].moves).toMatch(/^[UDLR.]{2}$/);
    expect(ticks.at(-1).moves.length).toBeLessThanOrEqual(figures.snakes);
  },
);

test('--trace streams, and ends quietly when its reader leaves', async () => {
  const child = start('colony --size 1000 --seed 1 --trace');
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await endOf(child)).toEqual({ status: 0, stderr: '' });
});
