import { cpus } from 'node:os';
import type { Browser } from '@playwright/test';
import { withBuiltPage } from '../../scripts/built-page';
import { figure, quantile } from './measure';

const WARM_UP_MS = 3000;
const MEASURED_MS = 8000;
const LONGEST_TASK_MS = 100;

/** Each board is about a quarter full, at the default speed and with paths on. */
const STEADY = ['size=25&snakes=40', 'size=100&snakes=625', 'size=256&snakes=4000'];
const FLAT_OUT = ['cooperative', 'astar'].map((ai) => `size=256&snakes=4000&speed=10000&ai=${ai}`);

/** Runs in the page before its own code. Phaser does all its work in animation frames. */
const PROBE = `
  window.probe = { frames: [], tasks: [] };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      probe.frames.push(performance.now() - start);
    });
  new PerformanceObserver((list) => probe.tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
`;

async function measure(browser: Browser, url: string) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const tick = async () =>
    Number(/tick (\d+)/.exec((await page.textContent('#summary')) ?? '')?.[1]);
  await page.addInitScript(PROBE);
  await page.goto(`${url}&seed=1&overlays=paths&autoRestart=off`);
  await page.waitForFunction(`/tick [1-9]/.test(document.getElementById('summary').textContent)`);
  await page.waitForTimeout(WARM_UP_MS);

  const firstTick = await tick();
  await page.evaluate('probe.frames = []; probe.tasks = []');
  await page.waitForTimeout(MEASURED_MS);
  const { frames, tasks } = await page.evaluate<{ frames: number[]; tasks: number[] }>('probe');
  const rate = (((await tick()) - firstTick) * 1000) / MEASURED_MS;
  await page.close();
  // The browser reports only tasks above 50 ms, so below that the longest frame stands in.
  return { frames, rate, longest: Math.max(...frames, ...tasks) };
}

await withBuiltPage(async (browser, url) => {
  console.log(
    `Chromium ${browser.version()}, software WebGL, 1280×720, ${cpus().length} × ${cpus()[0].model}\n`,
  );
  console.log(
    '| Game | Script ms a frame: median | 95th percentile | Longest task, ms | Ticks a second |',
  );
  console.log('|---|---|---|---|---|');
  let worst = 0;
  for (const query of [...STEADY, ...FLAT_OUT]) {
    const { frames, rate, longest } = await measure(browser, `${url}?${query}`);
    const figures = [quantile(frames, 0.5), quantile(frames, 0.95), longest, rate].map(figure);
    console.log(`| \`${query}\` | ${figures.join(' | ')} |`);
    if (FLAT_OUT.includes(query)) worst = Math.max(worst, longest);
  }
  const verdict = worst <= LONGEST_TASK_MS ? 'met' : 'missed';
  console.log(
    `\nLongest task at top speed: ${figure(worst)} ms (at most ${LONGEST_TASK_MS} ms: ${verdict}).`,
  );
});
