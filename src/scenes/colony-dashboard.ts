import { DIVISION_SIZE } from '../logic/colony/world';
import { clamp, grouped, percent } from '../logic/core/numbers';
import { captionOf, LONGEST_CAPTION } from '../playback/colony/captions';
import type { ColonyPlayback } from '../playback/colony/colony-playback';
import { CALM_TICKS } from '../playback/colony/pace';
import type { Player } from '../playback/colony/player';
import { foulOrEndingOf, stallOf } from '../playback/colony/story';
import { fillOf, type TickState } from '../playback/colony/tick-state';
import { leapsToFouls } from '../playback/commands/colony-commands';
import type { Page } from '../playback/page/page';
import type { Message } from '../playback/snapshot';
import type { Counter, Dashboard, Hint, Nameplate } from '../view/hud/dashboard';
import { withoutSharedStart } from '../view/hud/short-names';

/** What the dashboard depends on besides the page. */
interface Circumstances {
  readonly hasKeys: boolean;
  /** The wait for the next game, if one is due. */
  readonly secondsLeft: number | undefined;
}

/** The parts of a dashboard that differ between one board and several. */
type Words = Omit<Dashboard, 'pitch' | 'hints'>;

const PITCH = `They race for the food, and divide at ${DIVISION_SIZE} cells. Can they fill the board?`;
/** At a fixed speed a caption stays this long, but for neither so few ticks nor so many. */
const CAPTION = { seconds: 6, leastTicks: 20, mostTicks: 120 };
/** With this many snakes a tick may take seconds, and then shows its progress. */
const SLOW_TICKS_FROM = 1000;

// Room is kept for texts like these, so that the boards hold still as the real ones change.
const LONG_REASON: Message = {
  text:
    'Snake 100 refused a 10-move route to the food: the meal would divide it, and the newborn ' +
    'would be shut in a 3-cell pocket, with reserved cells as walls. It went down, which keeps ' +
    'its tail in reach.',
};
const LONG_ENDING: Message = {
  title: 'Starved',
  text: 'The last meal was at tick 1,000, and the food lies in a 3-cell pocket that no head can reach. Stuck: 10 of 100.',
};

/**
 * What the HUD says about the colonies. A lesson has its own text, and so needs no
 * pitch or hints.
 */
export function colonyDashboard(page: Page, { hasKeys, secondsLeft }: Circumstances): Dashboard {
  const { colony } = page;
  const words = colony.match.players.length > 1 ? severalBoards(page) : oneBoard(page);
  const footnote = secondsLeft === undefined ? lagOf(page) : countdownOf(colony, secondsLeft);
  const dashboard = { ...words, message: { ...words.message, footnote } };
  if (page.state.lesson) {
    return { ...dashboard, figures: { ...words.figures, counters: [] }, pitch: '', hints: [] };
  }
  const pitch = colony.match.ais.length > 0 ? PITCH : '';
  return { ...dashboard, pitch, hints: hasKeys ? keyHints(colony) : TOUCH_HINTS };
}

function oneBoard(page: Page): Words {
  const { colony } = page;
  const [player] = colony.match.players;
  const news = newsOf(colony, 0);
  const isFollowing = colony.following.subject !== undefined;
  const isNeeded = isFollowing || player.state.isOver || colony.match.foulTicks.length > 0;
  const longestNews = isFollowing ? LONG_REASON : LONG_ENDING;
  return {
    figures: { heading: headingOf(page), counters: countersOf(player) },
    message: news ?? captionIn(page, player) ?? {},
    longestMessage: isNeeded ? longestNews : LONGEST_CAPTION,
    isMessageNeeded: isNeeded,
  };
}

function severalBoards(page: Page): Words {
  const { colony } = page;
  const { match, following, clock } = colony;
  const names = match.players.map(({ name }) => name);
  const nameplates = match.players.map(({ name, state, traits }, board): Nameplate => ({
    name,
    shortName: withoutSharedStart(name, names),
    fill: fillCounter(state),
    news: newsOf(colony, board) ?? { text: traits.idea },
    headline: foulOrEndingOf(state) ?? stallOf(state) ?? {},
  }));
  const isFollowing = following.subject !== undefined;
  const foul = nameplates.find((_, board) => match.players[board].state.fouls.messages.length > 0);
  const told = isFollowing ? nameplates[following.board] : foul;
  const isNeeded = isFollowing || match.foulTicks.length > 0 || foul !== undefined;
  const reason = told ? { ...told.news, text: `${told.name}: ${told.news.text}` } : {};
  const tick = { label: 'Tick', value: grouped(clock.tick) };
  return {
    figures: { heading: headingOf(page), counters: [tick] },
    message: {},
    longestMessage: {},
    isMessageNeeded: isNeeded,
    sideBySide: {
      nameplates,
      longestNews: isFollowing ? LONG_REASON : LONG_ENDING,
      reason: isNeeded ? reason : undefined,
    },
  };
}

