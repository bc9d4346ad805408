import { type AiName, AIS, type Traits, TRAITS } from '../../logic/ai/ai-list';
import { ColonyGame } from '../../logic/colony/game';
import type { ColonySetup } from '../../logic/colony/rules';
import type { TailRule } from '../../logic/core/board';
import { counted } from '../../logic/core/numbers';
import { MOST_COMPARED, type Settings } from '../../logic/settings';
import { Clock } from '../clock';
import type { Place } from '../place';
import { Player } from './player';
import type { Recording } from './recording';
import { TurnGame } from './turn-game';

/** All that decides who plays a match, and from which board. */
export interface Lineup {
  readonly settings: Settings;
  readonly seed: number;
  /** If there are any, they play in place of the chosen AIs. */
  readonly recordings: readonly Recording[];
}

/** The colours of the recordings' curves in the chart. */
const RECORDING_COLOURS = ['#e6eefc', '#ffd43b', '#ff9bea', '#ff4a45'];

/**
 * The one to four games that play side by side, on one clock. The recordings come first, and then
 * the AIs.
 */
export class Match {
  readonly recordings: readonly Recording[];
  /** The AIs that play. */
  readonly ais: readonly AiName[];
  /** The tail rule that they play by. */
  readonly tail: TailRule;
  readonly players: readonly Player[];
  readonly clock: Clock;
  /** The ticks in which a recording breaks a rule, in order. */
  readonly foulTicks: readonly number[];
  /** Whether the viewer has been taken to a foul yet. */
  private hasShownFoul = false;

  constructor(lineup: Lineup, place: Place) {
    const { settings, recordings } = lineup;
    const setup = setupOf(lineup);
    this.recordings = recordings;
    this.tail = setup.tail;
    this.ais =
      recordings.length > 0 ? this.rivalsIn(settings) : (settings.compare ?? [settings.ai]);
    this.players = [
      ...recordings.map(recordedPlayer),
      ...this.ais.map((ai) => livePlayer(ai, setup)),
    ];
    const timelines = this.players.map(({ timeline }) => timeline);
    this.clock = new Clock(timelines, place, Math.max(0, ...recordings.map(({ ticks }) => ticks)));
    const fouls = recordings.flatMap(({ findings }) => findings.fouls);
    this.foulTicks = fouls.map(({ tick }) => tick).sort((a, b) => a - b);
  }

  /** How many AIs can play beside the recordings. They start as the first one did. */
  get freeBoards(): number {
    return this.recordings.at(0)?.start ? MOST_COMPARED - this.recordings.length : 0;
  }

  /** The players that are AIs. */
  get aiPlayers(): readonly Player[] {
    return this.players.slice(this.recordings.length);
  }

  /** The number of snakes on all boards together. */
  get snakes(): number {
    return this.players.reduce((sum, { state }) => sum + state.snakes.length, 0);
  }

  /** Whether any board is played by an AI that does this. */
  anyAiDoes(deed: Traits['does'][number]): boolean {
    return this.players.some(({ traits }) => traits.does.includes(deed));
  }

  /** Goes to the next tick of a kind or the previous one, after any leap that is under way. */
  leap(kind: keyof Player['stops'], direction: 1 | -1): void {
    const { clock } = this;
    const lists = this.players.map(({ stops }) => stops[kind]);
    clock.pause();
    clock.afterwards(() => {
      const from = clock.tick;
      const earlier = lists.map((ticks) => ticks.findLast((tick) => tick < from) ?? 0);
      const later = lists.flatMap((ticks) => ticks.find((tick) => tick > from) ?? []);
      if (direction < 0) clock.goTo(Math.max(...earlier));
      else if (later.length > 0) clock.goTo(Math.min(...later));
      else clock.goUntil(() => lists.some((ticks) => (ticks.at(-1) ?? 0) > from));
    });
  }

  /**
   * Goes to the next foul or the previous one. The first leap goes to the first foul, which the
   * game may have passed while the viewer read of it. Once it has passed them all, the next is the
   * last.
   *
   * @returns Whether there was one to go to.
   */
  leapToFoul(direction: 1 | -1): boolean {
    const { clock, foulTicks } = this;
    const from = clock.destination;
    const later = this.hasShownFoul ? foulTicks.find((tick) => tick > from) : foulTicks.at(0);
    const earlier = foulTicks.findLast((tick) => tick < from);
    const isPastAll = later === undefined && !foulTicks.includes(from);
    const target = direction < 0 || isPastAll ? earlier : later;
    if (target === undefined) return false;
    this.hasShownFoul = true;
    clock.goTo(target);
    return true;
  }

  private rivalsIn({ rivals = [] }: Settings): readonly AiName[] {
    return rivals.slice(Math.max(0, rivals.length - this.freeBoards));
  }
}

/** A recording's fouls in a few words, such as `no foul` or `2 fouls`. */
export function foulCountOf({ findings: { foulCount } }: Recording): string {
  return foulCount > 0 ? counted(foulCount, 'foul') : 'no foul';
}

function setupOf({ settings, seed, recordings }: Lineup): ColonySetup {
  const first = recordings.at(0);
  return {
    size: settings.size,
    snakes: settings.snakes,
    board: first?.start ?? settings.board,
    tail: first?.tail ?? settings.tail,
    seed: first?.seed ?? seed,
  };
}

function recordedPlayer(recording: Recording, index: number): Player {
  const idea = `A ${recording.noun} with ${foulCountOf(recording)}`;
  const traits = { idea, colour: RECORDING_COLOURS[index], does: [] };
  return new Player(recording.name, traits, recording.play());
}

function livePlayer(ai: AiName, setup: ColonySetup): Player {
  return new Player(ai, TRAITS[ai], new TurnGame(ColonyGame.start(setup, AIS[ai])));
}
