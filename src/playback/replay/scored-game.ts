import { type Cell, type Direction, NO_CELL } from '../../logic/core/grid';
import { HISTORY_CAP, Timeline } from '../../logic/core/timeline';
import { tailRuleNotice } from '../../logic/puzzle/describe';
import type { PuzzleGame } from '../../logic/puzzle/game';
import { type Outcome, outcomeOf } from '../../logic/puzzle/outcome';
import { Replay } from '../../logic/puzzle/replay';
import { Clock, type Frame } from '../clock';
import type { Snapshot } from '../snapshot';

/** More of the moves to come would tangle into a scribble. */
const MOVES_SHOWN_AHEAD = 24;
const CLOSEST_SPACING = 64;

/** One puzzle on a timeline. Its outcome is known before the first move is drawn. */
export class ScoredGame {
  readonly outcome: Outcome;
  /** Set if the other tail rule gives another score. */
  readonly tailNotice: string | undefined;
  readonly clock: Clock;
  /** The move on show, with the moves to come as its path. */
  snapshot: Snapshot;
  score = 0;
  readonly timeline: Timeline<Replay>;

  constructor(readonly game: PuzzleGame) {
    this.outcome = outcomeOf(game);
    this.tailNotice = tailRuleNotice(game, this.outcome);
    const { lastMove } = this.outcome;
    const spacing = Math.max(CLOSEST_SPACING, Math.ceil(lastMove / HISTORY_CAP.checkpoints));
    this.timeline = new Timeline(new Replay(game), spacing);
    this.clock = new Clock([this.timeline], lastMove);
    this.snapshot = this.snapshotOf(this.timeline.game);
  }

  update(frame: Frame, speed: number): void {
    this.clock.update(frame, speed, () => {
      this.snapshot = this.snapshotOf(this.timeline.game);
      this.score = this.timeline.game.score;
    });
    if (this.clock.isOver && this.clock.destination === this.clock.tick) this.clock.paused = true;
  }

  private snapshotOf(replay: Replay): Snapshot {
    const { snake, lastEvent: event, tick, fruit } = replay;
    const grew = event?.type === 'ate';
    const crash = event?.type === 'crashed' ? { from: snake.head, cell: event.cell } : undefined;
    const trailing = event?.type === 'moved' ? event.vacated : grew ? snake.tail : NO_CELL;
    const mood = crash ? 'stuck' : 'awake';
    return {
      size: this.game.size,
      tick,
      snakes: [{ id: 0, cells: snake.cells(), trailing, mood, isRipe: false }],
      food: fruit,
      highlights: grew ? [{ type: 'ate', snake: 0 }] : [],
      marks: { path: this.upcomingCells(replay), crashes: crash && [crash] },
    };
  }

  private upcomingCells({ snake, board, tick }: Replay): Cell[] {
    const end = Math.min(tick + MOVES_SHOWN_AHEAD, this.outcome.lastMove);
    const cells = [snake.head];
    for (const move of this.game.moves.slice(tick, end)) {
      cells.push(board.grid.step(cells[cells.length - 1], move as Direction));
    }
    return cells;
  }
}
