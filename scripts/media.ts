import { mkdir, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from '@playwright/test';
import { decode } from 'fast-png';
import { encode, type UnencodedFrame } from 'modern-gif';
import { frames, withBuiltPage } from './built-page';

const MEDIA = new URL('../docs/media/', import.meta.url);
const SEED = 7;

/** The stills of the docs: the URL that each opens, and the keys then pressed. */
const STILLS: Record<string, { query: string; keys?: string[] }> = {
  'page-colony': { query: 'tick=1291&overlays=paths,tail' },
  'ai-race': { query: 'tick=430&overlays=paths,explored' },
  'page-inspector': { query: 'ai=astar&tick=570&follow=3', keys: ['i', ...'.'.repeat(14), 'c'] },
  'page-replay': { query: 'scene=replay&tick=9&overlays=paths,coordinates' },
};

const ANIMATION = { viewport: { width: 1092, height: 620 }, colours: 127, firstTick: 560 };

/** Opens a link, and waits until the page shows its tick. */
async function open(page: Page, url: string): Promise<void> {
  const tick = new URL(url).searchParams.get('tick');
  await page.goto(`${url}&seed=${SEED}`);
  await page.locator('#summary', { hasText: ` ${tick}:` }).waitFor({ state: 'attached' });
}

async function takeStills(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
  });
  for (const [name, { query, keys = [] }] of Object.entries(STILLS)) {
    await open(page, `${url}?${query}`);
    for (const key of keys) await page.keyboard.press(key);
    await frames(page, 20);
    await page.screenshot({ path: fileURLToPath(new URL(`${name}.png`, MEDIA)) });
    console.log(`Wrote docs/media/${name}.png.`);
  }
  await page.close();
}

/** Films one game on a clock of our own: a hunt, a time-lapse, and the ending. */
async function filmColony(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ viewport: ANIMATION.viewport });
  await page.clock.install();
  await open(page, `${url}?tick=${ANIMATION.firstTick}&autoRestart=off`);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);

  const film: UnencodedFrame[] = [];
  const size = { width: 0, height: 0 };
  async function shoot(count: number, elapsed: number, delay = elapsed): Promise<void> {
    for (let frame = 0; frame < count; frame++) {
      await page.clock.runFor(elapsed);
      const { width, height, data, channels } = decode(await page.locator('#game').screenshot());
      const opaque = Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) =>
        at % 4 === 3 ? 255 : data[(at >> 2) * channels + (at % 4)],
      );
      Object.assign(size, { width, height });
      film.push({ data: opaque, delay });
    }
  }

  await page.keyboard.press('Space');
  await shoot(56, 48, 50);
  for (let press = 0; press < 7; press++) await page.keyboard.press('+');
  const ending = page.locator('#summary', { hasText: /filled|Gridlock|Starved/ });
  while ((await ending.count()) === 0) await shoot(1, 64, 200);
  await shoot(8, 208, 130);
  await shoot(1, 1000, 2500);

  const gif = await encode({ ...size, frames: film, maxColors: ANIMATION.colours });
  await writeFile(new URL('colony.gif', MEDIA), new Uint8Array(gif));
  console.log(
    `Wrote docs/media/colony.gif: ${film.length} frames, ${Math.round(gif.byteLength / 1000)} kB.`,
  );
}

await mkdir(MEDIA, { recursive: true });
await withBuiltPage(async (browser, url) => {
  await takeStills(browser, url);
  await filmColony(browser, url);
});
