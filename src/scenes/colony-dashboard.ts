import { clamp, grouped, percent } from '../logic/core/numbers';
import type { ColonyPlayback } from '../playback/colony/colony-playback';
import { lessonOf } from '../playback/colony/lessons';
import type { Player } from '../playback/colony/player';
import { captionOf, endingOf } from '../playback/colony/story';
import { fillOf, type TickState } from '../playback/colony/tick-state';
import type { Message } from '../playback/snapshot';
import type { Counter, Dashboard, Hint } from '../view/hud/dashboard';

/** A caption stays this long, but not for so few ticks that a step misses it, or so many that it is stale. */
const CAPTION = { seconds: 6, leastTicks: 20, mostTicks: 120 };

/** The name of a file may be of any length, but a nameplate holds 16 letters. */
const TOO_LONG = /^(.{15}).{2,}/su;

const RECORDING_HINTS: Hint[] = [
  ['Space', 'pause'],
  ['J', 'the next foul'],
  ['V', 'our AIs beside it'],
  ['?', 'all keys'],
];

/** With this many snakes a tick may take seconds, and then shows its progress. */
const SLOW_TICKS_FROM = 1000;

/** What the HUD says about the colonies. `secondsLeft` is the wait for the next game. */
export function colonyDashboard(
  playback: ColonyPlayback,
  secondsLeft: number | undefined,
): Pick<Dashboard, 'counters' | 'message'> & Partial<Dashboard> {
  const { match, clock, speed, address, isHurried } = playback;
  const { players } = match;
  const tick = { label: 'Tick', value: grouped(clock.tick) };
  const hurry = isHurried
    ? { title: 'Fast forward', text: 'No snake is getting to the food, so the clock hurries on.' }
    : undefined;
  const isLesson = lessonOf(address.choices.query, address.settings.ai) !== undefined;
  const shared = {
    ...(match.ais.length === 0 && {
      pitch: players.map(({ name, traits }) => `${name}. ${traits.idea}.`).join(' '),
      hints: RECORDING_HINTS,
    }),
    ...(isLesson && { pitch: '', counters: [], hints: [] }),
    footnote:
      secondsLeft === undefined
        ? lagOf(playback)
        : `${match.recordings.length > 0 ? 'It plays again' : 'The next game starts'} in ${Math.ceil(secondsLeft)} s.`,
  };
  if (players.length > 1) {
    const nameplates = players.map((player) => ({
      name: player.name.replace(TOO_LONG, '$1…'),
      fill: fillCounter(player.state),
      message: inOneLine(newsOf(playback, player) ?? { text: player.traits.idea }),
    }));
    return { counters: [tick], message: hurry && { title: hurry.title }, nameplates, ...shared };
  }

  const [player] = players;
  const { state } = player;
  const count = (label: string, value: number): Counter => ({ label, value: grouped(value) });
  const stay = clamp(CAPTION.seconds * speed, CAPTION.leastTicks, CAPTION.mostTicks);
  return {
    counters: [
      fillCounter(state),
      tick,
      count('Snakes', state.snakes.length),
      ...(match.features('nest') ? [count('Nesting', state.moods.asleep)] : []),
      count('Stuck', state.moods.stuck),
    ],
    message: hurry ?? newsOf(playback, player) ?? (isLesson ? undefined : captionOf(player, stay)),
    ...shared,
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

/** A nameplate has no title, so that of a message opens its text. */
function inOneLine({ title, text, tone }: Message): Message {
  return { text: title ? `${title}. ${text}` : text, tone };
}

function fillCounter(state: TickState): Counter {
  const fill = fillOf(state);
  return { label: 'Filled', value: percent(fill), share: fill / 100 };
}

/** The step of a thought that is on show, else a board's ending, else the followed snake's move. */
function newsOf({ following }: ColonyPlayback, player: Player): Message | undefined {
  const thought = following.inspectionOf(player)?.slide?.message;
  return thought ?? endingOf(player.state) ?? following.moveOn(player);
}
