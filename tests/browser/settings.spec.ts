import { readFile } from 'node:fs/promises';
import { decode } from 'fast-png';
import { frames } from '../../scripts/built-page';
import { expect, test } from './viewer';

test('a bad value in the URL is named as text, and the config’s value stands', async ({
  viewer,
}) => {
  await viewer.open('size=<b>big</b>&speed=0');
  await expect(viewer.alert).toContainText('size in the URL is "<b>big</b>"');
  await expect(viewer.alert).toContainText('0.5 to 10,000');
  await expect(viewer.summary).toContainText('25 by 25');
  await expect.poll(() => viewer.tick()).toBeGreaterThan(0);
  await viewer.button('Dismiss').click();
  await expect(viewer.alert).toBeHidden();
});

test('the drawer changes the game and the URL, and keeps a refused value to be mended', async ({
  viewer,
  page,
}) => {
  await viewer.open('seed=7&tick=5');
  await expect(viewer.field('Size')).toBeHidden();
  await viewer.button('Settings').click();
  await viewer.enter('Size', '2x2');
  await expect(viewer.alert).toContainText('at least 5 cells');
  await viewer.button('Faster').click();
  await expect(viewer.field('Size')).toHaveValue('2x2');
  await expect(viewer.field('Size')).toHaveAccessibleDescription(/at least 5 cells/);
  await viewer.expectTick(5);

  await viewer.enter('Size', '14x9');
  await expect(viewer.summary).toContainText('14 by 9');
  await viewer.field('Tail rule').selectOption('solid');
  await expect(page).toHaveURL(/\?size=14x9&speed=20&seed=7&tail=solid&tick=0$/);
  await expect(page.getByText('The address overrides config.ts for size (25x25)')).toBeVisible();
  await viewer.enter('Snakes', 'many');
  await page.goBack();
  await expect(viewer.field('Snakes')).toHaveValue('1');
  await page.goBack();
  await expect(viewer.summary).toContainText(/tick 5: .* 25 by 25/);
  await viewer.button('Use config.ts').click();
  await expect(page).toHaveURL(/\?tick=0$/);
});

test('a control that wakes a resting page keeps what was chosen', async ({ viewer, page }) => {
  const rest = () => frames(page, 30);
  await viewer.open('seed=7&tick=50');
  await viewer.button('Settings').click();
  await rest();
  await viewer.field('Timeline').fill('20');
  await viewer.expectTick(20);
  await rest();
  await viewer.field('Tail rule').selectOption('solid');
  await expect(page).toHaveURL(/tail=solid/);
  await rest();
  await viewer.field('Start the next game by itself').dispatchEvent('click');
  await expect(page).toHaveURL(/autoRestart=off/);
});

test('a reload keeps a game that no one chose, and the place in it', async ({ viewer, page }) => {
  await viewer.open('tick=80&follow=1');
  await viewer.press('+', 't');
  const picture = await viewer.look();
  await page.reload();
  await viewer.expectTick(80);
  expect(await viewer.sees(picture)).toBe(true);
});

test('controls=off leaves the canvas alone on the page, and keys still work', async ({
  viewer,
  page,
}) => {
  await viewer.open('controls=off&tick=3');
  expect(await viewer.canvas.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await viewer.press('ArrowRight');
  await viewer.expectTick(4);
});

test('in full screen the controls fade while the pointer rests', async ({ viewer, page }) => {
  await viewer.open('tick=3');
  await viewer.press('m', '+');
  await expect(page.getByRole('status')).toHaveText('Paused. Speed: 20 ticks a second.');
  await expect(page.locator('.bar')).toHaveCSS('opacity', '0');
  await page.mouse.move(300, 300);
  await expect(page.locator('.bar')).not.toHaveCSS('opacity', '0');
  const [canvas, bar] = [
    await viewer.canvas.boundingBox(),
    await page.locator('.bar').boundingBox(),
  ];
  expect(canvas.y + canvas.height).toBeLessThanOrEqual(bar.y);
});

test('a copied link opens the same moment', async ({ viewer, page }) => {
  await viewer.open('size=15&snakes=4');
  await viewer.enter('Go to tick', '33');
  await viewer.expectTick(33);
  await viewer.press('t', 'i', '.');
  const picture = await viewer.look();
  await viewer.press('l');
  await expect(page.getByRole('status')).toHaveText('Link copied.');
  await viewer.open(new URL(await viewer.clipboard()).search.slice(1));
  expect(await viewer.sees(picture)).toBe(true);
});

test('the board can be saved as a PNG', async ({ viewer, page }) => {
  await viewer.open('seed=7&tick=9');
  await viewer.press('o');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    viewer.button('Save PNG').click(),
  ]);
  expect(download.suggestedFilename()).toBe('snakes-seed-7-tick-9.png');
  const picture = await readFile(await download.path());
  expect(decode(picture).width).toBeGreaterThan(500);
  expect(await viewer.find('red', picture)).toEqual(await viewer.find('red'));
});

test.describe('what is shown is what is set', () => {
  test.use({ viewport: { width: 760, height: 500 } });

  test('a field with the focus keeps up, and typing replaces its value', async ({
    viewer,
    page,
  }) => {
    await viewer.open('size=12&seed=7&speed=20');
    const field = viewer.field('Go to tick');
    await field.focus();
    const atFocus = Number(await field.inputValue());
    await expect.poll(async () => Number(await field.inputValue())).toBeGreaterThan(atFocus + 5);
    await page.keyboard.type('12', { delay: 150 });
    await viewer.press('Enter');
    await viewer.expectTick(12);
  });

  test('a warning outlasts P, and the address keeps what was asked for', async ({
    viewer,
    page,
  }) => {
    await viewer.open('size=10&snakes=50&seed=7&tick=0');
    await viewer.press('p');
    await expect(page).toHaveURL(/snakes=50&overlays=&/);
    await expect(viewer.alert).toContainText('1 to 12');
    await expect(viewer.summary).toContainText('12 snakes');
  });

  test('a drawn board is named as what overrides the size, and more snakes keep it', async ({
    viewer,
    page,
  }) => {
    await viewer.open('board=......../.>>>A.../......../*.......&tick=0');
    await viewer.press('o');
    await expect(page.locator('#overrides')).toContainText(/drawn board.* size \(25x25\)/);
    await viewer.enter('Snakes', '3');
    await expect(viewer.summary).toContainText(/3 snakes .* 8 by 4/);
  });

  test('side by side the AI menu names no AI, and any choice plays that one', async ({
    viewer,
    page,
  }) => {
    await viewer.open('size=8&seed=7&compare=greedy,astar&tick=0');
    await viewer.press('o');
    await expect(viewer.field('AI').locator(':checked')).toHaveText('side by side');
    await viewer.field('AI').selectOption('cooperative');
    await expect(viewer.field('AI')).not.toContainText('side by side');
    await expect(page).toHaveURL(/\?size=8x8&seed=7&tick=0$/);
  });

  test('a board that is too long once encoded goes in no link, and outlasts a reload', async ({
    viewer,
    page,
  }) => {
    await viewer.open('tick=0');
    await viewer.pick(`${'>>>A'.repeat(12)}.\n`.repeat(45));
    await expect(viewer.summary).toContainText('49 by 45');
    await viewer.press('l');
    await expect(viewer.alert).toContainText('for a link');
    expect(page.url()).not.toContain('board');
    await page.reload();
    await expect(viewer.summary).toContainText('49 by 45');
  });
});
