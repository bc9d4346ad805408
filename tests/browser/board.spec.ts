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
  ['t', 'Tail routes', 'green'],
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

test('a click follows a snake, and its search can be stepped through', async ({ viewer, page }) => {
  await viewer.open('ai=astar&seed=7&tick=1');
  await viewer.canvas.click({ position: await viewer.find('red') });
  await expect(page.getByRole('heading', { name: 'Snake 1' })).toBeVisible();
  await expect(page.getByText(/toward the food\. A\* expanded \d+ cells/)).toBeVisible();

  await viewer.button('Step through its search').click();
  await expect(
    page.getByText(/Expansion 1 of \d+: cell 4,1, with 3 open and 1 closed/),
  ).toBeVisible();
  const first = await viewer.look();
  await viewer.press('.');
  await expect(page.getByText('Expansion 2 of')).toBeVisible();
  expect(await viewer.sees(first)).toBe(false);
  await page.getByRole('slider', { name: 'Expansion' }).press('End');
  await expect(page.getByText('That is the food.')).toBeVisible();

  await viewer.press('Escape', 'Escape');
  await expect(page.getByRole('heading', { name: 'Follow a snake' })).toBeVisible();
  await viewer.expectTick(1);
});

test('a snake that made no search says so', async ({ viewer, page }) => {
  await viewer.open('ai=greedy&seed=7&tick=3');
  await viewer.press('i');
  await expect(page.getByText('It did not search in this tick.')).toBeVisible();
});

test('the wheel and the keys zoom, a drag pans, and 0 fits the board again', async ({
  viewer,
  page,
}) => {
  await viewer.open('size=60&seed=7&tick=0');
  const fitted = await viewer.look();
  const small = (await viewer.pixels('blue')).length;
  await viewer.canvas.hover({ position: await viewer.find('red') });
  await page.mouse.wheel(0, -500);
  await expect.poll(async () => (await viewer.pixels('blue')).length).toBeGreaterThan(3 * small);

  await viewer.press('0', 'z', 'z', ...'wwwwwwaaaaaa');
  const head = await viewer.find('red');
  await page.mouse.move(500, 400);
  await page.mouse.down();
  await page.mouse.move(500, 380, { steps: 2 });
  await page.mouse.up();
  expect((await viewer.find('red')).y).toBeCloseTo(head.y - 20, -0.5);
  await viewer.press('0');
  expect(await viewer.sees(fitted)).toBe(true);
});

test('on the largest board the head and the food show, and the camera can track', async ({
  viewer,
}) => {
  await viewer.open('size=1000&seed=7&tick=100&overlays=');
  expect((await viewer.pixels('red')).length).toBeGreaterThan(8);
  expect((await viewer.pixels('yellow')).length).toBeGreaterThan(8);
  await viewer.press('c');
  expect((await viewer.pixels('blue')).length).toBeGreaterThan(500);
});

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  });

  test('a swipe on the whole board scrolls to the panel', async ({ viewer, page }) => {
    await viewer.open('seed=7&tick=0');
    await viewer.gesture(...[400, 350, 250, 150].map((y) => [{ x: 180, y }]));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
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
