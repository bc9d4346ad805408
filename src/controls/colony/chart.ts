import { AI_NAMES, type AiName } from '../../logic/ai/strategies';
import { grouped } from '../../logic/core/numbers';
import type { ColonyPlayback } from '../../playback/colony/colony-playback';
import type { Run } from '../../playback/colony/run';
import { TRAITS } from '../../playback/colony/traits';
import { byId, element, patch, type Refresh, together, whenChanged, write } from '../shared/dom';

/** The time axis spans at least this many ticks, so that a young game does not look finished. */
const SHORTEST_SPAN = 200;

/** Fill and stuck snakes over ticks, for each board. A click goes to that tick. */
export function mountChart(colony: ColonyPlayback): Refresh {
  const [plot, drawer] = [byId('plot'), byId('drawer')];
  const played = (): number => colony.match.timeline.furthest;
  const span = (): number => Math.max(SHORTEST_SPAN, played());
  plot.addEventListener('click', ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    colony.time.goTo(Math.round(((clientX - left) / width) * span()));
  });

  function curveOf({ curve, traits }: Run, figure: 'fill' | 'stuck'): SVGElement {
    const { samples } = curve;
    // A game that has ended stays level, so that every curve reaches the same tick.
    const all = [...samples, { ...samples[samples.length - 1], tick: played() }];
    return polyline(
      figure,
      traits.colour,
      all.map((sample) => [sample.tick, 100 - sample[figure]]),
    );
  }

  function draw(): void {
    if (drawer.hidden) return;
    const { runs } = colony.match;
    const { tick } = colony.time;
    plot.setAttribute('viewBox', `0 0 ${span()} 100`);
    plot.replaceChildren(
      ...runs.flatMap((run) => [curveOf(run, 'stuck'), curveOf(run, 'fill')]),
      polyline('now', 'currentColor', [
        [tick, 0],
        [tick, 100],
      ]),
    );
    write('chart-span', `tick ${grouped(span())}`);
  }
  return whenChanged(() => [colony.match, colony.time.tick, drawer.hidden], draw);
}

/** A button for each AI, in the colour of its curve, that adds its board or takes it away. */
export function mountPlayers(colony: ColonyPlayback): Refresh {
  const plays = (name: AiName): boolean => colony.match.runs.some(({ ai }) => ai === name);
  return together(
    ...AI_NAMES.map((name) => {
      const onclick = (): void =>
        colony.playWith(AI_NAMES.filter((ai) => plays(ai) !== (ai === name)));
      const button = element('button', { onclick }, name);
      button.style.color = TRAITS[name].colour;
      byId('players').append(button);
      return () => patch(button, { ariaPressed: String(plays(name)) });
    }),
  );
}

function polyline(className: string, colour: string, points: number[][]): SVGElement {
  const line = document.createElementNS('http://www.w3.org/2000/svg', 'polyline');
  line.setAttribute('class', className);
  line.setAttribute('stroke', colour);
  line.setAttribute('points', points.join(' '));
  return line;
}
