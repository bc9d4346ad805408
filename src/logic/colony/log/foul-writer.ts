import type { Findings } from '../findings';
import { type Packed, unpack } from './state';

/** A broken rule, before it is known whether it is news. */
export interface Fault {
  /** The same for as long as the fault lasts, such as `length 3` for the length of snake 3. */
  readonly key: string;
  readonly point: Packed;
  /** What happened, as a clause. */
  readonly deed: string;
  /** The ids of the snakes that took part. */
  readonly snakes?: readonly number[];
  /** When it happened, if that is before the tick in which it is proved. */
  readonly tick?: number;
}

/**
 * Writes down the fouls and notes of a log, so that one bug gets one foul. A fault that lasts
 * counts once. Of all that a snake does wrong in a tick, only the first counts.
 */
export class FoulWriter {
  private tick = 0;
  private keys = new Set<string>();
  private keysOfLastTick = new Set<string>();
  private readonly blamedSnakes = new Set<number>();

  constructor(private readonly findings: Findings) {}

  /** Turns to the next tick. */
  begin(tick: number): void {
    this.tick = tick;
    this.keysOfLastTick = this.keys;
    this.keys = new Set();
    this.blamedSnakes.clear();
  }

  /** Records a foul, unless it only repeats or follows from another. */
  foul({ key, point, deed, snakes = [], tick = this.tick }: Fault): void {
    const isLasting = this.keys.has(key) || this.keysOfLastTick.has(key);
    this.keys.add(key);
    if (isLasting) return;
    if (tick === this.tick) {
      const isConsequence = snakes.some((id) => this.blamedSnakes.has(id));
      for (const id of snakes) this.blamedSnakes.add(id);
      if (isConsequence) return;
    }
    const cell = unpack(point);
    this.findings.addFoul({ tick, cell, message: `Tick ${tick}, cell ${cell}: ${deed}.` });
  }

  /** Records a habit that the assignment leaves open. */
  note(kind: string): void {
    this.findings.addNote(kind, `tick ${this.tick}`);
  }
}
