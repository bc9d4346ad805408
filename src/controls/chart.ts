import uPlot from 'uplot';
import { AI_NAMES, type AiName } from '../logic/ai/strategies';
import { grouped, percent } from '../logic/core/numbers';
import type { Showcase } from '../logic/show/showcase';
import { byId, element, patch, type Refresh, together, whenChanged, write } from './dom';

/** The chart is redrawn at most this often. */
const REDRAW_MS = 200;
/** The time axis spans at least this many ticks, so that a young game does not look finished. */
const SHORTEST_SPAN = 200;

const theme = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** Fill and stuck snakes over ticks, for each AI that has played this seed. */
export function mountChart(showcase: Showcase): Refresh {
  const host = byId('chart');
  const data = (): uPlot.AlignedData => uPlot.join(AI_NAMES.map((ai) => seriesOf(showcase, ai)));
  let plot: uPlot | undefined;
  // The text size follows the window, and a plot cannot change its fonts, so it is made anew.
  new ResizeObserver(() => {
    plot?.destroy();
    plot = host.clientWidth > 0 ? new uPlot(plotOptions(showcase, host), data(), host) : undefined;
  }).observe(host);
  host.addEventListener('click', ({ clientX }) => {
    const tick = plot?.posToVal(clientX - plot.over.getBoundingClientRect().left, 'x') ?? 0;
    showcase.colony.playback.goTo(Math.round(tick));
  });

  const redraw = whenChanged(
    () => [showcase.colony, showcase.colony.playback.tick],
    () => plot?.setData(data()),
  );
  return together(
    whenChanged(() => [Math.floor(performance.now() / REDRAW_MS)], redraw),
    () => write('chart-title', `Seed ${showcase.settings.seed}`),
    ...AI_NAMES.map((ai) => mountRival(showcase, ai)),
  );
}

function seriesOf({ colony }: Showcase, ai: AiName): uPlot.AlignedData {
  const samples = colony.curves.get(ai)?.samples ?? [];
  return [
    samples.map(({ tick }) => tick),
    samples.map(({ fill }) => fill),
    samples.map(({ stuck }) => stuck),
  ];
}

function plotOptions(showcase: Showcase, host: HTMLElement): uPlot.Options {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const axis: uPlot.Axis = {
    stroke: theme('muted'),
    font: `${Math.round(0.7 * rem)}px ${theme('display-font')}`,
    grid: { stroke: theme('line'), width: 1 },
    ticks: { show: false },
    gap: rem / 4,
  };
  const line = { spanGaps: true, points: { show: false } };
  return {
    width: host.clientWidth,
    height: host.clientHeight,
    padding: [rem / 2, rem, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: (_plot, _first, last) => [0, Math.max(last, SHORTEST_SPAN)] },
      y: { range: [0, 100] },
    },
    axes: [
      { ...axis, size: 1.3 * rem, space: 3.5 * rem, values: (_plot, ticks) => ticks.map(grouped) },
      {
        ...axis,
        size: 2.4 * rem,
        splits: [0, 50, 100],
        values: (_plot, shares) => shares.map(percent),
      },
    ],
    series: [
      {},
      ...AI_NAMES.flatMap((ai) => [
        { ...line, stroke: theme(ai), width: rem / 8, fill: `${theme(ai)}14` },
        { ...line, stroke: theme(ai), width: rem / 16, dash: [rem / 5, rem / 5] },
      ]),
    ],
    hooks: {
      draw: [
        (plot) => {
          const x = plot.valToPos(showcase.colony.playback.tick, 'x', true);
          plot.ctx.fillStyle = theme('text');
          plot.ctx.fillRect(Math.round(x), plot.bbox.top, devicePixelRatio, plot.bbox.height);
        },
      ],
    },
  };
}

/** A button that plays this seed with one AI, and shows how far that AI has come. */
function mountRival(showcase: Showcase, ai: AiName): Refresh {
  const result = element('span');
  const button = element(
    'button',
    { title: `Play this seed with ${ai}` },
    element('b', {}, ai),
    ' ',
    result,
  );
  button.style.setProperty('--curve', `var(--${ai})`);
  button.addEventListener('click', () => showcase.change('ai', ai));
  byId('rivals').append(button);
  return () => {
    const latest = showcase.colony.curves.get(ai)?.latest;
    patch(button, { ariaPressed: String(showcase.settings.ai === ai) });
    patch(result, { textContent: latest ? percent(latest.fill) : 'compare' });
  };
}
