import type { SearchObserver } from '../../logic/ai/path-finder';
import type { ColonyGame } from '../../logic/colony/game';
import type { Budget, Checkpoint } from '../../logic/core/timeline';
import type { Game, TickReport, TurnName } from './game';
import { moodOf, stateOf } from './state-of';
import { fillOf, type TickState } from './tick-state';

/** A game that is played turn by turn under the rules: by an AI, or from the moves of a trace. */
export class TurnGame implements Game {
  constructor(private readonly game: ColonyGame) {}

  get tick(): number {
    return this.game.tick;
  }

  get isOver(): boolean {
    return this.game.isOver;
  }

  get isMidTick(): boolean {
    return this.game.isMidTick;
  }

  get progress(): number {
    return this.game.progress;
  }

  advance(spent: Budget): boolean {
    return this.game.advance(spent);
  }

  checkpoint(): Checkpoint<Game> {
    const { tick, bytes, restore } = this.game.checkpoint();
    return { tick, bytes, restore: () => new TurnGame(restore()) };
  }

  state(): TickState {
    return stateOf(this.game);
  }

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

  watchTurn(turn: TurnName, observer: SearchObserver, spent: Budget): TickState | undefined {
    if (!this.game.advanceToTurn(turn.tick, turn.id, spent)) return undefined;
    this.game.planNextTurn(observer);
    return stateOf(this.game, []);
  }
}
