import type { Point } from '../core/grid';
import { counted } from '../core/numbers';

/** Later fouls are only counted. */
const MOST_FOULS_LISTED = 1000;

/** A foul as it is listed. Its cell may lie off the board, and its message begins with its tick. */
export interface ListedFoul {
  readonly tick: number;
  readonly cell?: Point;
  readonly message: string;
}

/** Collects the fouls of a trace or a log, and the notes on habits that break no rule. */
export class Findings {
  /** The first 1,000, in order of their ticks. */
  readonly fouls: ListedFoul[] = [];
  foulCount = 0;
  private readonly kinds = new Map<string, { count: number; first: string }>();

  /** One sentence for each kind, with its count and its first place. */
  get notes(): string[] {
    return [...this.kinds].map(
      ([kind, { count, first }]) => `${kind} (${counted(count, 'time')}, first in ${first}).`,
    );
  }

  /** Counts a foul, and lists it under its tick, which may lie before that of the last one. */
  addFoul(foul: ListedFoul): void {
    this.foulCount++;
    const index = this.fouls.findLastIndex(({ tick }) => tick <= foul.tick) + 1;
    this.fouls.splice(index, 0, foul);
    if (this.fouls.length > MOST_FOULS_LISTED) this.fouls.pop();
  }

  /** Adds a sentence to the message of the first foul, if there is one. */
  explainFirstFoul(sentence: string): void {
    const first = this.fouls.at(0);
    if (first) this.fouls[0] = { ...first, message: `${first.message} ${sentence}` };
  }

  /** Counts a note of some kind. `place` is a tick or a line, such as `tick 5`. */
  addNote(kind: string, place: string): void {
    const { count = 0, first = place } = this.kinds.get(kind) ?? {};
    this.kinds.set(kind, { count: count + 1, first });
  }
}
