import { readFileSync } from 'node:fs';
import { LESSONS } from '../../src/playback/colony/lessons';
import { expect, test } from './viewer';

test.use({ viewport: { width: 860, height: 520 } });

test('the lessons are listed by title, and leaving them returns to the game', async ({
  viewer,
  page,
}) => {
  await viewer.open('size=12&tick=25');
  const game = await viewer.summary.textContent();
  await viewer.button('Lessons').click();
  await page.getByRole('link', { name: LESSONS[1].title }).click();
  await expect(page.getByText(LESSONS[1].text)).toBeVisible();
  await viewer.button('Next lesson').click();
  await page.goBack();
  await expect(page.getByRole('heading', { name: `2. ${LESSONS[1].title}` })).toBeAttached();
  await viewer.button('Leave the lessons').click();
  await expect(viewer.summary).toHaveText(game);
});

test('leaving the lessons returns to a trace too', async ({ viewer, page }) => {
  await viewer.open('tick=0');
  await viewer.pick(readFileSync('tests/samples/release-1.0.0.jsonl'));
  await expect(page.getByRole('status')).toContainText('mine.txt');
  await viewer.enter('Go to tick', '40');
  await viewer.expectTick(40);
  const game = await viewer.summary.textContent();
  await viewer.button('Lessons').click();
  await viewer.button('Leave the lessons').click();
  await expect(viewer.summary).toHaveText(game);
});

test('at 1920×1080 a lesson, the card and the canvas have text of 20 px or more', async ({
  viewer,
  page,
}) => {
  await viewer.open('lesson=1');
  await page.setViewportSize({ width: 1920, height: 1080 });
  for (const id of ['lesson-text', 'snake-facts', 'game']) {
    const size = await page.locator(`#${id}`).evaluate((part) => getComputedStyle(part).fontSize);
    expect(parseFloat(size), id).toBeGreaterThanOrEqual(20);
  }
});

test('a clicker goes from the search through the ticks into the next lesson, and back', async ({
  viewer,
  page,
}) => {
  await viewer.open('lesson=1&tick=1&follow=1&search=999');
  await expect(viewer.summary).not.toContainText('Expansion');
  for (const tick of LESSONS[0].stops) {
    await viewer.press('PageDown');
    await viewer.expectTick(tick);
  }
  await viewer.press('PageDown', 'PageDown', 'PageDown');
  await expect(page.locator('#lesson-title')).toContainText(LESSONS[1].title);
  await expect(viewer.summary).toContainText('The tail check');
  await viewer.press('PageUp', 'PageUp', 'PageUp');
  await expect(page.locator('#lesson-title')).toContainText(LESSONS[0].title);
  await viewer.expectTick(Math.max(...LESSONS[0].stops));
});
