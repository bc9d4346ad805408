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
    Math.ceil = () => {
      throw new Error('out of order');
    };
  });
  await expect(page.getByRole('alert')).toContainText('out of order');
  await page.keyboard.press('n');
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

test.describe('in a small window', () => {
  test.use({ viewport: { width: 500, height: 400 } });

  test('a held key stays within the writes that Safari allows', async ({ viewer, page }) => {
    await page.addInitScript(() => {
      const { replaceState } = history;
      const times: number[] = [];
      history.replaceState = (...args) => {
        times.push(performance.now());
        if (performance.now() - (times.at(-101) ?? -Infinity) < 30_000) console.error('Too many.');
        replaceState.apply(history, args);
      };
    });
    await viewer.open('size=12&seed=7&speed=10&tick=0');
    for (let round = 0; round < 60; round++) {
      for (const key of ['ArrowRight', '+', '-']) await page.keyboard.press(key);
    }
    await expect(page).toHaveURL(/\?size=12x12&speed=10&seed=7&tick=60$/);
  });

  test('it plays on when history, clipboard and full screen all refuse', async ({
    viewer,
    page,
  }) => {
    await page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException('Refused', 'SecurityError');
      };
      history.pushState = history.replaceState = navigator.clipboard.writeText = refuse;
      Element.prototype.requestFullscreen = refuse;
    });
    await viewer.open('size=12&seed=7&tick=0');
    await viewer.press('l', 'm');
    await expect(viewer.alert).toContainText('Copy this by hand');
    await expect(page.getByRole('status')).toContainText('does not allow full screen');
    await viewer.press('t', 'n');
    await expect.poll(() => viewer.tick()).toBeGreaterThan(5);
  });

  test('any size from 1×1 up is survived', async ({ viewer, page }) => {
    for (const query of ['scene=replay', 'follow=1', 'compare=greedy,shortest,astar&follow=1']) {
      await viewer.open(`size=8&seed=7&tick=21&overlays=paths,coordinates&${query}`);
      const picture = await viewer.look();
      for (const size of ['1x1', '1x400', '400x1', '30x200', '90x160', '360x300', '500x400']) {
        const [width, height] = size.split('x').map(Number);
        await page.setViewportSize({ width, height });
        await frames(page, 3);
      }
      expect(await viewer.sees(picture), query).toBe(true);
    }
  });

  for (const part of ['index', 'phaser']) {
    test(`the page says so when its ${part} script does not load`, async ({ page }) => {
      await page.route(`**/${part}-*.js`, (route) => route.abort());
      await page.goto(process.env.SNAKES_PAGE_URL ?? '');
      await expect(page.getByRole('alert')).toContainText('Its code could not be loaded');
    });
  }

  test('a script of the host that fails is not reported as ours', async ({ page }) => {
    await page.route('**/broken.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'Promise.reject(Error()); null.x' }),
    );
    await page.goto(`${process.env.SNAKES_PAGE_URL}?size=8&tick=3`);
    await page.addScriptTag({ url: 'broken.js' });
    await page.addScriptTag({ url: 'missing.js' }).catch(() => {});
    await page.keyboard.press('ArrowRight');
    await expect(page.locator('#summary')).toContainText('tick 4');
    await expect(page.getByRole('alert')).toBeHidden();
  });

  test('under forced colours the timeline and a pressed button still show', async ({
    viewer,
    page,
  }) => {
    await page.emulateMedia({ forcedColors: 'active' });
    await viewer.open('size=8&seed=7&tick=3');
    await expect(viewer.field('Timeline')).toHaveCSS('background-image', /linear-gradient/);
    const colourOf = (name: string) =>
      viewer.button(name).evaluate((button) => getComputedStyle(button).backgroundColor);
    expect(await colourOf('Paths')).not.toBe(await colourOf('Explored'));
  });

  test('a paused page follows one change of pixel ratio after another', async ({
    viewer,
    page,
    context,
  }) => {
    await viewer.open('size=8&seed=7&tick=3');
    const devTools = await context.newCDPSession(page);
    for (const deviceScaleFactor of [2, 3]) {
      await frames(page, 20);
      const metrics = { width: 500, height: 400, mobile: false, deviceScaleFactor };
      await devTools.send('Emulation.setDeviceMetricsOverride', metrics);
      await expect(viewer.canvas).toHaveAttribute('width', String(500 * deviceScaleFactor));
    }
  });
});
