import { clamp, grouped, percent } from '../logic/core/numbers';
import type { ColonyPlayback } from '../playback/colony/colony-playback';
import { checkerOf } from '../playback/colony/marks';
import { explainMove, explainSearch } from '../playback/colony/explain';
import { fillOf, type Moment, refuses } from '../playback/colony/moment';
import type { Run } from '../playback/colony/run';
import { captionOf, endingOf } from '../playback/colony/story';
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
  snapshots: readonly Snapshot[],
  isFar: boolean,
  secondsLeft: number | undefined,
): Pick<Dashboard, 'counters' | 'message' | 'footnote' | 'legend' | 'nameplates'> {
  const { match, time, speed, isHurried } = playback;
  const { runs } = match;
  const tick = { label: 'Tick', value: grouped(time.tick) };
  const hurry = isHurried
    ? { title: 'Fast forward', text: 'No snake is getting to the food, so the clock hurries on.' }
    : undefined;
  const shared = {
    legend: runs.every(({ moment }) => moment.ending === 'full')
      ? []
      : legendOf(playback, snapshots, isFar),
    footnote:
      secondsLeft === undefined
        ? lagOf(playback)
        : `The next game starts in ${Math.ceil(secondsLeft)} s.`,
  };
  if (runs.length > 1) {
    const nameplates = runs.map((run) => ({
      name: run.name.length > LONGEST_NAME ? `${run.name.slice(0, LONGEST_NAME - 1)}…` : run.name,
      fill: fillCounter(run.moment),
      message: briefEndingOf(run.moment) ?? newsOf(playback, run) ?? { text: run.traits.idea },
    }));
    return { ...shared, counters: [tick], message: hurry && { title: hurry.title }, nameplates };
  }

  const [run] = runs;
  const { moment } = run;
  const count = (label: string, value: number): Counter => ({ label, value: grouped(value) });
  const stay = clamp(CAPTION.seconds * speed, CAPTION.leastTicks, CAPTION.mostTicks);
  return {
    ...shared,
    counters: [
      fillCounter(moment),
      tick,
      count('Snakes', moment.figures.length),
      ...(match.features('nest') ? [count('Nesting', moment.moods.asleep)] : []),
      count('Stuck', moment.moods.stuck),
    ],
    message: hurry ?? newsOf(playback, run) ?? captionOf(run, stay),
  };
}

/** How far the machine falls short of the speed asked for. */
function lagOf({ time: { realRate }, match }: ColonyPlayback): string | undefined {
  const { progress, tick } = match.timeline.game;
  if (progress > 0 && (realRate ?? 0) < 1 && match.snakes > SLOW_TICKS_FROM) {
    return `Playing tick ${grouped(tick + 1)}: ${Math.floor(100 * progress)}%`;
  }
  return realRate
    ? `This machine plays ${Number(realRate.toPrecision(2))} ticks a second.`
    : undefined;
}

function briefEndingOf(moment: Moment): Message | undefined {
  const ending = endingOf(moment);
  const text = moment.foul?.message ?? `${ending?.title}, at tick ${grouped(moment.tick)}`;
  return ending && { text, tone: ending.tone };
}

function fillCounter(moment: Moment): Counter {
  const fill = fillOf(moment);
  return { label: 'Filled', value: percent(fill), share: fill / 100 };
}

/** A board's ending, or else the reason for the move whose check is drawn on it. */
function newsOf(
  { match, following, time, address }: ColonyPlayback,
  { moment }: Run,
): Message | undefined {
  const isChecking =
    time.paused && match.runs.length === 1 && address.settings.overlays.includes('tail');
  const id = following.id ?? (isChecking ? checkerOf(moment) : undefined);
  const { inspection } = following;
  if (inspection?.after === moment && inspection.step < inspection.length) {
    return { text: explainSearch(inspection) };
  }
  const ending = endingOf(moment);
  if (ending || id === undefined || id >= moment.figures.length) return ending;
  const tone = refuses(moment.plans.at(id)) ? 'alarm' : undefined;
  return { text: explainMove(moment, id), tone };
}

/** Just the marks that these AIs can draw, with these overlays and at this zoom. */
function legendOf(
  { match, address, following }: ColonyPlayback,
  snapshots: readonly Snapshot[],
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
      match.runs.some(({ ai }) => !ai) && ['cross', 'A trace has no plans'],
  ];
  return entries.filter((entry) => entry !== false);
}
