import type { Query } from './choices';
import type { Transport } from './playback';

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

/** A game being watched, as the controls that both games share see it. */
export interface Watched {
  readonly time: Transport;
  /** What this game calls a tick, and the events that {@link leap} goes between. */
  readonly words: { readonly tick: string; readonly milestone: string };
  /** The board in words, for those who cannot see it. */
  readonly summary: string;
  /** A name for a picture of this game, without its tick. */
  readonly fileName: string;
  /** The parameters of a link to this very moment, or else why there is none. */
  link(): Query | string;
  /** The board as text. */
  printBoard(): string;
  togglePause(): void;
  /** Goes to the next milestone, or the previous one. */
  leap(direction: 1 | -1): void;
}

/** What a scene offers to the page while it is in view. */
export interface Programme {
  readonly playback: Watched;
  readonly commands: Commands;
}
