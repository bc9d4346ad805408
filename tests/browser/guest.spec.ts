import { readFile } from 'node:fs/promises';
import { decode } from 'fast-png';
import { frames } from '../../scripts/built-page';
import { expect, test } from './viewer';

test.use({ viewport: { width: 760, height: 500 } });

/** How many pixels of a picture are those of a keycap, left of the board. */
function keycaps(picture: Buffer) {
  const { width, height, data, channels } = decode(picture);
  let count = 0;
  for (let y = Math.floor(0.6 * height); y < height - 10; y++) {
    for (let x = 0; x < 60; x++) {
      const at = (y * width + x) * channels;
      if (data[at] === 0x2c && data[at + 1] === 0x42 && data[at + 2] === 0x6b) count++;
    }
  }
  return count;
}

for (const controls of ['on', 'off']) {
  test(`in a frame with controls ${controls} it leaves the wheel, a finger and the history to its host`, async ({
    viewer,
    page,
  }) => {
    const url = process.env.SNAKES_PAGE_URL;
    const frame = `<iframe src="${url}?controls=${controls}&size=20&seed=7&tick=3" width="600" height="400"></iframe>`;
    const body = `<link rel="icon" href="data:,">${frame}<p style="height: 3000px">`;
    await page.route('**/host', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto(`${url}host`);
    const guest = page.frameLocator('iframe');
    await expect(guest.locator('#summary')).toContainText('tick 3:');
    await expect(guest.locator('#game')).toHaveCSS('touch-action', 'pan-y');
    const steps = await page.evaluate('history.length');

    await page.mouse.click(400, 150);
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect(guest.getByText('Resume auto camera')).toBeVisible();
    await viewer.press('n', 'v', 'n');
    await expect(guest.locator('#summary')).toContainText('astar');
    expect(await page.evaluate('[history.length, scrollY]')).toEqual([steps, 0]);
    await page.mouse.wheel(0, 100);
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
  });
}

test('without controls a pause and a change of speed show briefly', async ({ viewer, page }) => {
  await viewer.open('controls=off&size=12&seed=7');
  const status = page.getByRole('status');
  await viewer.press('+');
  await expect(status).toHaveText('Playing 20 ticks a second.');
  await viewer.press('Space');
  await expect(status).toContainText('Paused');
  await expect(status).toBeEmpty();
});

test('key hints are in no saved picture, and not on a page without controls', async ({
  viewer,
  page,
}) => {
  await page.setViewportSize({ width: 1000, height: 560 });
  await viewer.open('size=12&seed=7&tick=3');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Save PNG').dispatchEvent('click'),
  ]);
  expect(keycaps(await readFile(await download.path()))).toBe(0);
  expect(keycaps(await viewer.look())).toBeGreaterThan(100);
  await viewer.open('size=12&seed=7&tick=3&controls=off');
  expect(keycaps(await viewer.look())).toBe(0);
});

test('hud=off draws the board in the middle, and nothing beside it', async ({ viewer }) => {
  await viewer.open('hud=off&controls=off&size=20&seed=7&tick=3&follow=1&overlays=');
  const { width, data, channels } = decode(await viewer.look());
  const lit = Array.from({ length: data.length / channels }, (_, at) => at)
    .filter((at) => data[at * channels + 2] > 90)
    .map((at) => at % width)
    .sort((a, b) => a - b);
  expect(lit[0]).toBeCloseTo(134, -1);
  expect(lit.at(-1)).toBeCloseTo(width - 134, -1);
});

test('the display is kept awake for as long as full screen lasts', async ({ viewer, page }) => {
  await page.addInitScript(`
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
  `);
  await viewer.open('size=8&tick=3');
  for (const locks of [1, 0]) {
    await viewer.press('m');
    await expect.poll(() => page.evaluate('locks')).toBe(locks);
  }
});

test('a drag that starts near the food is a pan, and one on the food carries it', async ({
  viewer,
  page,
}) => {
  await viewer.open('size=120&seed=5&tick=20&camera=fixed&overlays=');
  const food = await viewer.find('yellow');
  await viewer.drag({ x: food.x + 11, y: food.y }, { x: 480, y: 200 });
  await frames(page, 3);
  expect(await viewer.tick()).toBe(20);
  await viewer.drag(food, { x: 480, y: 200 });
  await viewer.expectTick(0);
});

test('a zoom that ends the automatic camera offers the way back', async ({ viewer, page }) => {
  await viewer.open('size=20&seed=7&tick=3');
  const [whole, offer] = [await viewer.look(), viewer.button('Resume auto camera')];
  await viewer.canvas.hover();
  await page.mouse.wheel(0, 100);
  await frames(page, 3);
  await expect(offer).toBeHidden();
  await page.mouse.wheel(0, -100);
  await expect(offer).toBeVisible();
  await offer.click();
  await expect(offer).toBeHidden();
  await expect.poll(() => viewer.sees(whole)).toBe(true);
});
