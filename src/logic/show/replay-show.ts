import { type Cell, type Direction, NO_CELL } from '../core/grid';
import { type Frame, Playback } from '../playback';
import { describeEnding, describeSum, printBoard, tailRuleNotice } from '../puzzle/describe';
import type { PuzzleGame } from '../puzzle/load';
import { type Outcome, outcomeOf } from '../puzzle/outcome';
import { Replay } from '../puzzle/replay';
import { HISTORY_CAP, Timeline } from '../core/timeline';
import { Camera } from './camera';
import { grouped } from '../core/numbers';
import type { Figure, Picture } from './picture';
import type { Counter, Show, Verdict } from './show';

/** More of the moves to come would tangle into a scribble. */
const MOVES_SHOWN_AHEAD = 24;
const CLOSEST_SPACING = 64;

/** A recorded puzzle game on show. Its outcome is known before the first move is drawn. */
export class ReplayShow implements Show {
  readonly words = { tick: 'move', milestone: 'meal' };
  readonly game: PuzzleGame;
  readonly outcome: Outcome;
  /** Set if the other tail rule gives another score. */
  readonly tailNotice: string | undefined;
  readonly playback: Playback<Replay>;
  readonly camera: Camera;
  private readonly timeline: Timeline<Replay>;
  private shown: { picture: Picture; score: number };

  constructor(game: PuzzleGame) {
    this.game = game;
    this.outcome = outcomeOf(game);
    this.tailNotice = tailRuleNotice(game, this.outcome);
    const { lastMove } = this.outcome;
    const spacing = Math.max(CLOSEST_SPACING, Math.ceil(lastMove / HISTORY_CAP.checkpoints));
    this.timeline = new Timeline(new Replay(game), spacing);
    this.playback = new Playback(this.timeline, lastMove);
    this.camera = new Camera(game.size);
    this.shown = { picture: this.pictureOf(this.timeline.game), score: 0 };
  }

  get picture(): Picture {
    return this.shown.picture;
  }

  /** There is only one snake, so the camera may always track it. */
  get followed(): Figure | undefined {
    return this.camera.tracks ? this.picture.figures[0] : undefined;
  }

  get counters(): Counter[] {
    const { picture, score } = this.shown;
    const share = picture.tick / Math.max(1, this.outcome.lastMove);
    return [
      { label: 'Move', value: grouped(picture.tick), share },
      { label: 'Score', value: String(score) },
      { label: 'Length', value: grouped(picture.figures[0].cells.length) },
    ];
  }

  get summary(): string {
    const { grid, tick, figures, food } = this.picture;
    const { cells } = figures[0];
    return (
      `Replay at move ${tick}: score ${this.shown.score}, length ${cells.length}, ` +
      `head at ${grid.pointOf(cells[0]).join(',')} on a ${grid.width} by ${grid.height} board.` +
      (food === NO_CELL ? '' : ` The fruit is at ${grid.pointOf(food).join(',')}.`)
    );
  }

  get verdict(): Verdict | undefined {
    if (!this.playback.isOver) return undefined;
    const { outcome } = this;
    const isTriumph = outcome.ending === 'finished';
    return { title: describeSum(outcome), detail: describeEnding(outcome), isTriumph };
  }

  /** The board in the puzzle's own `S`, `F` and `.` form. */
  printBoard(): string {
    return printBoard(this.timeline.game);
  }

  update(frame: Frame, speed: number): void {
    const replay = this.playback.update(frame, speed);
    if (replay) this.shown = { picture: this.pictureOf(replay), score: replay.score };
    if (this.playback.isOver) this.playback.paused = true;
  }

  jump(direction: 1 | -1): void {
    const { meals, lastMove } = this.outcome;
    const from = this.playback.destination;
    this.playback.goTo(
      direction > 0
        ? (meals.find((move) => move > from) ?? lastMove)
        : (meals.findLast((move) => move < from) ?? 0),
    );
  }

  private pictureOf(replay: Replay): Picture {
    const { snake, lastEvent: event, board, tick, fruit } = replay;
    const grew = event?.type === 'ate';
    const crash = event?.type === 'crashed' ? event.cell : undefined;
    const trailing = event?.type === 'moved' ? event.vacated : grew ? snake.tail : NO_CELL;
    const figure = { id: snake.id, cells: snake.cells(), trailing, isStuck: crash !== undefined };
    return {
      grid: board.grid,
      tick,
      figures: [figure],
      lead: figure,
      food: fruit,
      highlights: grew ? [{ type: 'ate', cell: snake.head }] : [],
      upcoming: this.upcomingCells(replay),
      crash,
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
