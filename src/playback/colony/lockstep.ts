import type { ColonyGame } from '../../logic/colony/game';
import type { Budget, Checkpoint, Simulation } from '../../logic/core/timeline';

/** Games that play tick for tick as one, until the last of them has ended. */
export class Lockstep implements Simulation<Lockstep> {
  readonly games: readonly ColonyGame[];
  private played: number;
  /** The game whose share of the present tick is next. */
  private turn = 0;

  constructor(games: readonly ColonyGame[], tick = 0) {
    this.games = games;
    this.played = tick;
  }

  get tick(): number {
    return this.played;
  }

  get isOver(): boolean {
    return !this.isMidTick && this.games.every((game) => game.isOver);
  }

  get isMidTick(): boolean {
    return this.turn > 0 || (!this.games[0].isOver && this.games[0].isMidTick);
  }

  /** How much of the present tick has been played, from 0 to 1. */
  get progress(): number {
    return (this.turn + this.games[this.turn].progress) / this.games.length;
  }

  advance(spent: Budget): boolean {
    for (; this.turn < this.games.length; this.turn++) {
      const game = this.games[this.turn];
      if (!game.isOver && !game.advance(spent)) return false;
    }
    this.turn = 0;
    this.played++;
    return true;
  }

  checkpoint(): Checkpoint<Lockstep> {
    const { tick } = this;
    // A game that has ended never changes again, so it is its own checkpoint.
    const saved = this.games.map((game) =>
      game.isOver ? { bytes: 0, restore: () => game } : game.checkpoint(),
    );
    return {
      tick,
      bytes: saved.reduce((sum, { bytes }) => sum + bytes, 0),
      restore: () =>
        new Lockstep(
          saved.map(({ restore }) => restore()),
          tick,
        ),
    };
  }
}
