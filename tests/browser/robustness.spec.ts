import AxeBuilder from '@axe-core/playwright';
import { frames } from '../../scripts/built-page';
import { expect, test } from './viewer';

for (const [width, height, deviceScaleFactor] of [
  [360, 640, 2],
  [1280, 720, 1],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test('axe finds no violation in any state', async ({ viewer, page }) => {
      await viewer.open('seed=7&ai=astar&tick=30&speed=fast');
      for (const keys of [['i'], ['o', 'v'], ['?'], ['Escape', 'r', 'End']]) {
        await viewer.press(...keys);
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      }
    });

    test('the canvas is sharp, and board and transport bar fit the window, resized too', async ({
      viewer,
      page,
    }) => {
      await viewer.open('seed=7&tick=30');
      for (const size of [
        { width, height },
        { width: height, height: width },
      ]) {
        await page.setViewportSize(size);
        await frames(page, 3);
        const box = await page.locator('#game').boundingBox();
        const pixels = await viewer.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.width);
        expect(pixels / deviceScaleFactor).toBeCloseTo(box?.width ?? 0, -0.5);
        await expect(viewer.canvas).toBeInViewport({ ratio: 0.99 });
        await expect(viewer.button('Faster')).toBeInViewport({ ratio: 1 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
          size.width,
        );
      }
    });
  });
}

test('it draws without WebGL, near and far', async ({ viewer, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (
      this: HTMLCanvasElement,
      kind: string,
      options: unknown,
    ) {
      return kind === '2d' ? getContext.call(this, kind, options) : null;
    } as typeof getContext;
  });
  for (const query of [
    'seed=7&tick=30',
    'seed=7&tick=300&compare=greedy,astar',
    'size=200&snakes=2000&ai=greedy&seed=7&tick=3',
  ]) {
    await viewer.open(query);
    for (const colour of ['red', 'blue', 'yellow'] as const) {
      expect((await viewer.pixels(colour)).length, colour).toBeGreaterThan(10);
    }
  }
});

test('it starts under a locale that Intl refuses', async ({ viewer, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'language', { value: 'en-US@posix' }),
  );
  await viewer.open('seed=7&tick=30');
  await viewer.press('o');
  await expect(page.locator('#plot .fill')).toBeVisible();
});

test('an error inside a frame is shown, with a way to start again', async ({ page }) => {
  await page.goto(`${process.env.SNAKES_PAGE_URL}?size=12`);
  await expect(page.locator('#summary')).toContainText('12 by 12');
  await page.evaluate(() => {
    Math.hypot = () => {
      throw new Error('out of order');
    };
  });
  await expect(page.getByRole('alert')).toContainText('out of order');
  await page.getByRole('link', { name: 'Start again' }).click();
  await expect(page.locator('#summary')).toContainText('25 by 25');
});

test('the same picture comes back after a lost context', async ({ viewer, page }) => {
  await viewer.open('seed=7&tick=100');
  const picture = await viewer.look();
  await viewer.canvas.evaluate(async (canvas: HTMLCanvasElement) => {
    const context = canvas.getContext('webgl') ?? canvas.getContext('webgl2');
    const loser = context?.getExtension('WEBGL_lose_context') as WEBGL_lose_context;
    loser.loseContext();
    await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
    Object.assign(window, { loser });
  });
  await viewer.press('ArrowLeft', 'ArrowRight');
  await page.evaluate('loser.restoreContext()');
  await expect.poll(() => viewer.sees(picture)).toBe(true);
});

test('a tab that was out of sight carries on from where it was', async ({ viewer, page }) => {
  await page.clock.install();
  await viewer.open('seed=7&tick=10');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.keyboard.press('Space');
  // A hidden tab gets no frames, and then one that comes an hour late.
  await page.clock.fastForward('01:00:00');
  await page.clock.runFor(1000);
  expect(await viewer.tick()).toBeGreaterThan(15);
  expect(await viewer.tick()).toBeLessThan(25);
});

test('100 scene switches leave no listeners, elements or memory behind', async ({
  viewer,
  page,
  context,
}) => {
  await viewer.open('seed=7&tick=100');
  const devTools = await context.newCDPSession(page);
  async function afterSwitches(count: number) {
    await viewer.press(...'r'.repeat(count));
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devTools.send('Runtime.getHeapUsage');
    return { usedSize, ...(await devTools.send('Memory.getDOMCounters')) };
  }
  await viewer.press('r', 'End', 'r');
  const picture = await viewer.look();
  const before = await afterSwitches(10);
  const after = await afterSwitches(100);
  // The browser's own counts wander by a few. A leak would add at least one for each round trip.
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(50);
  expect(after.nodes - before.nodes).toBeLessThan(50);
  expect(after.usedSize - before.usedSize).toBeLessThan(2 * 2 ** 20);
  expect(await viewer.sees(picture)).toBe(true);
});
