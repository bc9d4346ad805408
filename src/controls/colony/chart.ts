import { AI_NAMES, type AiName, TRAITS } from '../../logic/ai/ai-list';
import { grouped } from '../../logic/core/numbers';
import type { ColonyPlayback } from '../../playback/colony/colony-playback';
import type { Player } from '../../playback/colony/player';
import { toggleAi } from '../../playback/commands/colony-commands';
import type { Page } from '../../playback/page/page';
import { byId, element, patch, type Refresh, together, whenChanged, write } from '../common/dom';

/** The time axis spans at least this many ticks, so that a young game does not look finished. */
const SHORTEST_SPAN = 200;

/** Fill and stuck snakes over ticks, for each board. A click goes to that tick. */
export function mountChart(colony: ColonyPlayback): Refresh {
  const plot = byId('plot');
  const drawer = byId('drawer');
  const span = (): number => Math.max(SHORTEST_SPAN, colony.clock.furthest);
  plot.addEventListener('click', ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    colony.clock.goTo(Math.round(((clientX - left) / width) * span()));
  });

  function draw(): void {
    if (drawer.hidden) return;
    const { tick, furthest } = colony.clock;
    const curves = colony.match.players.flatMap((player) => curvesOf(player, furthest));
    plot.setAttribute('viewBox', `0 0 ${span()} 100`);
    plot.replaceChildren(...curves, polyline('now', 'currentColor', `${tick},0 ${tick},100`));
    write('chart-span', `tick ${grouped(span())}`);
  }
  return whenChanged(() => [colony.match, colony.clock.tick, drawer.hidden], draw);
}

/** A button for each AI, in the colour of its curve, that adds its board or takes it away. */
export function mountAiButtons(page: Page): Refresh {
  function mountButton(ai: AiName): Refresh {
    const button = element('button', { onclick: () => toggleAi(page, ai) }, ai);
    button.style.color = TRAITS[ai].colour;
    byId('players').append(button);
    return () => patch(button, { ariaPressed: String(page.colony.match.ais.includes(ai)) });
  }
  return together(...AI_NAMES.map(mountButton));
}

/** A game that has ended stays level, so that every curve reaches `lastTick`. */
function curvesOf({ curve: { samples }, traits }: Player, lastTick: number): SVGElement[] {
  const all = [...samples, { ...samples[samples.length - 1], tick: lastTick }];
  return (['stuck', 'fill'] as const).map((figure) => {
    const points = all.map((sample) => `${sample.tick},${100 - sample[figure]}`);
    return polyline(figure, traits.colour, points.join(' '));
  });
}

function polyline(className: string, colour: string, points: string): SVGElement {
  const line = document.createElementNS('http://www.w3.org/2000/svg', 'polyline');
  line.setAttribute('class', className);
  line.setAttribute('stroke', colour);
  line.setAttribute('points', points);
  return line;
}
