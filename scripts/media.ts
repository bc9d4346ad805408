import { mkdir, writeFile } from 'node:fs/promises';
import type { Browser, Page } from '@playwright/test';
import { decode } from 'fast-png';
import { encode, type UnencodedFrame } from 'modern-gif';
import { cooperative } from '../src/logic/ai/cooperative/cooperative';
import { ColonyGame } from '../src/logic/colony/game';
import { frames, withBuiltPage } from './built-page';

const MEDIA = new URL('../docs/media/', import.meta.url);
const SEED = 7;
const STILL = { width: 1280, height: 720 };
const FILM = { viewport: { width: 960, height: 520 }, colours: 127 };

/** The first tick of the pictures' game that meets a condition, or else its last. */
function tickWhen(isMet: (game: ColonyGame) => boolean): number {
  const size = { width: 25, height: 25 };
  const game = ColonyGame.start({ size, tail: 'vacates', seed: SEED, snakes: 1 }, cooperative);
  while (!game.isOver && !isMet(game)) game.advance();
  return game.tick;
}

/** The first tick, with so many cells covered, in which several snakes race from afar. */
function raceAt(covered: number): number {
  return tickWhen(({ world, turns }) => {
    const routes = turns.flatMap(({ plan }) => (plan.purpose === 'hunting' ? [plan.route] : []));
    const areFar = routes.every((route) => route.length > 6 && route.at(-1) === world.food);
    return world.board.covered >= covered && routes.length > 1 && areFar;
  });
}

/**
 * The first tick, with many snakes about, in which a route is refused for a pocket of
 * some size.
 */
const REFUSAL = tickWhen(
  ({ world, turns }) =>
    world.board.covered > 200 &&
    turns.some(
      ({ plan: { reason } }) =>
        reason.kind === 'refused' && Number(reason.ghosts.at(0)?.pocket?.length) > 2,
    ),
);

/** The stills of the docs: the URL that each opens, and the keys then pressed. */
const STILLS: Record<string, { query: string; keys?: string[] }> = {
  'half-full': { query: `tick=${raceAt(313)}&camera=fixed` },
  'ai-race': { query: `tick=${raceAt(60)}&overlays=paths&controls=off` },
  refusal: { query: `tick=${REFUSAL - 1}`, keys: ['j'] },
  inspector: { query: 'lesson=1&tick=1&follow=1&search=17' },
  compare: { query: 'compare=greedy,shortest,astar,cooperative&tick=2300&controls=off' },
  replay: { query: 'scene=replay&tick=21' },
};

/** Opens a link, and waits until the page shows its tick. */
async function open(page: Page, url: string): Promise<void> {
  const tick = new URL(url).searchParams.get('tick');
  await page.goto(`${url}&seed=${SEED}`);
  await page.locator('#summary', { hasText: ` ${tick}:` }).waitFor({ state: 'attached' });
}

async function save(name: string, bytes: Uint8Array): Promise<void> {
  await writeFile(new URL(name, MEDIA), bytes);
  console.log(`Wrote docs/media/${name}: ${Math.round(bytes.length / 1000)} kB.`);
}

async function takeStills(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ viewport: STILL, reducedMotion: 'reduce' });
  for (const [name, { query, keys = [] }] of Object.entries(STILLS)) {
    await open(page, `${url}?${query}`);
    for (const key of keys) await page.keyboard.press(key);
    await frames(page, 20);
    await save(`${name}.png`, await page.screenshot());
  }
  await page.close();
}

/** Films one game on a clock of our own: a race, a time-lapse, the last meals and the finale. */
async function filmColony(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({ viewport: FILM.viewport });
  const start = raceAt(90);
  await page.clock.install();
  await open(page, `${url}?tick=${start}&speed=10&autoRestart=off&controls=off`);
  // The remarks on each change of speed are about the filming, and not the game.
  await page.addStyleTag({ content: '#status { display: none }' });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);

  const film: UnencodedFrame[] = [];
  async function shoot(elapsed: number, delay: number): Promise<Buffer> {
    await page.clock.runFor(elapsed);
    const picture = await page.screenshot();
    const { width, height, data, channels } = decode(picture);
    const opaque = Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) =>
      at % 4 === 3 ? 255 : data[(at >> 2) * channels + (at % 4)],
    );
    film.push({ data: opaque, delay });
    return picture;
  }
  async function shootUntil(tick: number, elapsed: number, delay: number): Promise<void> {
    const now = async (): Promise<number> =>
      Number(/\d+/.exec((await page.textContent('#summary')) ?? ''));
    while ((await now()) < tick) await shoot(elapsed, delay);
  }
  async function press(keys: string): Promise<void> {
    for (const key of keys) await page.keyboard.press(key);
  }

  const end = tickWhen(() => false);
  await press(' ');
  await shootUntil(start + 28, 48, 50);
  await press('+++');
  await shootUntil(end - 130, 896, 170);
  await press('--');
  await shootUntil(end - 18, 1200, 170);
  await press('-');
  await shootUntil(end, 96, 90);
  for (let frame = 0; frame < 18; frame++) {
    const picture = await shoot(192, 120);
    if (frame === 6) await save('finale.png', picture);
  }
  await shoot(1000, 2500);
  await save(
    'colony.gif',
    new Uint8Array(await encode({ ...FILM.viewport, frames: film, maxColors: FILM.colours })),
  );
}

await mkdir(MEDIA, { recursive: true });
await withBuiltPage(async (browser, url) => {
  await takeStills(browser, url);
  await filmColony(browser, url);
});
