import { execFileSync } from 'node:child_process';
import { expect, test } from './viewer';

/** Eats at moves 2, 3, 4 and 5, turns back on itself, and bites at move 8. */
const BITE = 'fruit\n2,0 3,0 4,0 5,0\nmoves\nRRRRRDLUDD\n';

test('the example is scored at once, and plays to its crash', async ({ viewer, page }) => {
  await viewer.open('scene=replay');
  await expect(page.getByText('20 moves + 3 × 100 = 320', { exact: true })).toBeVisible();
  await expect(page.getByText('Move 21 hits the wall at 7,8.', { exact: true })).toBeVisible();
  await expect(viewer.summary).toContainText('move 21: score 320');
});

test('a snake of one cell, and of two, has a head as large as any', async ({ viewer }) => {
  const heads: number[] = [];
  for (const move of [0, 3, 7, 12]) {
    await viewer.open(`scene=replay&overlays=&tick=${move}`);
    heads.push((await viewer.pixels('red')).length);
  }
  expect(Math.min(...heads)).toBeGreaterThan(0.9 * Math.max(...heads));
});

test('the move list and the move field go to a move, whose board can be copied', async ({
  viewer,
}) => {
  await viewer.open('scene=replay&tick=0');
  await viewer.enter('Go to move', '6');
  await expect(viewer.summary).toContainText('move 6: score 106');
  await viewer.button('Move 9: L, meal').click();
  await expect(viewer.button('Move 9: L, meal')).toHaveAttribute('aria-current', 'step');
  await viewer.button('Copy board').click();
  const empty = '........';
  await expect
    .poll(async () => (await viewer.clipboard()).split(/\r?\n/))
    .toEqual([empty, empty, empty, empty, '...S....', '..SS....', empty, '.......F']);
});

test('a picked file in UTF-16 shows its fatal and ignored moves', async ({ viewer, page }) => {
  await viewer.open('scene=replay&tick=0');
  await viewer.pick(Buffer.from(`\ufeff${BITE}`, 'utf16le'));
  await expect(page.locator('#ending')).toContainText('Move 8 bites the body at 4,0.');
  await expect(page.locator('#reading')).toContainText('mine.txt: 4 fruit and 10 moves on 20x20');
  await expect(viewer.button('Move 8: U, fatal')).toBeEnabled();
  await expect(viewer.button('Move 9: D, ignored')).toBeDisabled();
  await expect(viewer.summary).toContainText('20 by 20');
});

test('a file dropped on the colony opens in the Replay, and so does a paste', async ({
  viewer,
}) => {
  await viewer.open('tick=0');
  await viewer.drop(BITE, BITE);
  await expect(viewer.alert).toContainText('one at a time');
  await viewer.drop(BITE);
  await expect(viewer.summary).toContainText('score 407');
  await viewer.paste('fruit 1,0 moves RR');
  await expect(viewer.summary).toContainText('score 102');
});

test('a refused input says where and why, and costs neither the text nor the game', async ({
  viewer,
  page,
}) => {
  await viewer.open('scene=replay&tick=9');
  const typed = 'fruit\n1,1\nmoves\nDDXR';
  await page.getByLabel('Your puzzle').fill(typed);
  const place = await viewer.button('Score it').boundingBox();
  await viewer.button('Score it').click();
  await expect(viewer.alert).toContainText('Line 4, column 3');
  expect(await viewer.button('Score it').boundingBox()).toEqual(place);
  expect(
    await page.evaluate(() => (document.activeElement as HTMLTextAreaElement).selectionStart),
  ).toBe(typed.indexOf('X'));
  await viewer.pick(Buffer.alloc(6 * 2 ** 20, 'R'));
  await expect(viewer.alert).toContainText('mine.txt: The input is above the limit of 5 MB.');
  await expect(page.getByLabel('Your puzzle')).toHaveValue(typed);
  await expect(viewer.summary).toContainText('move 9: score 209');
});

test('a wrong score is explained, and the size and tail rule can be set', async ({
  viewer,
  page,
}) => {
  await viewer.open('scene=replay&tick=0');
  await viewer.enter('I got', '317');
  await expect(page.getByText('scoring a fruit move as 100')).toBeVisible();
  await viewer.button('Show move 6').click();
  await viewer.expectTick(6);
  await viewer.field('after move').fill('9');
  await viewer.enter('I got', '207');
  await expect(page.locator('#diagnosis')).toContainText(/209.*fruit move as 100/);

  await viewer.enter('Puzzle size', '20,20');
  await expect(page.locator('#sum')).toContainText('= 321');
  await page.getByLabel('Your puzzle').fill('fruit 1,0 moves RL');
  await viewer.button('Score it').click();
  await expect(page.getByText('The tail rule matters here')).toBeVisible();
  await viewer.field('Tail rule').selectOption('solid');
  await expect(page.locator('#sum')).toContainText('= 101');
});

test('Explain scores what is in the box first, and no old note stays up', async ({
  viewer,
  page,
}) => {
  await viewer.open(`scene=replay&puzzle=${encodeURIComponent('fruit 5,5 moves RRRRD')}`);
  await viewer.enter('I got', '2');
  await expect(page.locator('#cautions')).toContainText('may be cut short');
  await expect(page.locator('#diagnosis')).toContainText('may be cut short');
  await viewer.field('Your puzzle').fill(BITE);
  await expect(page.getByText('may be cut short')).toHaveCount(0);
  await viewer.enter('I got', '407');
  await expect(page.locator('#diagnosis')).toHaveText('407 is the right score.');
  await expect(page.locator('#sum')).toContainText('= 407');
  await expect(page.getByText('may be cut short')).toHaveCount(0);

  await viewer.field('Your puzzle').fill('fruit 1,1 moves DDXR');
  await viewer.enter('I got', '407');
  await expect(viewer.alert).toContainText('Line 1, column 19');
  await expect(page.locator('#diagnosis')).toBeEmpty();
});

