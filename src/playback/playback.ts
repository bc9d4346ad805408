import type { Settings } from '../logic/settings';
import type { Query } from './choices';
import type { Clock } from './clock';
import type { Snapshot } from './snapshot';

/** Something that the viewer can do, by key or by button. */
export interface Command {
  /** What it does, for its button and the list of keys. */
  readonly label: string | (() => string);
  /** As `KeyboardEvent.key` names them, letters in capitals. The first is the one shown. */
  readonly keys?: readonly string[];
  /** Whether holding its key repeats it. */
  readonly repeats?: boolean;
  /** For a command that switches something on and off. */
  readonly isOn?: () => boolean;
  run(): void;
}

/** Commands by name, under the headings of the list of keys. */
export type Commands = Readonly<Record<string, Readonly<Record<string, Command>>>>;

/** Where a viewer is in a game. `follow`, `followOn` and `search` count from 1, as in a link. */
export interface Bookmark extends Pick<Settings, 'tick' | 'follow' | 'followOn' | 'search'> {
  readonly paused: boolean;
}

/** What a scene plays: the colony or the replay, as the address and the common controls see it. */
export interface Playback {
  readonly clock: Clock;
  readonly bookmark: Bookmark;
  /** One for each board. They are the same objects for as long as nothing changes. */
  readonly snapshots: readonly Snapshot[];
  /** What this game calls a tick, and the events that {@link leap} goes between. */
  readonly words: { readonly tick: string; readonly milestone: string };
  /** The board in words, for those who cannot see it. */
  readonly summary: string;
  /** A name for a picture of this game, without its tick. */
  readonly fileName: string;
  /** Takes up the present settings, and goes to the bookmark if there is one. */
  sync(bookmark?: Bookmark): void;
  /** The parameters of a link to this very moment, or else why there is none. */
  link(): Query | string;
  /** The board as text. */
  printBoard(): string;
  togglePause(): void;
  /** Goes to the next milestone, or the previous one. */
  leap(direction: 1 | -1): void;
}
