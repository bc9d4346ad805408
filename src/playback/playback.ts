import type { Settings } from '../logic/settings';
import type { Clock, Frame } from './clock';
import type { Snapshot } from './snapshot';

/** A game that is being watched: the colony or the replay, as the shared controls see it. */
export interface Playback {
  readonly clock: Clock;
  /** The boards in view. They are the same objects for as long as nothing changes. */
  readonly snapshots: readonly Snapshot[];
  /** The ticks a second that the last frame was played at. */
  readonly speed: number;
  /** What this game calls a tick, and the events that {@link leap} goes between. */
  readonly words: { readonly tick: string; readonly milestone: string };
  /** The board in words, for those who cannot see it. */
  readonly summary: string;
  /** A name for a picture of this game, without its tick. */
  readonly fileName: string;
  /** Plays a frame, and brings {@link snapshots} up to date. */
  update(frame: Frame, settings: Settings): void;
  /** The board in view, as text. */
  printBoard(): string;
  /** Pauses, or plays on. */
  togglePause(): void;
  /** Goes to the next milestone, or to the previous one. */
  leap(direction: 1 | -1): void;
}
