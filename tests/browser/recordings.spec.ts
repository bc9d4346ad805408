import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { expect, test } from './viewer';

const HEADER = { format: 1, width: 6, height: 3, tail: 'vacates', food: [5, 2] };
const traceOf = (...moves: string[]) =>
  [
    { ...HEADER, snakes: [[3, 2, 1, 0].map((x) => [x, 0])] },
    ...moves.map((move) => ({ moves: move })),
  ]
    .map((line) => JSON.stringify(line))
    .join('\r\n');

/** Two snakes put their heads on one cell in tick 2. */
const LOG = `8x3
7,2 | 3,0 2,0 1,0 0,0 | 3,2 2,2 1,2 0,2
<b>debug</b>
7,2 | 4,0 3,0 2,0 1,0 | 4,2 3,2 2,2 1,2
7,2 | 4,1 4,0 3,0 2,0 | 4,1 4,2 3,2 2,2
7,2 | 5,1 4,1 4,0 3,0 | 3,1 4,1 4,2 3,2
`;

test('a trace says at once where it breaks a rule, and its name stays text', async ({
  viewer,
  page,
}) => {
  await viewer.open('scene=replay&tick=0');
  await viewer.pick(`${traceOf('R', 'R')}\n{"moves":`);
  await expect(viewer.alert).toContainText('Line 4');
  await expect(viewer.summary).toContainText('Replay');

  await viewer.pick(traceOf('D', 'U', 'R'), '<b>mine');
  await expect(page.getByRole('status')).toContainText(/1 foul.*Tick 2: snake 1/);
  await expect(viewer.summary).toContainText(/Colony at tick 2: .* Tick 2: snake 1/);
  expect((await viewer.pixels('orange')).length).toBeGreaterThan(1000);
  await viewer.press('o', 'v');
  await expect(viewer.summary).toContainText('<b>mine: 1 snake');
  await expect(page.locator('#recordings b')).toHaveText('<b>mine');
  await expect(viewer.field('Size')).toHaveValue('6x3');
  await expect(viewer.field('AI')).toHaveValue('');
  await page.reload();
  await expect(viewer.alert).toContainText('<b>mine is gone');
});

test('a trace of the first release opens whole', async ({ viewer }) => {
  await viewer.open('speed=1000&autoRestart=off');
  await viewer.pick(readFileSync('tests/samples/release-1.0.0.jsonl'));
  await expect(viewer.summary).toContainText(/tick 120: .*Every cell is filled/);
});

test('a log has its fouls on the timeline and the board, and no control that needs plans', async ({
  viewer,
  page,
}) => {
  await viewer.open('tick=0');
  await viewer.pick(LOG);
  await expect(page.locator('#fouls i')).toHaveCount(1);
  await expect(viewer.button('Paths')).toBeHidden();
  const calm = (await viewer.pixels('orange')).length;
  await viewer.press('j');
  await expect(viewer.summary).toContainText('Tick 2, cell 4,1: two snakes overlap');
  expect((await viewer.pixels('orange')).length).toBeGreaterThan(calm + 1000);

  await viewer.pick(LOG.replace('4,0 3,0 2,0 1,0', '4,0 3,'));
  await expect(viewer.alert).toContainText('Line 4');
  await viewer.expectTick(2);
  await viewer.drop(LOG, traceOf('R'));
  await expect(viewer.summary).toContainText(/mine.txt: 2 snakes.* mine.txt: 1 snake/);
});

test('"snakes play" opens its files by name, and a reload reads them again', async ({
  browser,
}) => {
  const folder = test.info().outputDir;
  await build({ logLevel: 'error', build: { outDir: `${folder}/page` } });
  await build({ mode: 'cli', logLevel: 'error', build: { outDir: `${folder}/cli` } });
  const [older, newer] = [`${folder}/old.txt`, `${folder}/new.txt`];
  for (const path of [older, newer]) writeFileSync(path, LOG);
  const server = spawn(process.execPath, [
    `${folder}/cli/snakes.js`,
    'play',
    older,
    newer,
    '--port',
    '0',
  ]);
  try {
    const page = await browser.newPage();
    await page.goto(String(await once(server.stdout, 'data')));
    await expect(page.locator('#summary')).toContainText(/old.txt: 2 snakes.* new.txt: 2 snakes/);
    writeFileSync(newer, traceOf('R'));
    await page.reload();
    await expect(page.locator('#summary')).toContainText(/old.txt: 2 snakes.* new.txt: 1 snake /);
    await page.close();
  } finally {
    server.kill();
  }
});