/** Who plays a lone board, and the tail rule of any AI. */
function headingOf({ colony: { match } }: Page): string[] {
  const rule = `Tail rule: ${match.tail}`;
  if (match.players.length > 1) return match.ais.length > 0 ? [rule] : [];
  const [{ name, traits }] = match.players;
  return match.ais.length > 0 ? [`AI: ${name}`, rule] : [name, traits.idea];
}

/** A figure appears when it first means something. */
function countersOf(player: Player): Counter[] {
  const { state } = player;
  const { tick, snakes, moods } = state;
  const counters = [fillCounter(state), counter('Tick', tick)];
  if (snakes.length > 1) counters.push(counter('Snakes', snakes.length));
  if (player.hasSeen('nesting')) counters.push(counter('Asleep', moods.asleep));
  if (player.hasSeen('stuck')) counters.push(counter('Stuck', moods.stuck));
  return counters;
}

function counter(label: string, value: number): Counter {
  return { label, value: grouped(value) };
}

function fillCounter(state: TickState): Counter {
  const fill = fillOf(state);
  return { label: 'Filled', value: percent(fill), share: fill / 100 };
}

/**
 * The followed snake's turn if it is on show, else an ending, else that snake's move,
 * else a stall.
 */
function newsOf({ match, following, stepper }: ColonyPlayback, board: number): Message | undefined {
  const player = match.players[board];
  const turn = stepper.inspectors[board].slide?.message;
  return turn ?? foulOrEndingOf(player.state) ?? following.moveOn(player) ?? stallOf(player.state);
}

function captionIn({ state, settingsIn }: Page, player: Player): Message | undefined {
  if (state.lesson) return undefined;
  const { speed } = settingsIn.colony;
  if (speed === 'auto') return captionOf(player, CALM_TICKS);
  return captionOf(player, clamp(CAPTION.seconds * speed, CAPTION.leastTicks, CAPTION.mostTicks));
}

function countdownOf({ match }: ColonyPlayback, seconds: number): string {
  const next = match.recordings.length > 0 ? 'It plays again' : 'The next game starts';
  return `${next} in ${Math.ceil(seconds)} s.`;
}

/**
 * How far a slow tick has come, or how far the machine falls short of a speed that
 * was asked for.
 */
function lagOf({ colony: { clock, match }, settingsIn }: Page): string | undefined {
  const { realRate = 0, tick } = clock;
  const progress = Math.max(...match.players.map(({ timeline }) => timeline.game.progress));
  if (progress > 0 && realRate < 1 && match.snakes > SLOW_TICKS_FROM) {
    return `Playing tick ${grouped(tick + 1)}: ${Math.floor(100 * progress)}%`;
  }
  if (realRate === 0 || settingsIn.colony.speed === 'auto') return undefined;
  return `This machine plays ${Number(realRate.toPrecision(2))} ticks a second.`;
}

const TOUCH_HINTS: readonly Hint[] = [{ key: 'Tap', effect: 'a snake to see it think' }];

function keyHints(colony: ColonyPlayback): Hint[] {
  const { match } = colony;
  const hints = [
    { key: 'Space', effect: 'pause' },
    { key: '+ −', effect: 'speed' },
  ];
  if (match.ais.length > 0) hints.push({ key: 'P T E', effect: 'see them think' });
  if (match.foulTicks.length > 0) hints.push({ key: 'J', effect: 'the next foul' });
  if (!leapsToFouls(colony) && match.anyAiDoes('check')) {
    hints.push({ key: 'J', effect: 'a refused route' });
  }
  const compare = match.recordings.length > 0 ? 'our AIs beside it' : 'compare the AIs';
  return [...hints, { key: 'V', effect: compare }, { key: '?', effect: 'all keys' }];
}
