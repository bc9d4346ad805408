import { clamp, grouped, percent } from '../logic/core/numbers';
import type { ColonyPlayback } from '../playback/colony/colony-playback';
import { explainMove, explainSearch } from '../playback/colony/explain';
import type { Player } from '../playback/colony/player';
import { checkerOf } from '../playback/colony/snapshots';
import { captionOf, endingOf } from '../playback/colony/story';
import { fillOf, refuses, type TickState } from '../playback/colony/tick-state';
import type { Message, Snapshot } from '../playback/snapshot';
import type { Counter, Dashboard, LegendEntry } from '../view/hud/dashboard';

/** A caption stays this long, but not for so few ticks that a step misses it, or so many that it is stale. */
const CAPTION = { seconds: 6, leastTicks: 20, mostTicks: 120 };

/** The name in a trace may be of any length. */
const LONGEST_NAME = 16;

/** With this many snakes a tick may take seconds, and then shows its progress. */
const SLOW_TICKS_FROM = 1000;

/** What the HUD says about the colonies. `secondsLeft` is the wait for the next game. */
export function colonyDashboard(
  playback: ColonyPlayback,
  isFar: boolean,
  secondsLeft: number | undefined,
): Pick<Dashboard, 'counters' | 'message' | 'footnote' | 'legend' | 'nameplates'> {
  const { match, clock, speed, isHurried } = playback;
  const { players } = match;
  const tick = { label: 'Tick', value: grouped(clock.tick) };
  const hurry = isHurried
    ? { title: 'Fast forward', text: 'No snake is getting to the food, so the clock hurries on.' }
    : undefined;
  const shared = {
    legend: players.every(({ state }) => state.ending === 'full') ? [] : legendOf(playback, isFar),
    footnote:
      secondsLeft === undefined
        ? lagOf(playback)
        : `The next game starts in ${Math.ceil(secondsLeft)} s.`,
  };
  if (players.length > 1) {
    const nameplates = players.map((player) => ({
      name:
        player.name.length > LONGEST_NAME
          ? `${player.name.slice(0, LONGEST_NAME - 1)}…`
          : player.name,
      fill: fillCounter(player.state),
      message: briefEndingOf(player.state) ??
        newsOf(playback, player) ?? { text: player.traits.idea },
    }));
    return { ...shared, counters: [tick], message: hurry && { title: hurry.title }, nameplates };
  }

  const [player] = players;
  const { state } = player;
  const count = (label: string, value: number): Counter => ({ label, value: grouped(value) });
  const stay = clamp(CAPTION.seconds * speed, CAPTION.leastTicks, CAPTION.mostTicks);
  return {
    ...shared,
    counters: [
      fillCounter(state),
      tick,
      count('Snakes', state.snakes.length),
      ...(match.features('nest') ? [count('Nesting', state.moods.asleep)] : []),
      count('Stuck', state.moods.stuck),
    ],
    message: hurry ?? newsOf(playback, player) ?? captionOf(player, stay),
  };
}

/** How far the machine falls short of the speed asked for. */
function lagOf({ clock: { realRate, tick }, match }: ColonyPlayback): string | undefined {
  const progress = Math.max(...match.players.map(({ timeline }) => timeline.game.progress));
  if (progress > 0 && (realRate ?? 0) < 1 && match.snakes > SLOW_TICKS_FROM) {
    return `Playing tick ${grouped(tick + 1)}: ${Math.floor(100 * progress)}%`;
  }
  return realRate
    ? `This machine plays ${Number(realRate.toPrecision(2))} ticks a second.`
    : undefined;
}

function briefEndingOf(state: TickState): Message | undefined {
  const ending = endingOf(state);
  const text = state.foul?.message ?? `${ending?.title}, at tick ${grouped(state.tick)}`;
  return ending && { text, tone: ending.tone };
}

function fillCounter(state: TickState): Counter {
  const fill = fillOf(state);
  return { label: 'Filled', value: percent(fill), share: fill / 100 };
}

/** A board's ending, or else the reason for the move whose check is drawn on it. */
function newsOf(
  { match, following, clock, address }: ColonyPlayback,
  { state }: Player,
): Message | undefined {
  const isChecking =
    clock.paused && match.players.length === 1 && address.settings.overlays.includes('tail');
  const id = following.id ?? (isChecking ? checkerOf(state) : undefined);
  const { inspection } = following;
  if (inspection?.after === state && inspection.step < inspection.length) {
    return { text: explainSearch(inspection) };
  }
  const ending = endingOf(state);
  if (ending || id === undefined || id >= state.snakes.length) return ending;
  const tone = refuses(state.plans.at(id)) ? 'alarm' : undefined;
  return { text: explainMove(state, id), tone };
}

/** Just the marks that these AIs can draw, with these overlays and at this zoom. */
function legendOf(
  { match, address, following, snapshots }: ColonyPlayback,
  isFar: boolean,
): LegendEntry[] {
  const marked = (has: (marks: Snapshot['marks']) => unknown): boolean =>
    snapshots.some(({ marks }) => has(marks));
  const [paths, tail, explored] = (['paths', 'tail', 'explored'] as const).map((name) =>
    address.settings.overlays.includes(name),
  );
  const follows = snapshots.some(({ followed }) => followed !== undefined);
  const inspects = following.inspection !== undefined;
  const searches = !inspects && match.features('search');
  const checks = match.features('check') && (inspects || tail || (follows && paths));
  const reserves = match.features('reserve');
  const entries: (LegendEntry | false)[] = [
    ['food', 'Food'],
    searches && paths && ['path', follows ? 'Its path' : 'Hunter’s path'],
    searches && paths && !follows && ['otherPaths', 'Other paths'],
    searches && explored && ['explored', 'Explored by A*'],
    inspects && !isFar && ['open', 'Open: waiting'],
    inspects && !isFar && ['closed', 'Closed: expanded'],
    checks && ['refused', 'Refused route'],
    checks && !isFar && ['ghost', 'As it would lie'],
    checks && !isFar && ['tailArrow', 'Way to its tail'],
    ((checks && !isFar) || marked(({ pocket }) => pocket?.length)) && ['pocket', 'Pocket'],
    reserves && tail && !inspects && ['reserved', 'Reserved'],
    reserves && follows && (paths || tail || inspects) && ['lane', 'Reserved by others'],
    marked(({ eatenFood }) => eatenFood) &&
      following.id !== undefined && ['eatenFood', 'Eaten since'],
    marked(({ lastMeal }) => lastMeal) && ['ring', 'Last meal'],
    marked(({ crash }) => crash) && ['crash', 'Illegal move'],
    !isFar && ['bud', 'About to divide'],
    match.features('nest') && ['asleep', 'Nesting'],
    !isFar && ['stuck', 'Stuck'],
    (paths || tail || explored) &&
      match.players.some(({ ai }) => !ai) && ['cross', 'A trace has no plans'],
  ];
  return entries.filter((entry) => entry !== false);
}
