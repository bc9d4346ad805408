import { readFile } from 'node:fs/promises';
import { decode } from 'fast-png';
import { expect, test } from './viewer';

test('a bad value in the URL is named as text, and the game runs on a safe one', async ({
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

test('the panel changes the game and the URL, and keeps a refused value to be mended', async ({
  viewer,
  page,
}) => {
  await viewer.open('seed=7&tick=5');
  await viewer.enter('Size', '2x2');
  await expect(viewer.alert).toContainText('at least 5 cells');
  await expect(page.getByLabel('Size', { exact: true })).toHaveValue('2x2');
  await viewer.expectTick(5);

  await viewer.enter('Size', '14x9');
  await expect(viewer.summary).toContainText('14 by 9');
  await expect(viewer.alert).toBeHidden();
  await page.getByLabel('Tail rule').selectOption('solid');
  await viewer.press('Escape', '+');
  await expect(page).toHaveURL(/\?size=14x9&speed=20&seed=7&tail=solid$/);
});

test('another AI plays the same seed, beside the earlier result', async ({ viewer, page }) => {
  await viewer.open('size=10&seed=7&ai=astar&tick=20&autoRestart=off');
  const astar = page.getByRole('button', { name: /^astar/ });
  const result = (await astar.textContent()) ?? '';
  expect(result).toContain('%');
  await page.getByRole('button', { name: 'greedy compare' }).click();
  await expect(page.getByLabel('AI', { exact: true })).toHaveValue('greedy');
  await expect(page.getByRole('heading', { name: 'Seed 7' })).toBeVisible();
  await expect(astar).toHaveText(result);
});

test('a copied link opens the same moment', async ({ viewer, page }) => {
  await viewer.open('size=15&snakes=4');
  await viewer.enter('Go to tick', '33');
  await viewer.expectTick(33);
  await viewer.press('t', 'f');
  const picture = await viewer.look();
  await viewer.button('Copy link').click();
  await expect(page.getByRole('status')).toHaveText('Link copied.');
  await viewer.open(new URL(await viewer.clipboard()).search.slice(1));
  expect(await viewer.sees(picture)).toBe(true);
});

test('the board can be saved as a PNG', async ({ viewer, page }) => {
  await viewer.open('seed=7&tick=9');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    viewer.button('Save PNG').click(),
  ]);
  expect(download.suggestedFilename()).toBe('snakes-seed-7-tick-9.png');
  const picture = await readFile(await download.path());
  expect(decode(picture).width).toBeGreaterThan(500);
  expect(await viewer.find('red', picture)).toEqual(await viewer.find('red'));
});

test('typing, shortcuts and a focused button fire no hotkey', async ({ viewer, page }) => {
  await viewer.open('seed=7&tick=9');
  const picture = await viewer.look();
  await viewer.press('Control+g', 'Alt+n');
  await viewer.button('Paths').focus();
  await viewer.press('Space', 'Space');
  const seed = page.getByLabel('Seed', { exact: true });
  await seed.fill('');
  await seed.pressSequentially('rn pg?');
  await expect(seed).toHaveValue('rn pg?');
  expect(await viewer.sees(picture)).toBe(true);
});

test('? lists the keys', async ({ viewer, page }) => {
  await viewer.open('tick=0');
  await viewer.press('?');
  await expect(page.getByRole('dialog')).toContainText('Next division');
  await viewer.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});