test('a trace or a drawing in the box opens as what it is', async ({ viewer }) => {
  const command = ['--import', 'tsx', 'src/cli/main.ts', 'colony', '--ticks', '3', '--trace'];
  const trace = execFileSync(process.execPath, command, { encoding: 'utf8' });
  for (const [text, words] of [
    [trace, 'tick 3'],
    ['>>>A..*\n.......\n', '7 by 2'],
  ]) {
    await viewer.open('scene=replay&tick=0');
    await viewer.field('Your puzzle').fill(text);
    await viewer.button('Score it').click();
    await expect(viewer.summary).toContainText(words);
  }
});

test('a new puzzle keeps the size that was typed only if it states none', async ({
  viewer,
  page,
}) => {
  await viewer.open('scene=replay&tick=0');
  await viewer.enter('Puzzle size', '12');
  await viewer.pick(BITE);
  await expect(page.locator('#reading')).toContainText('10 moves on 12x12');
  await viewer.pick(`size\n8x8\n${BITE}`);
  await expect(page.locator('#reading')).toContainText('8x8, the size that the puzzle states');

  await viewer.enter('Puzzle size', '12');
  await viewer.field('Your puzzle').selectText();
  await viewer.paste(`size\n9x9\n${BITE}`);
  await viewer.button('Score it').click();
  await expect(page.locator('#reading')).toContainText('9x9, the size that the puzzle states');
});

test('the longer sample ends in a bite', async ({ viewer, page }) => {
  await viewer.open('scene=replay&tick=0');
  await viewer.button('20×20 game').click();
  await expect(page.locator('#ending')).toContainText('bites the body');
});

test('four million moves can be walked through, and a reload says that they are gone', async ({
  viewer,
  page,
}) => {
  await viewer.open('scene=replay&tick=0');
  await viewer.pick(`fruit\nmoves\n${'RDLU'.repeat(1e6)}`);
  await expect(page.locator('#sum')).toContainText('= 4000000');
  await viewer.press('End');
  await viewer.expectTick(4_000_000);
  await viewer.button('Move 3999999: L').click();
  await viewer.expectTick(3_999_999);
  await page.reload();
  await expect(viewer.alert).toContainText('Your puzzle was too large for the browser to keep');
});

test('the score belongs to the text in the box, or is marked as not', async ({ viewer, page }) => {
  await viewer.open('scene=replay&tick=0');
  const typed = `25,0 25,3\n${'R'.repeat(25)}DDD`;
  await viewer.field('Your puzzle').fill(typed);
  await viewer.button('Score it').click();
  await expect(
    page.getByRole('heading', { name: 'Not the score of the text above' }),
  ).toBeVisible();
  await viewer.enter('Puzzle size', '26');
  await expect(page.locator('#sum')).toContainText('= 228');
  await expect(page.getByRole('heading', { name: 'Final score' })).toBeVisible();

  await viewer.button('8×8 example').click();
  await expect(page.locator('#sum')).toContainText('= 320');
  await viewer.button('My text').click();
  await expect(page.locator('#sum')).toContainText('= 228');
  await viewer.enter('Go to move', '26');
  await expect(page).toHaveURL(/tick=26/);
  await page.reload();
  await viewer.expectTick(26);
  await expect(viewer.field('Your puzzle')).toHaveValue(`${typed}\n`);
});

test('a refused size changes nothing, and its message stays by its field', async ({
  viewer,
  page,
}) => {
  await viewer.open('scene=replay&tick=0');
  await viewer.enter('Puzzle size', '12');
  await viewer.enter('Puzzle size', '3');
  await viewer.button('Faster').click();
  await expect(page.locator('#puzzle-refusal')).toContainText('3x3');
  await expect(viewer.summary).toContainText('12 by 12');
  await expect(page).toHaveURL(/puzzleSize=12x12/);
  await page.goBack();
  await expect(viewer.summary).toContainText('8 by 8');
  await expect(viewer.field('Puzzle size')).toBeEmpty();
});

test('the move list stays on the page that it was turned to, and keeps the focus', async ({
  viewer,
  page,
}) => {
  await viewer.open('scene=replay&speed=2');
  await viewer.button('20×20 game').click();
  await viewer.button('Later moves').click();
  const tick = await viewer.tick();
  await expect.poll(() => viewer.tick()).toBeGreaterThan(tick + 1);
  await expect(page.locator('#moves-title')).toContainText('Moves 51');

  await viewer.enter('Go to move', '50');
  await page.getByRole('button', { name: /^Move 50:/ }).focus();
  await viewer.press('ArrowRight');
  await expect(page.getByRole('button', { name: /^Move 51:/ })).toBeFocused();
});

test('a move that is typed and not entered is the one that Copy link takes', async ({ viewer }) => {
  await viewer.open('scene=replay&tick=0');
  await viewer.field('Go to move').fill('7');
  await viewer.button('Copy link').click();
  await expect.poll(() => viewer.clipboard()).toContain('tick=7');
});
