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

/** The fouls of a trace or a log, and its notes, which do not fail it. */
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

  addFoul(foul: ListedFoul): void {
    if (this.foulCount++ < MOST_FOULS_LISTED) this.fouls.push(foul);
  }

  /** `place` is a tick or a line, such as `tick 5`. */
  addNote(kind: string, place: string): void {
    const { count = 0, first = place } = this.kinds.get(kind) ?? {};
    this.kinds.set(kind, { count: count + 1, first });
  }
}
