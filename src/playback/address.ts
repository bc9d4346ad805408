import type { Layer, RefusedValue } from '../logic/setting-layers';
import {
  MAX_SEED,
  printSetting,
  type SceneName,
  type SettingName,
  type Settings,
} from '../logic/settings';
import { Choices, type Query } from './choices';
import { Notices } from './notices';
import type { Bookmark, Playback } from './playback';

/** One step of the browser's history. */
export interface Entry {
  readonly query: Query;
  readonly memory?: Memory;
}

/** What a reload needs but a URL must not hold, since no one chose it or it is too long. */
interface Memory {
  /** The settings that `seed` and `places` belong to, which an edit of the config may end. */
  readonly game: string;
  readonly seed: number;
  readonly places: Partial<Record<SceneName, Bookmark>>;
  readonly texts: Query;
  /** The texts that were too long even for this. */
  readonly lost?: readonly string[];
  /** The size that the config had, to tell when it has been edited. */
  readonly configuredSize?: unknown;
  /** Where the viewer was before {@link Address.visit}. */
  readonly home?: Entry;
}

/** What the address needs of the page around it. */
export interface Host {
  readonly config: Layer['values'];
  randomSeed(): number;
  /** Replaces the present step of the browser's history, or adds one. */
  write(entry: Entry, isNewStep: boolean): void;
}

/** Servers refuse a URL with a much longer puzzle or board. */
export const LONGEST_IN_LINK = 4000;
/** Browsers refuse to keep much more than this with a step of their history. */
const LONGEST_KEPT = 2 ** 20;

/** Whether a text is short enough once percent-encoded, which takes up to three times its bytes. */
export function fitsInLink(text: string): boolean {
  const encode = (letter: string): string => (letter <= '~' ? '%00' : '%00%00%00');
  const encoded = text.slice(0, LONGEST_IN_LINK + 1).replace(/[^\w*., /-]/g, encode);
  return encoded.length <= LONGEST_IN_LINK;
}

const COLONY_SETTINGS = ['size', 'snakes', 'seed', 'ai', 'tail'] as const;
/** A change to one of these, or of those above, starts a new game, which Back undoes. */
const GAME_SETTINGS = ['board', 'compare', 'puzzle', 'puzzleSize', 'files', 'opened'] as const;
/** To choose one of these is to ask for a game of ours, which closes any recordings. */
const CLOSE_FILES = ['size', 'snakes', 'seed', 'ai', 'board'];

/** The one owner of the settings. Games are made from it and the URL is printed from it. */
export class Address {
  readonly notices = new Notices();
  private readonly playbacks = new Map<SceneName, Playback>();
  choices!: Choices;
  /** The seed in play: the one in the settings, a drawn one, or one that followed either. */
  seed!: number;
  private openedAt: Memory['places'] = {};
  private home: Entry | undefined;
  /** Until the viewer does something the URL stays as it is, and a reload is a fresh start. */
  private isTouched = false;

  constructor(
    private readonly host: Host,
    entry: Entry,
  ) {
    this.open(entry);
    // Whoever edits the size wants to see it, and did not choose the size of a lesson or a trap.
    const { configuredSize = host.config.size } = entry.memory ?? {};
    if (this.settings.board && configuredSize !== host.config.size) {
      this.change({ board: undefined });
      this.openedAt = {};
    }
  }

  get settings(): Settings {
    return this.choices.settings;
  }

  /** Has a game follow the address from now on. */
  attach(scene: SceneName, playback: Playback): void {
    this.playbacks.set(scene, playback);
    playback.sync(this.openedAt[scene] ?? { paused: false });
  }

  /** Takes up a step of the history, as on loading and on Back. */
  open({ query, memory }: Entry): void {
    const opened = new Choices(this.host.config, { ...memory?.texts, ...query });
    const { scene, tick, follow, followOn, search } = opened.settings;
    this.choices = opened.without(['tick', 'follow', 'followOn', 'search']);
    this.notices.problems = opened.problems;
    this.home = memory?.home;
    const kept = memory?.game === this.game ? memory : undefined;
    this.isTouched = kept !== undefined;
    this.seed = kept?.seed ?? this.drawSeed();
    this.openedAt = kept?.places ?? {
      [scene]: { tick, follow, followOn, search, paused: tick !== undefined },
    };
    for (const name of memory?.lost ?? []) {
      this.notices.addProblem(`Your ${name} was too large for the browser to keep. Open it again.`);
    }
    this.playbacks.forEach((playback, scene) => this.attach(scene, playback));
  }

