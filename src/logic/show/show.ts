import type { Cell } from '../core/grid';
import type { Frame, Transport } from '../playback';
import type { Camera } from './camera';
import type { Figure, Picture } from './picture';
import type { SearchState } from './search-record';

/** A figure for the HUD. */
export interface Counter {
  readonly label: string;
  readonly value: string;
  /** From 0 to 1, for a counter that has a gauge. */
  readonly share?: number;
}

/** How a game ended, in words. */
export interface Verdict {
  readonly title: string;
  readonly detail: string;
  readonly isTriumph: boolean;
}

/** A game on show: what a scene draws and what the shared controls act on. */
export interface Show {
  readonly playback: Transport;
  readonly camera: Camera;
  readonly picture: Picture;
  /** What this game calls a tick, and the events that {@link jump} goes between. */
  readonly words: { readonly tick: string; readonly milestone: string };
  readonly counters: readonly Counter[];
  /** The board in a sentence, for those who cannot see it. */
  readonly summary: string;
  /** Set while the ending is on show. */
  readonly verdict: Verdict | undefined;
  /** The snake that the camera can track, and whose plan alone is drawn. */
  readonly followed: Figure | undefined;
  /** The search being stepped through. */
  readonly search?: SearchState;
  update(frame: Frame, speed: number): void;
  /** Goes to the next milestone, or the previous one. */
  jump(direction: 1 | -1): void;
  /** Answers a click or a tap on a cell. */
  select?(cell: Cell): void;
}
