import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { endOf, useCli } from '../support/cli';

const { folder, snakes, start } = useCli();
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

test("a foul of one's own AI is named, and is no crash", () => {
  const copy = join(folder, 'copy');
  for (const path of ['src', 'package.json']) cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  const ai = 'export const right = { move: (snake) => snake.head + 1 };';
  writeFileSync(join(copy, 'src/logic/ai/own-list.ts'), ai);
  function run(command: string, input?: string) {
    const args = ['--import', 'tsx', 'src/cli/main.ts', ...command.split(' ')];
    return spawnSync(process.execPath, args, { cwd: copy, input, encoding: 'utf8' });
  }

  const game = 'colony --ai right --size 8 --seed 3';
  const stderr = 'snakes: Tick 4: snake 1 (the oldest is 1) cannot move R, into the wall.\n';
  expect(run(game)).toMatchObject({ status: 1, stdout: '', stderr });
  const traced = run(`${game} --trace`);
  expect(traced).toMatchObject({ status: 1, stderr });
  expect(snakes('check', traced.stdout).stdout).toContain('Result: tick 3,');
  const log = '8x8\n7,7 | 4,1 3,1 2,1 1,1\n7,7 | 5,1 4,1 3,1 2,1\n';
  expect(run('check', log).stdout).toMatch(/right +a foul at tick 4,/);
});
