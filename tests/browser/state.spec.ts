import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { expect, test } from './viewer';

type Box = { x: number; y: number; width: number; height: number };

/** The middle of a cell, on a board of so many columns. */
function middleOf({ x, y, width }: Box, columns: number, column: number, row: number) {
  const cell = width / columns;
  return { x: x + (column + 0.5) * cell, y: y + (row + 0.5) * cell };
}

const cellsOf = (drawing: string) =>
  drawing
    .trim()
    .split(/\r?\n/)
    .map((row) => [...row]);

test('a drag and a copy act on the board in view, where the followed snake has yet to move', async ({
  viewer,
}) => {
  await viewer.open('size=10&seed=4&ai=astar&tick=60');
  await viewer.press('b');
  const afterMove = cellsOf(await viewer.clipboard());
  await viewer.open('size=10&seed=4&ai=astar&tick=60&follow=1');
  await viewer.press('b');
  const inView = cellsOf(await viewer.clipboard());
  const find = (rows: string[][], mark: string) => {
    const y = rows.findIndex((row) => row.includes(mark));
    return [rows[y].indexOf(mark), y] as const;
  };
  const [food, [x, y]] = [find(inView, '*'), find(afterMove, 'A')];
  expect(inView[y][x]).toBe('.');

  const board = await viewer.boardBox();
  await viewer.drag(middleOf(board, 10, ...food), middleOf(board, 10, x, y));
  await expect(viewer.summary).toContainText(`The food is at ${x},${y}`);
  await viewer.press('b');
  inView[food[1]][food[0]] = '.';
  inView[y][x] = '*';
  expect(cellsOf(await viewer.clipboard())).toEqual(inView);
});

test('on the left board of a lesson the food can be dragged, and the lesson leaves nothing behind', async ({
  viewer,
  page,
}) => {
  await viewer.open('size=12&tick=5');
  const game = await viewer.summary.textContent();
  await viewer.button('Lessons').click();
  await viewer.button('Next lesson').click();
  const board = await viewer.boardBox();
  await viewer.drag(middleOf(board, 7, 6, 5), middleOf(board, 7, 1, 1));
  await expect(viewer.summary).toContainText(/shortest: .*The food is at 1,1/);
  await viewer.press('v', 'v');
  await viewer.button('Leave the lessons').click();
  await expect(viewer.summary).toHaveText(game);
  await expect(page).toHaveURL(/\?size=12x12&tick=5$/);
});

test('the search with no estimate outlasts a reload, and goes into a link', async ({
  viewer,
  page,
}) => {
  await viewer.open('size=12&seed=7&tick=1&follow=1&search=2');
  await viewer.press('u', ',', 'l');
  const step = await viewer.summary.textContent();
  expect(step).toContain('no estimate, so the search spreads');
  await expect(page).toHaveURL(/estimate=off/);
  await page.reload();
  await expect(viewer.summary).toHaveText(step);
  await viewer.open(new URL(await viewer.clipboard()).search.slice(1));
  await expect(viewer.summary).toHaveText(step);
});

test('End goes to the furthest tick after V twice', async ({ viewer }) => {
  await viewer.open('seed=7&tick=1500');
  await viewer.enter('Go to tick', '300');
  await viewer.press('v', 'v', 'End');
  await viewer.expectTick(1500);
});

test('the mouse’s Back button works over the canvas', async ({ viewer, page, context }) => {
  await viewer.open('size=8&seed=7&tick=3');
  await viewer.press('n');
  await expect(page).toHaveURL(/seed=8/);
  const devTools = await context.newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased'] as const) {
    await devTools.send('Input.dispatchMouseEvent', {
      type,
      x: 500,
      y: 300,
      button: 'back',
      clickCount: 1,
    });
  }
  await expect(page).toHaveURL(/seed=7/);
});

test('under npm start, saving config.ts closes a lesson, and a bad value is named until it is mended', async ({
  page,
}) => {
  const root = mkdtempSync(join(tmpdir(), 'snakes-start-'));
  for (const part of ['src', 'assets', 'index.html', 'vite.config.ts', 'package.json']) {
    cpSync(part, join(root, part), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  const config = readFileSync('src/config.ts', 'utf8');
  const save = (size: string) =>
    writeFileSync(
      join(root, 'src/config.ts'),
      config.replace(/ size: .*/, ` size: ${size},`).replace(/ speed: .*/, ' speed: 50,'),
    );
  const server = await createServer({
    root,
    logLevel: 'error',
    cacheDir: join(root, 'cache'),
    server: { host: '127.0.0.1', port: 0, fs: { strict: false } },
  });
  try {
    await page.goto((await server.listen()).resolvedUrls.local[0]);
    await expect(page.locator('#summary')).toContainText('25 by 25');
    await page.getByRole('button', { name: 'Lessons' }).click();
    await page.getByRole('button', { name: 'Next lesson' }).click();
    await expect(page.locator('#summary')).toContainText('7 by 6');
    save('12');
    await expect(page.locator('#summary')).toContainText('12 by 12');
    await expect(page.locator('#speed')).toHaveText('50/s');
    save('2000');
    await expect(page.getByRole('alert')).toContainText('size in src/config.ts is "2000"');
    save('9');
    await expect(page.locator('#summary')).toContainText('9 by 9');
  } finally {
    await server.close();
    rmSync(root, { recursive: true });
  }
});
