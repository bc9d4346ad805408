import { AI_NAMES, type AiName } from '../../logic/ai/strategies';
import { grouped } from '../../logic/core/numbers';
import type { ColonyPlayback } from '../../playback/colony/colony-playback';
import { TRAITS } from '../../logic/ai/strategies';
import type { Player } from '../../playback/colony/player';
import { byId, element, patch, type Refresh, together, whenChanged, write } from '../common/dom';

/** The time axis spans at least this many ticks, so that a young game does not look finished. */
const SHORTEST_SPAN = 200;

/** Fill and stuck snakes over ticks, for each board. A click goes to that tick. */
export function mountChart(colony: ColonyPlayback): Refresh {
  const [plot, drawer] = [byId('plot'), byId('drawer')];
  const played = (): number => colony.clock.furthest;
  const span = (): number => Math.max(SHORTEST_SPAN, played());
  plot.addEventListener('click', ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    colony.clock.goTo(Math.round(((clientX - left) / width) * span()));
  });

  function curvesOf({ curve: { samples }, traits }: Player): string[] {
    // A game that has ended stays level, so that every curve reaches the same tick.
    const all = [...samples, { ...samples[samples.length - 1], tick: played() }];
    return (['stuck', 'fill'] as const).map((figure) => {
      const points = all.map((sample) => [sample.tick, 100 - sample[figure]]);
      return polyline(figure, traits.colour, points.join(' '));
    });
  }

  function draw(): void {
    if (drawer.hidden) return;
    const now = polyline('now', 'currentColor', `${colony.clock.tick},0 ${colony.clock.tick},100`);
    plot.setAttribute('viewBox', `0 0 ${span()} 100`);
    plot.innerHTML = colony.match.players.flatMap(curvesOf).join('') + now;
    write('chart-span', `tick ${grouped(span())}`);
  }
  return whenChanged(() => [colony.match, colony.clock.tick, drawer.hidden], draw);
}

/** A button for each AI, in the colour of its curve, that adds its board or takes it away. */
export function mountPlayers(colony: ColonyPlayback): Refresh {
  const plays = (name: AiName): boolean => colony.match.ais.includes(name);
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

/** Markup is safe here, as none of it comes from a user. */
function polyline(className: string, colour: string, points: string): string {
  return `<polyline class="${className}" stroke="${colour}" points="${points}"/>`;
}
