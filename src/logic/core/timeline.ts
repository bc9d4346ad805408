/** Says whether the time granted for some work is used up. The logic itself reads no clock. */
export type Budget = () => boolean;

/** For callers that can wait. */
export const UNLIMITED: Budget = () => false;

/** A deterministic game that a {@link Timeline} can play and rewind. */
export interface Simulation<Self> {
  /** Ticks played to their end. */
  readonly tick: number;
  readonly isOver: boolean;
  /** Whether {@link advance} left a tick half played. */
  readonly isMidTick: boolean;
  /** Plays a tick. Returns false if the budget ran out first; the next call carries on. */
  advance(spent: Budget): boolean;
  /** Saves the game between two ticks. */
  checkpoint(): Checkpoint<Self>;
}

/** A saved game, which can be restored any number of times. */
export interface Checkpoint<Game> {
  readonly tick: number;
  /** Roughly the memory that it keeps alive. */
  readonly bytes: number;
  /** Makes a new game that stands where this one was saved. */
  restore(): Game;
}

/** History keeps at most this many checkpoints, in at most this many bytes. */
export const HISTORY_CAP = { checkpoints: 128, bytes: 16 * 2 ** 20 };

/** The start and two more are kept whatever they weigh, or a step back would replay everything. */
const FEWEST_CHECKPOINTS = 3;

/**
 * Moves a game to any tick by restoring a checkpoint and playing on from there. Checkpoints thin
 * out with their distance from the present, so memory is bounded and a short rewind stays short.
 */
export class Timeline<Game extends Simulation<Game>> {
  private furthestTick = 0;
  private readonly checkpoints: Checkpoint<Game>[];

  /**
   * @param current A game at tick 0.
   * @param spacing Ticks between checkpoints, before thinning.
   * @param onNewTick Sees every tick once, in order, when it is first played.
   */
  constructor(
    private current: Game,
    private readonly spacing: number,
    private readonly onNewTick?: (game: Game) => void,
  ) {
    this.checkpoints = [current.checkpoint()];
  }

  /** The game at the present tick. A seek may replace it with another object. */
  get game(): Game {
    return this.current;
  }

  /** The furthest tick played so far. */
  get furthest(): number {
    return this.furthestTick;
  }

  /** The memory that history holds. */
  get bytes(): number {
    return this.checkpoints.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /**
   * Works toward `target`, or the ending if that comes first, and returns whether it has arrived.
   * The last tick is always really played, so the game holds the events and plans that led to it.
   */
  seek(target: number, spent: Budget = UNLIMITED): boolean {
    this.restoreBefore(target);
    while (this.current.tick < target && !this.current.isOver) {
      if (!this.current.advance(spent)) return false;
      this.record();
      if (spent()) return this.current.tick === target || this.current.isOver;
    }
    return true;
  }

  /** A copy of the game, apart from the timeline, from as shortly before a tick as history has. */
  copyBefore(tick: number): Game {
    return this.checkpointBefore(tick).restore();
  }

  private restoreBefore(target: number): void {
    const { tick, isMidTick } = this.current;
    const overshot = isMidTick ? tick >= target : tick > target;
    if (!overshot && target - tick <= this.spacing) return;
    const checkpoint = this.checkpointBefore(target);
    if (overshot || checkpoint.tick > tick) this.current = checkpoint.restore();
  }

  private checkpointBefore(target: number): Checkpoint<Game> {
    return this.checkpoints.findLast(({ tick }) => tick < target) ?? this.checkpoints[0];
  }

  private record(): void {
    const { tick, isOver } = this.current;
    if (tick > this.furthestTick) {
      this.furthestTick = tick;
      this.onNewTick?.(this.current);
    }
    if (isOver || tick % this.spacing !== 0) return;
    const before = this.checkpoints.findLastIndex((checkpoint) => checkpoint.tick <= tick);
    if (this.checkpoints[before].tick === tick) return;
    this.checkpoints.splice(before + 1, 0, this.current.checkpoint());
    while (this.isOverCap()) this.checkpoints.splice(this.leastUseful(), 1);
  }

  private isOverCap(): boolean {
    const count = this.checkpoints.length;
    if (count <= FEWEST_CHECKPOINTS) return false;
    return count > HISTORY_CAP.checkpoints || this.bytes > HISTORY_CAP.bytes;
  }

  /** The inner checkpoint whose loss leaves the smallest gap for its distance from the present. */
  private leastUseful(): number {
    const { checkpoints, current } = this;
    const worth = (index: number): number =>
      (checkpoints[index + 1].tick - checkpoints[index - 1].tick) /
      Math.sqrt(1 + Math.abs(checkpoints[index].tick - current.tick));
    let least = 1;
    for (let index = 2; index < checkpoints.length - 1; index++) {
      if (worth(index) < worth(least)) least = index;
    }
    return least;
  }
}
