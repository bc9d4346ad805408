import { expect, test } from './viewer';

/** Eats at moves 2, 3, 4 and 5, turns back on itself, and bites at move 8. */
const BITE = 'fruit\n2,0 3,0 4,0 5,0\nmoves\nRRRRRDLUDD\n';

const file = (buffer: Buffer) => ({ name: 'mine.txt', mimeType: 'text/plain', buffer });

test('the example is scored at once, and plays to its crash', async ({ viewer, page }) => {
  await viewer.open('scene=replay');
  await expect(page.getByText('20 moves + 3 × 100 = 320', { exact: true })).toBeVisible();
  await expect(page.getByText('Move 21 hits the wall at 7,8.')).toBeVisible();
  await expect(viewer.summary).toContainText('move 21: score 320');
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
  await page.getByLabel('Open file').setInputFiles(file(Buffer.from(`\ufeff${BITE}`, 'utf16le')));
  await expect(page.getByText('Move 8 bites the body at 4,0.')).toBeVisible();
  await expect(viewer.button('Move 8: U, fatal')).toBeEnabled();
  await expect(viewer.button('Move 9: D, ignored')).toBeDisabled();
  await expect(viewer.summary).toContainText('20 by 20');
});

test('a file dropped on the colony opens in the Replay, and so does a paste', async ({
  viewer,
  page,
}) => {
  await viewer.open('tick=0');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'mine.txt'));
    return transfer;
  }, BITE);
  await viewer.canvas.dispatchEvent('drop', { dataTransfer });
  await expect(viewer.summary).toContainText('score 407');

  await page.evaluate(() => navigator.clipboard.writeText('fruit 1,0 moves RR'));
  await viewer.press('ControlOrMeta+v');
  await expect(viewer.summary).toContainText('score 102');
});

test('a refused input says where and why, and costs neither the text nor the game', async ({
  viewer,
  page,
}) => {
  await viewer.open('scene=replay&tick=9');
  const typed = 'fruit\n1,1\nmoves\nDDXR';
  await page.getByLabel('Your puzzle').fill(typed);
  await viewer.button('Score it').click();
  await expect(viewer.alert).toContainText('Line 4, column 3');
  await page.getByLabel('Open file').setInputFiles(file(Buffer.alloc(6 * 2 ** 20, 'R')));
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
  await viewer.enter('I got', '5');
  await expect(page.getByText('None of the known mistakes')).toBeVisible();

  await viewer.enter('Puzzle size', '20');
  await expect(page.locator('#sum')).toContainText('= 321');
  await page.getByLabel('Your puzzle').fill('fruit 1,0 moves RL');
  await viewer.button('Score it').click();
  await expect(page.getByText('The tail rule matters here')).toBeVisible();
  await page.getByLabel('Tail rule').selectOption('solid');
  await expect(page.locator('#sum')).toContainText('= 101');
});

test('the longer sample ends in a bite', async ({ viewer, page }) => {
  await viewer.open('scene=replay&tick=0');
  await viewer.button('20×20 game').click();
  await expect(page.getByText('bites the body')).toBeVisible();
});

test('four million moves can be scored and walked through', async ({ viewer, page }) => {
  await viewer.open('scene=replay&tick=0');
  await page
    .getByLabel('Open file')
    .setInputFiles(file(Buffer.from(`fruit\nmoves\n${'RDLU'.repeat(1e6)}`)));
  await expect(page.locator('#sum')).toContainText('= 4000000');
  await viewer.press('End');
  await viewer.expectTick(4_000_000);
  await viewer.button('Move 3999999: L').click();
  await viewer.expectTick(3_999_999);
});
