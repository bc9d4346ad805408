import type { Message } from '../../playback/snapshot';
import type { Sprite } from '../paint/sprites';

/** A figure on the HUD. */
export interface Counter {
  readonly label: string;
  readonly value: string;
  /** From 0 to 1, for a counter that has a gauge. */
  readonly share?: number;
}

/** A line of the legend. */
export type LegendEntry = readonly [sprite: Sprite, meaning: string];

/** A key worth trying. */
export type Hint = readonly [key: string, effect: string];

/** What is said of one of several boards: its name and fill above it, and a message below. */
export interface Nameplate {
  readonly name: string;
  readonly fill: Counter;
  readonly message: Message;
}

/** Everything that the HUD says, as the scene in view gives it. What is empty takes no room. */
export interface Dashboard {
  /** What the game is about, for a newcomer. */
  readonly pitch: string;
  /** The first is the one that matters most. */
  readonly counters: readonly Counter[];
  readonly message: Message | undefined;
  /** A small line under the message, such as a countdown. */
  readonly footnote?: string;
  readonly legend: readonly LegendEntry[];
  readonly hints: readonly Hint[];
  readonly nameplates?: readonly Nameplate[];
}
