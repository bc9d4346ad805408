import { expect, test } from './viewer';

test('the colony plays at once, and Space stills it', async ({ viewer }) => {
  await viewer.open();
  await expect.poll(() => viewer.tick()).toBeGreaterThan(3);
  await viewer.press('Space');
  await expect(viewer.button('Play')).toBeVisible();
  expect(await viewer.sees(await viewer.look())).toBe(true);
});

test('stepping, Home and End come back to the very same picture', async ({ viewer }) => {
  await viewer.open('seed=7&tick=200&overlays=paths,tail,explored');
  const picture = await viewer.look();
  await viewer.press('ArrowLeft');
  await viewer.expectTick(199);
  expect(await viewer.sees(picture)).toBe(false);
  await viewer.button('Step forward').click();
  await viewer.expectTick(200);
  expect(await viewer.sees(picture)).toBe(true);

  await viewer.press('Home');
  await expect(viewer.summary).toContainText('tick 0: 1 snake on 4 cells');
  await viewer.press('End');
  await viewer.expectTick(200);
  expect(await viewer.sees(picture)).toBe(true);
});

test('the scrubber, the tick field and the division keys move through the game', async ({
  viewer,
  page,
}) => {
  await viewer.open('seed=7&tick=60');
  await page.getByRole('slider', { name: 'Timeline' }).fill('12');
  await viewer.expectTick(12);
  await viewer.enter('Go to tick', 'soon');
  await expect(viewer.alert).toContainText('"soon"');
  await viewer.enter('Go to tick', '1');
  await viewer.expectTick(1);

  await viewer.press(']');
  await expect(viewer.summary).toContainText('2 snakes on 8 cells');
  const division = await viewer.tick();
  await viewer.press(']');
  await expect(viewer.summary).toContainText('3 snakes');
  await viewer.button('Previous division').click();
  await viewer.expectTick(division);
});

test('a click on the chart goes to that part of the game', async ({ viewer, page }) => {
  await viewer.open('seed=7&tick=400');
  await viewer.press('o');
  await page.getByRole('img', { name: 'Fill and stuck snakes over ticks' }).click();
  await expect.poll(() => viewer.tick()).toBeLessThan(250);
  expect(await viewer.tick()).toBeGreaterThan(150);
});

test('a far seek shows its progress and can be cancelled', async ({ viewer, page }) => {
  await viewer.open('size=500&snakes=5000&ai=astar&seed=1&tick=0');
  await viewer.enter('Go to tick', '30000');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await viewer.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  expect(await viewer.tick()).toBeLessThan(30_000);
  await expect(viewer.button('Play')).toBeVisible();
});

test('a game runs to an ending that is told, and the next seed follows', async ({
  viewer,
  page,
}) => {
  await viewer.open('size=8&seed=7&speed=10000&autoRestart=off');
  await expect(viewer.summary).toContainText(/filled|Gridlock|Starved/);
  await viewer.press('o');
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('7');
  await page.getByLabel('Start the next game by itself').check();
  await expect(page.getByLabel('Seed', { exact: true })).not.toHaveValue('7');
});

test('Colony and Replay each keep their place', async ({ viewer }) => {
  await viewer.open('seed=7&tick=40');
  await viewer.press('r', 'End');
  await expect(viewer.summary).toContainText('move 21: score 320');
  await viewer.press('r');
  await expect(viewer.summary).toContainText('Colony at tick 40');
  await viewer.button('Replay').click();
  await expect(viewer.summary).toContainText('move 21');
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('a paused page draws no frames until something happens', async ({ viewer, page }) => {
    await page.addInitScript(() => {
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => {
        Object.assign(window, { askedAt: performance.now() });
        return request(callback);
      };
    });
    await viewer.open('seed=7&tick=30');
    await expect.poll(() => page.evaluate('performance.now() - askedAt')).toBeGreaterThan(1000);
    await page.keyboard.press('ArrowRight');
    await viewer.expectTick(31);
  });

  test('no shader is compiled once a game is under way', async ({ viewer, page }) => {
    await viewer.open('size=8&seed=7&speed=60&autoRestart=off&overlays=paths&tick=0');
    await viewer.look();
    await page.evaluate(() => {
      for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
        prototype.compileShader = () => console.error('A frame stalled to compile a shader.');
      }
    });
    await viewer.press('Space');
    await expect.poll(() => viewer.figure(/(\d+) cells/), { timeout: 30_000 }).toBe(64);
    await viewer.press('r', 'End');
    await expect(viewer.summary).toContainText('320');
  });

  test('a snake slides between two cells', async ({ viewer, page }) => {
    await page.clock.install();
    await viewer.open('size=12&seed=7&speed=2&overlays=&tick=0');
    const start = await viewer.find('red');
    await viewer.press('ArrowRight');
    await page.clock.runFor(250);
    const end = await viewer.find('red');
    await viewer.press('Home');

    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await page.keyboard.press('Space');
    // The first tick falls after half a second, and its slide lasts as long again.
    await page.clock.runFor(750);
    const halfway = await viewer.find('red', await viewer.canvas.screenshot());
    const share =
      Math.hypot(halfway.x - start.x, halfway.y - start.y) /
      Math.hypot(end.x - start.x, end.y - start.y);
    expect(share).toBeGreaterThan(0.25);
    expect(share).toBeLessThan(0.75);
  });
});
