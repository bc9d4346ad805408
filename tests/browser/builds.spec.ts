import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'vite';
import { expect, test } from './viewer';

/** Builds the one file, and returns its URL. */
async function singleFile(outDir: string, ...plugins: Plugin[]) {
  await build({ mode: 'single', logLevel: 'error', plugins, build: { outDir } });
  return pathToFileURL(`${outDir}/snakes.html`).href;
}

test('snakes.html plays from a disk, and asks for nothing else', async ({ viewer, page }) => {
  const url = await singleFile(test.info().outputDir);
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(url);
  await expect.poll(() => viewer.tick()).toBeGreaterThan(2);
  await viewer.press('t', 'Space');
  expect((await viewer.pixels('red')).length).toBeGreaterThan(50);
  expect(requests.filter((request) => !/^(data|blob):/.test(request))).toEqual([url]);
});

test('a word without its quotes in config.ts is named on the page', async ({ page }) => {
  const slip: Plugin = {
    name: 'slip',
    transform: (code, id) =>
      id.endsWith('src/config.ts') ? code.replace(/ai: ['"]\w+['"]/, 'ai: astar') : null,
  };
  await page.goto(await singleFile(test.info().outputDir, slip));
  await expect(page.getByRole('alert')).toContainText(/astar is not defined.*src\/config\.ts/);
});

test('snakes.html needs nothing of its host: no origin, storage or history', async ({
  viewer,
  page,
}) => {
  const html = readFileSync(new URL(await singleFile(test.info().outputDir)), 'utf8');
  await page.setContent('<iframe sandbox="allow-scripts" width="500" height="400"></iframe>');
  await page.locator('iframe').evaluate((frame, text) => frame.setAttribute('srcdoc', text), html);
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Pause' }).click();
  await viewer.press('Home', 'n', 'Home', 'ArrowRight');
  await expect(frame.locator('#summary')).toContainText('tick 1:');
  await viewer.press('Space');
  await expect(frame.locator('#summary')).toContainText(/tick \d\d/);
  await expect(frame.getByRole('alert')).toBeHidden();
});
