import type { Locator } from '@playwright/test';
import { expect, test } from './viewer';

test('a snake is blue with a red head, and the food is a smaller yellow square', async ({
  viewer,
}) => {
  await viewer.open('size=12&seed=7&tick=0');
  const [body, head] = [await viewer.find('blue'), await viewer.find('red')];
  expect(head.x).toBeGreaterThan(body.x);
  expect(Math.abs(head.y - body.y)).toBeLessThan(2);
  const food = await viewer.pixels('yellow');
  expect(food.length).toBeGreaterThan(100);
  expect(food.length).toBeLessThan((await viewer.pixels('blue')).length / 3);
});

for (const [key, name, colour] of [
  ['p', 'Paths', 'yellow'],
  ['t', 'Tail check', 'green'],
  ['e', 'Explored', 'violet'],
] as const) {
  test(`${name} draws in ${colour} by key, and clears by button`, async ({ viewer }) => {
    await viewer.open('ai=astar&seed=7&tick=1&overlays=');
    const bare = await viewer.look();
    const before = (await viewer.pixels(colour)).length;
    await viewer.press(key);
    await expect(viewer.button(name)).toHaveAttribute('aria-pressed', 'true');
    expect((await viewer.pixels(colour)).length).toBeGreaterThan(before + 10);
    await viewer.button(name).click();
    expect(await viewer.sees(bare)).toBe(true);
  });
}

test('coordinates name the cell under the pointer', async ({ viewer }) => {
  await viewer.open('seed=7&tick=0');
  const bare = await viewer.look();
  await viewer.press('g');
  const ruled = await viewer.look();
  expect(ruled.equals(bare)).toBe(false);
  await viewer.canvas.hover();
  expect(await viewer.sees(ruled)).toBe(false);
});

test('a board that changes its size under the pointer plays on', async ({ viewer, page }) => {
  await viewer.open('size=30&seed=7&tick=0&overlays=coordinates');
  await viewer.canvas.hover();
  await viewer.drop('......\n.>>>A.\n......\n*.....\n');
  await expect(viewer.summary).toContainText('6 by 4');
  const resting = await viewer.look();
  await page.mouse.move(1099, 639);
  expect(await viewer.sees(resting)).toBe(true);
});

test('a click follows a snake, and its search can be stepped through', async ({ viewer, page }) => {
  await viewer.open('ai=astar&seed=7&tick=1');
  await viewer.canvas.click({ position: await viewer.find('red') });
  await expect(page.getByRole('heading', { name: 'Snake 1' })).toBeVisible();
  await expect(viewer.summary).toContainText(/Snake 1 took an? \d+-move route/);

  await viewer.button('Its search').click();
  await expect(viewer.summary).toContainText(
    /\d+ expansions, or \d+ with no estimate. Expansion 1: cell 4,1/,
  );
  const first = await viewer.look();
  await viewer.press('PageDown');
  await expect(viewer.summary).toContainText('Expansion 2:');
  expect(await viewer.sees(first)).toBe(false);
  const informed = (await viewer.pixels('violet')).length;
  await viewer.button('No estimate').click();
  await expect(viewer.summary).toContainText('That is the food.');
  expect((await viewer.pixels('violet')).length).toBeGreaterThan(20 * informed);
  await viewer.press('u', 'ArrowRight');
  await expect(viewer.summary).toContainText('A ghost of the snake tries the route: move 1');

  await viewer.press('Escape', 'Escape');
  await expect(page.getByRole('heading', { name: 'Snake 1' })).toBeHidden();
  await viewer.expectTick(1);
});

test('a snake that made no search says so', async ({ viewer, page }) => {
  await viewer.open('ai=greedy&seed=7&tick=3');
  await viewer.press('i');
  await expect(page.getByText('Snake 1 did not search in this tick.')).toBeVisible();
});

test('the wheel and the keys zoom, a drag pans, and 0 fits the board again', async ({
  viewer,
  page,
}) => {
  await viewer.open('size=60&seed=7&tick=0&camera=fixed');
  const fitted = await viewer.look();
  const small = (await viewer.pixels('blue')).length;
  await viewer.canvas.hover({ position: await viewer.find('red') });
  await page.mouse.wheel(0, -500);
  await expect.poll(async () => (await viewer.pixels('blue')).length).toBeGreaterThan(3 * small);

  await viewer.press('0', 'z', 'z', ...'wwwwwwaaaaaa');
  const head = await viewer.find('red');
  await viewer.drag({ x: 500, y: 400 }, { x: 500, y: 370 });
  expect((await viewer.find('red')).y).toBeCloseTo(head.y - 30, -0.5);
  await viewer.press('0');
  expect(await viewer.sees(fitted)).toBe(true);
});

test('on the largest board the head and the food show, and the camera can track', async ({
  viewer,
}) => {
  await viewer.open('size=1000&seed=7&tick=100&camera=fixed&overlays=');
  expect((await viewer.pixels('red')).length).toBeGreaterThan(8);
  expect((await viewer.pixels('yellow')).length).toBeGreaterThan(8);
  await viewer.press('c');
  expect((await viewer.pixels('blue')).length).toBeGreaterThan(500);
});

