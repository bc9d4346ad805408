import { cpus } from 'node:os';
import type { Browser, Page } from '@playwright/test';
import { withBuiltPage } from '../../scripts/built-page';
import { figure, quantile } from './measure';

const WARM_UP_MS = 3000;
const MEASURED_MS = 8000;
const PAUSED_MS = 4000;

/** Each board is about a quarter full, and plays at 10 ticks a second with paths on. */
const QUARTER_FULL = ['size=25&snakes=40', 'size=100&snakes=625', 'size=256&snakes=4000'];
const STEADY = QUARTER_FULL.map((board) => `${board}&speed=10`);
const FLAT_OUT = ['cooperative', 'astar'].map((ai) => `size=256&snakes=4000&speed=10000&ai=${ai}`);
const HUGE = 'size=1000&snakes=125000&speed=10000';
const ENDGAMES = 20;

/** Runs in the page before its own code. Phaser does all its work in animation frames. */
const PROBE = `
  window.probe = { frames: [], tasks: [], uploads: 0 };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      probe.frames.push(performance.now() - start);
    });
  new PerformanceObserver((list) => probe.tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
  // The far board's texture has a texel for each cell and for the rim.
  const side = Number(new URLSearchParams(location.search).get('size')) + 2;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const upload = prototype.texImage2D;
    prototype.texImage2D = function (...args) {
      if (args.at(-1)?.width === side && args.at(-1).height === side) probe.uploads++;
      return upload.apply(this, args);
    };
  }
`;

const tickOf = async (page: Page) =>
  Number(/tick (\d+)/.exec((await page.textContent('#summary')) ?? '')?.[1]);
const shows = (page: Page, id: string, pattern: RegExp) =>
  page.waitForFunction(`${pattern}.test(document.getElementById('${id}').textContent)`, null, {
    timeout: 180_000,
  });

async function open(browser: Browser, url: string, seed = 1) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(PROBE);
  await page.goto(`${url}&seed=${seed}&overlays=paths&autoRestart=off`);
  await shows(page, 'summary', /\d/);
  return page;
}

/** What the page did during some work. */
async function during(page: Page, work: () => Promise<unknown>) {
  await page.evaluate('Object.assign(probe, { frames: [], tasks: [], uploads: 0 })');
  await work();
  const { frames, tasks, uploads } = await page.evaluate<{
    frames: number[];
    tasks: number[];
    uploads: number;
  }>('probe');
  const script = frames.reduce((sum, ms) => sum + ms, 0);
  // The browser reports only tasks above 50 ms, so below that the longest frame stands in.
  return { frames, uploads, script, longest: Math.max(0, ...frames, ...tasks) };
}

async function gameRow(browser: Browser, url: string, query: string) {
  const page = await open(browser, `${url}?${query}`);
  await shows(page, 'summary', /tick [1-9]/);
  await page.waitForTimeout(WARM_UP_MS);
  const firstTick = await tickOf(page);
  const playing = await during(page, () => page.waitForTimeout(MEASURED_MS));
  const ticks = (await tickOf(page)) - firstTick;
  await page.keyboard.press('Space');
  // A pause first finishes the tick that it caught half played.
  await page.waitForTimeout(WARM_UP_MS + (2 * MEASURED_MS) / ticks);
  const paused = await during(page, () => page.waitForTimeout(PAUSED_MS));
  await page.close();
  const share = (100 * paused.script) / PAUSED_MS / (playing.script / MEASURED_MS);
  const times = [quantile(playing.frames, 0.5), quantile(playing.frames, 0.95), playing.longest];
  const rest = [(1000 * ticks) / MEASURED_MS, playing.uploads / ticks, share];
  return `| \`${query}\` | ${[...times, ...rest].map(figure).join(' | ')}% |`;
}

/** A page's first endgame search is its slowest turn, as that code has not been compiled yet. */
async function endgameLine(browser: Browser, url: string) {
  const longest: number[] = [];
  for (let seed = 1; seed <= ENDGAMES; seed++) {
    const page = await open(browser, `${url}?size=25&speed=60&tick=1900`, seed);
    await shows(page, 'summary', /tick 1900:/);
    const endgame = await during(page, async () => {
      await page.keyboard.press('Space');
      await page.waitForSelector('#summary[aria-live=off]', { state: 'attached' });
      await page.waitForSelector('#summary[aria-live=polite]', { state: 'attached' });
    });
    longest.push(endgame.longest);
    await page.close();
  }
  const [median, worst] = [quantile(longest, 0.5), Math.max(...longest)].map(figure);
  return `Longest task from tick 1,900 to the end of 25×25, over ${ENDGAMES} games: median ${median} ms, worst ${worst} ms`;
}

/** The longest task of each job that is as large as the limits allow. */
async function* hugeRows(browser: Browser, url: string) {
  const page = await open(browser, `${url}?size=25&tick=0`);
  const row = async (job: string, work: () => Promise<unknown>) => {
    const start = performance.now();
    const { longest } = await during(page, work);
    return `| ${job} | ${figure(longest)} | ${figure((performance.now() - start) / 1000)} |`;
  };
  yield await row(`Setting up \`${HUGE}\``, async () => {
    await page.evaluate(
      `history.pushState(null, '', '?${HUGE}&seed=1&tick=0'); dispatchEvent(new Event('popstate'))`,
    );
    await shows(page, 'summary', /125000 snakes/);
  });
  yield await row('Playing its first five ticks', async () => {
    await page.keyboard.press('Space');
    await shows(page, 'summary', /tick 5:/);
    await page.keyboard.press('Space');
  });
  yield await row('Going back to its start', async () => {
    await page.keyboard.press('Home');
    await shows(page, 'summary', /tick 0:/);
  });
  const buffer = Buffer.from(`fruit\nmoves\n${'RDLU'.repeat(1_300_000)}`);
  yield await row('Scoring a puzzle of 5 MB', async () => {
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'long.txt', mimeType: 'text/plain', buffer });
    await shows(page, 'sum', /5200000/);
  });
  yield await row('Explaining a wrong score of it', async () => {
    await page.fill('#got', '5200001');
    await page.keyboard.press('Enter');
    await shows(page, 'diagnosis', /5200000/);
  });
}

await withBuiltPage(async (browser, url) => {
  console.log(
    `Chromium ${browser.version()}, software WebGL, 1280×720, ${cpus().length} × ${cpus()[0].model}\n`,
  );
  console.log(
    '| Game | Script ms a frame: median | 95th percentile | Longest task, ms | Ticks a second | Far board’s uploads a tick | Script time when paused |',
  );
  console.log('|---|---|---|---|---|---|---|');
  for (const query of [...STEADY, ...FLAT_OUT]) console.log(await gameRow(browser, url, query));
  console.log(`\n${await endgameLine(browser, url)}`);
  console.log('\n| Job | Longest task, ms | Seconds in all |\n|---|---|---|');
  for await (const row of hugeRows(browser, url)) console.log(row);
});
