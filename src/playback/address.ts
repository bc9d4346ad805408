import { type Layer, type RefusedValue } from '../logic/setting-layers';
import {
  MAX_SEED,
  printSetting,
  type SceneName,
  type SettingName,
  type Settings,
} from '../logic/settings';
import { Choices, type Query } from './choices';
import { Notices } from './notices';

/** Where a viewer is in a game. `follow` and `search` count from 1, as in a link. */
export interface Place extends Pick<Settings, 'tick' | 'follow' | 'search'> {
  readonly paused: boolean;
}

/** A game whose settings and place the address holds. */
export interface Resident {
  readonly place: Place;
  /** Takes up the present settings, and goes to `place` if there is one. */
  sync(place?: Place): void;
}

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
  readonly places: Partial<Record<SceneName, Place>>;
  readonly texts: Query;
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

const COLONY_SETTINGS = ['size', 'snakes', 'seed', 'ai', 'tail'] as const;
/** A change to one of these starts a new game, which Back undoes. */
const GAME_SETTINGS = [...COLONY_SETTINGS, 'board', 'compare', 'puzzle', 'puzzleSize'] as const;

/** The one owner of the settings. Games are made from it and the URL is printed from it. */
export class Address {
  readonly notices = new Notices();
  private readonly host: Host;
  private readonly residents = new Map<SceneName, Resident>();
  private chosen!: Choices;
  private presentSeed!: number;
  private openedAt: Memory['places'] = {};
  /** Until the viewer does something the URL stays as it is, and a reload is a fresh start. */
  private isTouched = false;

  constructor(host: Host, entry: Entry) {
    this.host = host;
    this.open(entry);
  }

  get settings(): Settings {
    return this.chosen.settings;
  }

  get choices(): Choices {
    return this.chosen;
  }

  /** The seed in play: the one in the settings, a drawn one, or one that followed either. */
  get seed(): number {
    return this.presentSeed;
  }

  /** Has a game follow the address from now on. */
  attach(scene: SceneName, resident: Resident): void {
    this.residents.set(scene, resident);
    resident.sync(this.openedAt[scene] ?? { paused: false });
  }

  /** Takes up a step of the history, as on loading and on Back. */
  open({ query, memory }: Entry): void {
    const opened = new Choices(this.host.config, { ...memory?.texts, ...query });
    const { scene, tick, follow, search } = opened.settings;
    this.chosen = opened.with({ tick: undefined, follow: undefined, search: undefined });
    this.notices.problems = opened.problems;
    const kept = memory?.game === this.game ? memory : undefined;
    this.isTouched = kept !== undefined;
    this.presentSeed = kept?.seed ?? this.drawSeed();
    this.openedAt = kept?.places ?? {
      [scene]: { tick, follow, search, paused: tick !== undefined },
    };
    this.residents.forEach((resident, name) => {
      resident.sync(this.openedAt[name] ?? { paused: false });
    });
  }

  /** Follows a link within the page, in place of every choice so far. */
  visit(query: Query): void {
    this.write(false);
    this.open({ query });
    this.write(true);
  }

  /** Makes the viewer's changes, unless one is refused: then it makes none, and returns why. */
  change(changes: Query): RefusedValue | undefined {
    const before = this.chosen;
    const after = before.with(changes);
    const refusal = after.refused.find(({ name, given }) => changes[name] === given);
    if (refusal) return refusal;

    const reseeds = 'seed' in changes && changes.seed !== String(this.presentSeed);
    const startsGame =
      reseeds || GAME_SETTINGS.some((name) => before.query[name] !== after.query[name]);
    if (startsGame) this.write(false);
    this.chosen = after;
    if (reseeds) this.presentSeed = this.drawSeed();
    this.notices.problems = [];
    if ('size' in changes && after.refused.some(({ name }) => name === 'snakes')) {
      this.notices.tell(`Only ${after.settings.snakes} starting snakes fit on this board.`);
    }
    this.residents.forEach((resident) => resident.sync());
    this.write(startsGame);
    return undefined;
  }

  /** The seed after the one in play. */
  get nextSeed(): number {
    return (this.presentSeed + 1) % (MAX_SEED + 1);
  }

  /** Goes on to the next seed unasked, so the address names it only if it named the last. */
  rollOver(): void {
    this.presentSeed = this.nextSeed;
    if (typeof this.settings.seed === 'number' && 'seed' in this.chosen.query) {
      this.chosen = this.chosen.with({ seed: String(this.presentSeed) });
      this.isTouched = true;
    }
    this.residents.forEach((resident) => resident.sync());
  }

  /** Notes where the viewer is, for a reload. */
  keepPlace(): void {
    const place = this.placeInView;
    if (this.isTouched || place?.paused || place?.follow) this.write(false);
  }

  /** A link that opens the same game whatever the config: it spells out the named settings. */
  link(names: readonly SettingName[]): Query {
    const settings = { ...this.settings, seed: this.seed, ...this.placeInView };
    const set = names.filter((name) => settings[name] !== undefined);
    return Object.fromEntries(set.map((name) => [name, printSetting(settings[name])]));
  }

  /** Where the viewer is in the game in view. */
  get placeInView(): Place | undefined {
    return this.residents.get(this.settings.scene)?.place;
  }

  private get game(): string {
    return COLONY_SETTINGS.map((name) => printSetting(this.settings[name])).join();
  }

  private drawSeed(): number {
    const { seed } = this.settings;
    return seed === 'random' ? this.host.randomSeed() : seed;
  }

  private write(isNewStep: boolean): void {
    const { paused, tick, follow, search } = this.placeInView ?? {};
    const { board, puzzle, ...short } = this.chosen.query;
    // The texts go last, where a link that is cut short loses least.
    const all = { ...short, tick: paused ? tick : undefined, follow, search, board, puzzle };
    const [query, texts]: Query[] = [{}, {}];
    for (const [name, value] of Object.entries(all)) {
      const text = String(value);
      if (value === undefined || text.length > LONGEST_KEPT) continue;
      (text.length > LONGEST_IN_LINK ? texts : query)[name as SettingName] = text;
    }
    const places = Object.fromEntries(
      [...this.residents].map(([name, { place }]) => [name, place]),
    );
    this.isTouched = true;
    this.host.write(
      { query, memory: { game: this.game, seed: this.seed, places, texts } },
      isNewStep,
    );
  }
}
