import { expect, test } from './viewer';

test('typing, shortcuts and a focused button fire no hotkey', async ({ viewer, page }) => {
  await viewer.open('seed=7&tick=9');
  await viewer.press('o');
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

test('a list or a slider that has been used gives the keys back', async ({ viewer, page }) => {
  await viewer.open('seed=7&tick=60');
  await page.getByRole('slider', { name: 'Timeline' }).click();
  await expect.poll(() => viewer.tick()).toBeLessThan(40);
  await viewer.press('End', 'ArrowRight');
  await viewer.expectTick(61);

  await viewer.press('o');
  await viewer.field('AI').focus();
  await viewer.field('AI').selectOption('astar');
  await viewer.press('g');
  await expect(viewer.field('AI')).toHaveValue('astar');
  await expect(viewer.button('Coordinates')).toHaveAttribute('aria-pressed', 'true');
});

test('Esc drops what was typed, and Pause after a typed tick pauses there', async ({ viewer }) => {
  await viewer.open('seed=7');
  await viewer.press('o');
  await viewer.field('Size').fill('9');
  await viewer.press('Escape');
  await expect(viewer.field('Size')).toHaveValue('25x25');
  await expect(viewer.summary).toContainText('25 by 25');

  await viewer.field('Go to tick').fill('300');
  await viewer.button('Pause').click({ delay: 300 });
  await viewer.expectTick(300);
  await expect(viewer.button('Play')).toBeVisible();
});

test('a field whose typing ends as it began keeps up again', async ({ viewer }) => {
  await viewer.open('size=8&seed=7&tick=5');
  await viewer.field('Go to tick').focus();
  await viewer.press('End', '1', 'Backspace');
  await viewer.button('Step forward').click();
  await expect(viewer.field('Go to tick')).toHaveValue('6');
});

test('the next seed waits while a field has the focus', async ({ viewer, page }) => {
  await page.clock.install();
  await viewer.open('size=6x1&seed=1&tick=0');
  await viewer.press('o', 'Space');
  await viewer.field('Seed').focus();
  await expect(viewer.summary).toContainText('Gridlock');
  await page.clock.runFor(9000);
  await expect(page).toHaveURL(/seed=1$/);
  await viewer.press('Escape');
  await expect(page).toHaveURL(/seed=2$/);
});

test('keys work on a layout of another script, and where brackets need Option or AltGr', async ({
  viewer,
  page,
}) => {
  await viewer.open('seed=7&tick=0');
  const hit = (init: object) => page.locator('body').dispatchEvent('keydown', init);
  await hit({ key: 'е', code: 'KeyT' });
  await expect(viewer.button('Tail check')).toHaveAttribute('aria-pressed', 'true');
  await hit({ key: 'ъ', code: 'BracketRight' });
  await hit({ key: ']', code: 'Digit6', altKey: true });
  await hit({ key: ']', code: 'Digit9', altKey: true, ctrlKey: true });
  await expect(viewer.summary).toContainText('4 snakes');
});
