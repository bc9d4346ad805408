import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { frames } from '../../scripts/built-page';
import { expect, test } from './viewer';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

/** The buttons of the bar and the strips that are too small for a finger, cut off or overlapping. */
function awkwardButtons(page: Page) {
  return page.locator(':is(.bar, .strips) button:visible').evaluateAll((buttons) =>
    buttons.flatMap((button) => {
      const { width, height, left, right, y } = button.getBoundingClientRect();
      const isWhole = [left + 2, right - 2].every((x) =>
        button.contains(document.elementFromPoint(x, y + height / 2)),
      );
      return isWhole && Math.min(width, height) >= 44
        ? []
        : [button.ariaLabel ?? button.textContent];
    }),
  );
}

test('every button is whole and 44 px wide, from 320 px up, the inspector’s too', async ({
  viewer,
  page,
}) => {
  await viewer.open('size=10&ai=astar&seed=7&tick=1&follow=1&search=2');
  for (const size of ['320x568', '360x640', '412x800', '460x800', '568x320', '740x360']) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    for (let turn = 0; turn < 2; turn++) {
      await viewer.press('i');
      expect(await awkwardButtons(page), size).toEqual([]);
    }
    expect((await page.locator('#search-step').boundingBox())?.width, size).toBeGreaterThan(80);
  }
});

test('the canvas keeps half of the screen, and a saved picture has the board', async ({
  viewer,
  page,
}) => {
  await viewer.open('size=10&seed=7&tick=1');
  for (const name of ['Lessons', 'Next lesson', 'Settings']) {
    await viewer.button(name).tap();
    await frames(page, 4);
    expect((await viewer.canvas.boundingBox())?.height, name).toBeGreaterThanOrEqual(320);
  }
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    viewer.button('Save PNG').tap(),
  ]);
  const picture = await readFile(await download.path());
  expect((await viewer.pixels('blue', picture)).length).toBeGreaterThan(1000);
});

test('sideways the drawer has the whole height, whatever else is open', async ({
  viewer,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await viewer.open('size=10&seed=7&tick=1');
  for (const name of ['Lessons', 'Settings']) await viewer.button(name).tap();
  await expect(viewer.field('Seed')).toBeInViewport({ ratio: 1 });
  expect((await page.locator('#drawer').boundingBox())?.height).toBeGreaterThan(240);
});

test('four boards stay two and two after a tap, which follows on the board that was tapped', async ({
  viewer,
  page,
}) => {
  await viewer.open('size=6&seed=7&compare=greedy,shortest,astar,cooperative&tick=0&overlays=');
  const heads = await viewer.pixels('red');
  await viewer.canvas.tap({ position: heads.filter(({ x, y }) => x < 180 && y > 270)[40] });
  await expect(page.locator('#snake-facts')).toContainText('astar');
  const rows = (await viewer.pixels('red')).filter(({ x }) => x > 180).map(({ y }) => y);
  expect(Math.max(...rows) - Math.min(...rows)).toBeGreaterThan(100);
});

test('a touch that the system takes away drops no food', async ({ viewer, page }) => {
  await viewer.open('board=....../.>>>A./..*.../......&tick=0&overlays=');
  const food = await viewer.find('yellow');
  const drag = [0, 30, 60].map((across) => [{ x: food.x + across, y: food.y }]);
  await viewer.touch(drag, 'touchCancel');
  await frames(page, 3);
  await expect(viewer.summary).toContainText('The food is at 2,2');
  await viewer.gesture(...drag);
  await expect(viewer.summary).toContainText('The food is at 3,2');
});

test('a board can be pasted into a box in the drawer', async ({ viewer }) => {
  await viewer.open('size=10&tick=0');
  await viewer.button('Settings').tap();
  await viewer.field('Paste here').tap();
  await viewer.paste('.......\n.>>>A.*\n');
  await expect(viewer.summary).toContainText('7 by 2');
  await expect(viewer.field('Paste here')).toBeEmpty();
});

test('a tap on the board takes the focus from a field', async ({ viewer }) => {
  await viewer.open('size=10&tick=0');
  await viewer.field('Go to tick').tap();
  await viewer.canvas.tap();
  await expect(viewer.field('Go to tick')).not.toBeFocused();
});

for (const [size, query, keys, least] of [
  ['400x300', 'compare=greedy,shortest,astar,cooperative&tick=30', '', 80],
  ['360x640', 'compare=greedy,shortest,astar,cooperative&tick=30', 'o', 100],
  ['640x360', 'lesson=1', '', 200],
  ['360x640', 'lesson=3', '', 250],
] as const) {
  test(`on ${size} a board of ${query} is at least ${least} px wide`, async ({ viewer, page }) => {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    await viewer.open(`size=12&seed=7&${query}`);
    await viewer.press(...keys);
    expect((await viewer.boardBox()).width).toBeGreaterThanOrEqual(least);
  });
}