  /** Follows a link in place of every choice so far. An onward one keeps the same way home. */
  visit(query: Query, isOnward = false): void {
    this.stepTo({ query }, isOnward ? this.home : this.entry);
  }

  /** Returns to the game and the place that {@link visit} left, or else to the config's game. */
  goHome(): void {
    this.stepTo(this.home ?? { query: {} });
  }

  /** Makes the viewer's changes, unless one is refused: then it makes none, and returns why. */
  change(changes: Query): RefusedValue | undefined {
    const before = this.choices;
    const closes = CLOSE_FILES.some((name) => name in changes);
    const after = before.without(closes ? ['files', 'opened', 'rivals'] : []).with(changes);
    const refusal = after.refused.find(({ name, given }) => changes[name] === given);
    if (refusal) return refusal;

    const reseeds = 'seed' in changes && changes.seed !== String(this.seed);
    const differs = (name: SettingName): boolean => before.query[name] !== after.query[name];
    const startsGame = reseeds || COLONY_SETTINGS.some(differs) || GAME_SETTINGS.some(differs);
    if (startsGame) this.write(false);
    this.choices = after;
    if (reseeds) this.seed = this.drawSeed();
    // A fault of the config stands whatever is chosen, and others while the same game is in view.
    this.notices.problems = this.notices.problems.filter((text) => {
      const isMended = Object.keys(changes).some((name) => text.startsWith(`${name} in the URL`));
      return after.problems.includes(text) || !(startsGame || changes.scene || isMended);
    });
    if ('size' in changes && after.refused.some(({ name }) => name === 'snakes')) {
      this.notices.tell(`Only ${after.settings.snakes} starting snakes fit on this board.`);
    }
    this.playbacks.forEach((playback) => playback.sync());
    this.write(startsGame);
    return undefined;
  }

  /** The seed after the one in play. */
  get nextSeed(): number {
    return (this.seed + 1) % (MAX_SEED + 1);
  }

  /** Starts the next seed, for `autoRestart`. The URL gets the new seed only if it had the old one. */
  rollOver(): void {
    this.seed = this.nextSeed;
    if (typeof this.settings.seed === 'number' && 'seed' in this.choices.query) {
      this.choices = this.choices.with({ seed: String(this.seed) });
      this.isTouched = true;
    }
    this.playbacks.forEach((playback) => playback.sync());
  }

  /** Notes where the viewer is, for a reload. */
  keepBookmark(): void {
    if (this.isTouched || this.bookmark?.paused || this.bookmark?.follow) this.write(false);
  }

  /** A link that opens the same game whatever the config: it spells out the named settings. */
  link(names: readonly SettingName[]): Query {
    const settings = { ...this.settings, seed: this.seed, ...this.bookmark };
    const set = names.filter((name) => settings[name] !== undefined);
    return Object.fromEntries(set.map((name) => [name, printSetting(settings[name])]));
  }

  /** Where the viewer is in the game in view. */
  get bookmark(): Bookmark | undefined {
    return this.playbacks.get(this.settings.scene)?.bookmark;
  }

  private get game(): string {
    return COLONY_SETTINGS.map((name) => printSetting(this.settings[name])).join();
  }

  private drawSeed(): number {
    const { seed } = this.settings;
    return seed === 'random' ? this.host.randomSeed() : seed;
  }

  private stepTo(entry: Entry, home?: Entry): void {
    this.write(false);
    this.open(entry);
    this.home = home;
    this.write(true);
  }

  private write(isNewStep: boolean): void {
    this.isTouched = true;
    // In a frame the history is the host's, so a page without controls adds nothing to it.
    this.host.write(this.entry, isNewStep && this.settings.controls === 'on');
  }

  private get entry(): Entry {
    const { paused, tick, ...followed } = this.bookmark ?? {};
    const { board, puzzle, ...short } = this.choices.query;
    // The texts go last, where a link that is cut short loses least.
    const all = { ...short, tick: paused ? tick : undefined, ...followed, board, puzzle };
    const [query, texts]: Query[] = [{}, {}];
    const lost: string[] = [];
    for (const [name, value] of Object.entries(all)) {
      const text = String(value);
      if (value === undefined) continue;
      if (text.length > LONGEST_KEPT) lost.push(name);
      else (fitsInLink(text) ? query : texts)[name as SettingName] = text;
    }
    const places: Memory['places'] = {};
    this.playbacks.forEach(({ bookmark }, scene) => (places[scene] = bookmark));
    const [{ game, seed, home }, configuredSize] = [this, this.host.config.size];
    return { query, memory: { game, seed, places, texts, lost, home, configuredSize } };
  }
}