test('a right click leaves the board alone, and a trackpad’s pinch zooms by as much as it spreads', async ({
  viewer,
  page,
}) => {
  await viewer.open('size=30&seed=7&tick=0&overlays=');
  const small = (await viewer.pixels('red')).length;
  await viewer.canvas.hover({ position: await viewer.find('red') });
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100 * Math.LN2);
  await page.keyboard.up('Control');
  await expect
    .poll(async () => Math.sqrt((await viewer.pixels('red')).length / small))
    .toBeGreaterThan(1.9);

  const zoomed = await viewer.look();
  // A context menu swallows the release.
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(200, 20, { steps: 3 });
  expect(await viewer.sees(zoomed)).toBe(true);
});

test('on a large board a click near a snake picks it, and zooming keeps it in view', async ({
  viewer,
  page,
}) => {
  await viewer.open('size=200&seed=7&tick=0&camera=fixed&overlays=');
  const head = await viewer.find('red');
  await page.mouse.click(head.x + 4, head.y + 9);
  await expect(viewer.summary).toContainText('Snake 1');
  await viewer.press(...'zzzzzz');
  expect((await viewer.pixels('blue')).length).toBeGreaterThan(500);
  await viewer.press('c', 'Escape', 'f');
  await expect(viewer.button('Centre')).toHaveAttribute('aria-pressed', 'false');
});

test('J goes to a refused route, which is drawn and told', async ({ viewer }) => {
  await viewer.open('size=8&seed=7&ai=astar&tick=1');
  const edges = (await viewer.pixels('orange')).length;
  await viewer.press('j');
  await expect(viewer.summary).toContainText('refused');
  expect((await viewer.pixels('orange')).length).toBeGreaterThan(edges + 500);
});

test('on a large board J closes in on the snake', async ({ viewer }) => {
  await viewer.open('size=120&snakes=300&seed=7&tick=1');
  await viewer.press('j');
  await expect(viewer.summary).toContainText('refused');
  // On the whole board a head has about 20 pixels.
  await expect.poll(async () => (await viewer.pixels('red')).length).toBeGreaterThan(100);
});

test('the camera has closed in on the last meals, unless it is fixed or the viewer has it', async ({
  viewer,
}) => {
  await viewer.open('size=20&seed=7&speed=10000&autoRestart=off');
  await expect(viewer.summary).toContainText('filled');
  const query = `size=20&seed=7&overlays=&tick=${(await viewer.tick()) - 5}`;
  await viewer.open(`${query}&camera=fixed`);
  const [whole, food] = [await viewer.look(), (await viewer.pixels('yellow')).length];
  await viewer.open(query);
  expect((await viewer.pixels('yellow')).length).toBeGreaterThan(2 * food);
  await viewer.press('0');
  expect(await viewer.sees(whole)).toBe(true);
});

test('the awake stand out from the nest in greyscale', async ({ viewer }) => {
  await viewer.open('seed=7&tick=1500&overlays=&camera=fixed');
  const [snakes, asleep] = [
    await viewer.figure(/(\d+) snakes/),
    await viewer.figure(/(\d+) asleep/),
  ];
  expect(asleep).toBeGreaterThan(3 * (snakes - asleep));
  const cellArea = (((await viewer.canvas.boundingBox())?.height ?? 0) / 25) ** 2;
  const lightCells = (await viewer.pixels('light')).length / cellArea;
  expect(lightCells).toBeGreaterThan(1.5 * (snakes - asleep));
  expect(lightCells).toBeLessThan(5 * (snakes - asleep));
});

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  });

  test('a control and what it changes are in view together, upright and sideways', async ({
    viewer,
    page,
  }) => {
    for (const size of [
      { width: 360, height: 640 },
      { width: 844, height: 390 },
    ]) {
      await page.setViewportSize(size);
      const inView = async (...parts: Locator[]) => {
        for (const part of [viewer.canvas, ...parts]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }
      };
      await viewer.open('ai=astar&seed=7&tick=30&search=2&speed=fast');
      await inView(
        viewer.alert,
        ...['Next step of the search', 'Paths', 'Replay', 'Help', 'Settings'].map((name) =>
          viewer.button(name),
        ),
      );
      await viewer.button('Replay').tap();
      await viewer.enter('I got', '317');
      await inView(viewer.button('Show move 6'));
    }
  });

  test('a tap follows a snake and a pinch zooms', async ({ viewer, page }) => {
    await viewer.open('size=12&seed=7&tick=0');
    await viewer.canvas.tap({ position: await viewer.find('red') });
    await expect(page.getByRole('heading', { name: 'Snake 1' })).toBeAttached();

    const small = (await viewer.pixels('red')).length;
    const head = await viewer.find('red');
    const y = head.y + ((await viewer.canvas.boundingBox())?.y ?? 0);
    await viewer.gesture(
      ...[30, 45, 60].map((reach) => [-reach, reach].map((offset) => ({ x: head.x + offset, y }))),
    );
    await expect.poll(async () => (await viewer.pixels('red')).length).toBeGreaterThan(2 * small);
  });
});
