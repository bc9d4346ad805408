import type { Message } from '../../playback/snapshot';
import type { Sprite } from '../paint/sprites';

/** A figure on the HUD. */
export interface Counter {
  readonly label: string;
  readonly value: string;
  /** From 0 to 1, for a counter that has a gauge. */
  readonly share?: number;
}

/** What is being played, and how it stands. */
export interface Figures {
  /** Who plays, and by which rules, a phrase for each. */
  readonly heading: readonly string[];
  /** The first is the one that matters most. */
  readonly counters: readonly Counter[];
}

/** A line of the legend. */
export interface LegendEntry {
  readonly sprite: Sprite;
  readonly meaning: string;
}

/** A key worth trying. */
export interface Hint {
  readonly key: string;
  readonly effect: string;
}

/** A message, with a small line under it such as a countdown. */
export interface Bulletin extends Message {
  readonly footnote?: string;
}

/** What is said of one of several boards: its name and fill above it, and its news below. */
export interface Nameplate {
  readonly name: string;
  /** The name without the start that it shares with another, for where the whole does not fit. */
  readonly shortName: string;
  readonly fill: Counter;
  readonly news: Message;
  /** What is said where there is room for only a few words. */
  readonly headline: Message;
}

/** Everything that the HUD says, as the scene in view gives it. What is empty takes no room. */
export interface Dashboard {
  /** What the game is about, for a newcomer. */
  readonly pitch: string;
  readonly figures: Figures;
  readonly message: Bulletin;
  /** A message about as long as any that may take its place, for which room is kept. */
  readonly longestMessage: Bulletin;
  /** Whether the message matters more than the size of the boards. */
  readonly isMessageNeeded: boolean;
  readonly hints: readonly Hint[];
  readonly sideBySide?: SideBySide;
}

/** What the HUD says of several boards. */
export interface SideBySide {
  readonly nameplates: readonly Nameplate[];
  /** News about as long as any that a board may have. */
  readonly longestNews: Message;
  /** The followed snake's reason, which becomes the message if the boards have only headlines. */
  readonly reason?: Message;
}
