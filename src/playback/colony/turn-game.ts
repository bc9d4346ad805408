import type { SearchObserver } from '../../logic/ai/path-finder';
import type { ColonyGame } from '../../logic/colony/game';
import type { Budget, Checkpoint } from '../../logic/core/timeline';
import type { Game, TickReport, TurnName } from './game';
import { moodOf, stateOf } from './state-of';
import { fillOf, type TickState } from './tick-state';

/** Gives the page each tick of a game that is played under the rules, by an AI or from a trace. */
export class TurnGame implements Game {
  constructor(private readonly game: ColonyGame) {}

  /** The ticks that have been played to their end. */
  get tick(): number {
    return this.game.tick;
  }

  /** Whether it has ended, or a foul has stopped it. */
  get isOver(): boolean {
    return this.game.isOver;
  }

  /** Whether a tick is half played. */
  get isMidTick(): boolean {
    return this.game.isMidTick;
  }

  /** How much of that tick has been played, from 0 to 1. */
  get progress(): number {
    return this.game.progress;
  }

  /** Plays a tick, and returns false if the budget ran out first. */
  advance(spent: Budget): boolean {
    return this.game.advance(spent);
  }

  /** Saves the game between two ticks. */
  checkpoint(): Checkpoint<Game> {
    const { tick, bytes, restore } = this.game.checkpoint();
    return { tick, bytes, restore: () => new TurnGame(restore()) };
  }

  /** A copy of the board as the last tick left it. */
  state(): TickState {
    return stateOf(this.game);
  }

  /** The last tick in brief. */
  report(): TickReport {
    const { turns, world } = this.game;
    const happenings = { division: false, refusal: false, nesting: false, 'sure win': false };
    let stuck = 0;
    let eater: number | undefined;
    turns.forEach((turn, id) => {
      const { kind } = turn.plan.reason;
      const { type } = turn.event;
      if (moodOf(turn) === 'stuck') stuck++;
      if (type === 'ate' || type === 'divided') eater = id;
      if (type === 'divided') happenings.division = true;
      if (kind === 'refused') happenings.refusal = true;
      if (kind === 'asleep') happenings.nesting = true;
      if (kind === 'sure win') happenings['sure win'] = true;
    });
    return {
      fill: fillOf(world.board),
      stuck: (100 * stuck) / world.snakes.length,
      happenings: { ...happenings, stuck: stuck > 0 },
      meal: eater === undefined ? undefined : world.snakes[eater].head,
    };
  }

  /** Plays on to a snake's turn, and has `observer` watch its search. */
  watchTurn(turn: TurnName, observer: SearchObserver, spent: Budget): TickState | undefined {
    if (!this.game.advanceToTurn(turn.tick, turn.id, spent)) return undefined;
    this.game.planNextTurn(observer);
    return stateOf(this.game, []);
  }
}
