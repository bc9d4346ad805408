import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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
  await expect(page.getByRole('status')).toContainText('<b>mine has 1 foul');
  await viewer.press('j');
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

test('Back brings back a log after another was picked', async ({ viewer, page }) => {
  await viewer.open('tick=0');
  await viewer.pick(LOG, 'first.txt');
  await expect(viewer.summary).toContainText('8 by 3');
  await viewer.pick(traceOf('R'), 'second.txt');
  await expect(viewer.summary).toContainText('6 by 3');
  await page.goBack();
  await expect(viewer.summary).toContainText('8 by 3');
  await expect(viewer.alert).toBeHidden();
});

test('J shows a foul at tick 0 that the game has played past, and no remark covers it', async ({
  viewer,
  page,
}) => {
  await viewer.open('autoRestart=off');
  await viewer.pick('10x10\n5,5 | 3,1 2,1 1,1\n5,5 | 4,1 3,1 2,1\n5,5 | 5,1 4,1 3,1\n');
  await expect(viewer.summary).toContainText('tick 2: 1 snake on 3 cells');
  // The foul's sentence is in a column beside the board.
  const remark = await page.getByText('J shows the first').boundingBox();
  const board = await viewer.boardBox();
  expect([remark.x > board.x - 70, remark.x + remark.width < board.x + board.width + 70]).toEqual([
    true,
    true,
  ]);
  await viewer.press('j');
  await expect(viewer.summary).toContainText(/tick 0: .*A rule is broken/);
  await expect(page.getByRole('status')).toBeEmpty();
});

test.describe('"snakes play"', () => {
  const folder = mkdtempSync(join(tmpdir(), 'snakes-play-'));
  let server: ChildProcessWithoutNullStreams;

  /** Serves files with these names and texts, and returns the URL that is printed. */
  async function serve(files: Record<string, string>) {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const args = ['cli/snakes.js', 'play', ...Object.keys(files), '--port', '0'];
    server = spawn(process.execPath, args, { cwd: folder });
    return String(await once(server.stdout, 'data'));
  }

  test.beforeAll(async () => {
    await build({ logLevel: 'error', build: { outDir: `${folder}/page` } });
    await build({ mode: 'cli', logLevel: 'error', build: { outDir: `${folder}/cli` } });
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  });
  test.afterEach(() => server.kill());
  test.afterAll(() => rmSync(folder, { recursive: true }));

  test('opens its files by name, and a reload reads them again', async ({ page }) => {
    await page.goto(await serve({ 'old.txt': LOG, 'new.txt': LOG }));
    await expect(page.locator('#summary')).toContainText(/old.txt: 2 snakes.* new.txt: 2 snakes/);
    writeFileSync(join(folder, 'new.txt'), traceOf('R'));
    await page.reload();
    await expect(page.locator('#summary')).toContainText(/old.txt: 2 snakes.* new.txt: 1 snake /);
  });

  test('has a puzzle that does not take over from the Colony or from another puzzle', async ({
    page,
  }) => {
    await page.goto(await serve({ 'input.txt': 'fruit\n1,0\nmoves\nRR\n' }));
    await expect(page.locator('#sum')).toContainText('= 102');
    await page.keyboard.press('r');
    await expect(page).not.toHaveURL(/files/);
    writeFileSync(join(folder, 'input.txt'), 'fruit\n1,0\nmoves\nRRR\n');
    await page.reload();
    await expect(page.locator('#sum')).toContainText('= 103');
    await expect(page.locator('#summary')).toContainText('Colony');

    await page.keyboard.press('r');
    await page.getByRole('button', { name: '8×8 example' }).click();
    await expect(page).not.toHaveURL(/files/);
    await page.reload();
    await expect(page.locator('#summary')).toContainText('score 320');
  });
});
