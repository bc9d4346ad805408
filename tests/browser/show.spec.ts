import { expect, test } from './viewer';

test('P gives the snakes lines in their own blue, and the leader a yellow route', async ({
  viewer,
}) => {
  await viewer.open('size=60x34&snakes=60&seed=7&tick=1&overlays=');
  const counts = async () => [
    (await viewer.pixels('blue')).length,
    (await viewer.pixels('yellow')).length,
  ];
  const [blue, yellow] = await counts();
  await viewer.press('p');
  const [withLines, withRoute] = await counts();
  expect(withLines - blue).toBeGreaterThan(60 * 20);
  expect(withRoute).toBeGreaterThan(yellow + 10);
});

test('the bar shows the automatic rate, + goes to a number, and a click goes back', async ({
  viewer,
  page,
}) => {
  await viewer.open('seed=7&tick=500');
  await expect(page.locator('#pace')).toHaveText(/auto\s*30\/s/);
  await viewer.press('+');
  await expect(page).toHaveURL(/speed=50/);
  await page.locator('#pace').click();
  await expect(page).toHaveURL(/\?seed=7&tick=500$/);
});

test('on a large board the camera frames the hunt, and one press of 0 offers the way back', async ({
  viewer,
}) => {
  await viewer.open('size=400&seed=7&ai=astar&speed=10&tick=0&overlays=&camera=fixed');
  await viewer.press('ArrowRight');
  const [, x, y] = /food is at (\d+),(\d+)/.exec(await viewer.summary.textContent());
  const nearMeal = Math.abs(Number(x) - 4) + Math.abs(Number(y) - 1) - 10;
  await viewer.open(`size=400&seed=7&ai=astar&speed=10&tick=${nearMeal}&overlays=`);
  const close = await viewer.look();
  expect((await viewer.pixels('blue')).length).toBeGreaterThan(500);
  expect((await viewer.pixels('yellow')).length).toBeGreaterThan(100);
  await viewer.press('0');
  expect((await viewer.pixels('blue')).length).toBeLessThan(200);
  await viewer.button('Resume auto camera').click();
  await expect.poll(() => viewer.sees(close)).toBe(true);
});

test('following a snake that is off the screen brings it into view', async ({ viewer }) => {
  await viewer.open('size=40&seed=7&tick=0&overlays=');
  await viewer.press(...'zzzzssssdddd');
  expect(await viewer.pixels('red')).toEqual([]);
  await viewer.press('f');
  expect((await viewer.pixels('red')).length).toBeGreaterThan(500);
});
