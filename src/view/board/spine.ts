import { type Grid, NO_CELL } from '../../logic/core/grid';
import type { SnakeState } from '../../playback/snapshot';
import { heading, type Spot, spotOf } from '../paint/geometry';

/** The line down the middle of a snake that is part of the way into its cells, curved at corners. */
export class Spine {
  /** From the head to the tail, in cells. */
  readonly length: number;
  /** How far the head is from the middle of its cell. */
  private readonly lag: number;
  private readonly slides: boolean;

  /** `slide` runs from 0, where the snake lay before its move, to 1. */
  constructor(
    private readonly grid: Grid,
    private readonly snake: Pick<SnakeState, 'cells' | 'trailing'>,
    slide: number,
  ) {
    const { cells, trailing } = snake;
    this.lag = trailing === NO_CELL ? 0 : 1 - slide;
    this.slides = trailing !== NO_CELL && trailing !== cells[cells.length - 1];
    this.length = cells.length - 1 - (this.slides ? 0 : this.lag);
  }

  /** Which way the head points. It swings into a turn early in the slide. */
  get facing(): number {
    const { grid, snake, length } = this;
    const neck = snake.cells.at(1) ?? snake.trailing;
    if (neck === NO_CELL) return 0;
    if (length < 1) return heading(spotOf(grid, neck), spotOf(grid, snake.cells[0]));
    return heading(this.at(0.45), this.at(0));
  }

  /** The spot that is so many cells behind the head. */
  at(distance: number): Spot {
    const { grid, lag, slides } = this;
    const { cells, trailing } = this.snake;
    const along = distance + lag;
    const index = Math.min(Math.round(along), slides ? cells.length : cells.length - 1);
    const cell = index < cells.length ? cells[index] : trailing;
    const ahead = index > 0 ? cells[index - 1] : cell;
    const behind = index + 1 < cells.length ? cells[index + 1] : slides ? trailing : cell;

    // Both ends rest in the middles of cells, so the corners next to them round only as they pass.
    const isInside = index > 0 && index < cells.length;
    const byHead = index === 1 ? 2 * (1 - lag) : 1;
    const byTail = index === cells.length - 1 ? 2 * lag * Number(slides) : 1;
    const round = isInside ? Math.min(1, byHead, byTail) : 0;
    const pullAhead = pull(index - along, round);
    const pullBehind = pull(along - index, round);
    const { x, y } = spotOf(grid, cell);
    return {
      x: x + pullAhead * across(ahead - cell) + pullBehind * across(behind - cell),
      y: y + pullAhead * down(ahead - cell) + pullBehind * down(behind - cell),
    };
  }
}

/** The weight of a neighbour for a spot so far `toward` it: linear at a sharp corner, and quadratic at a round one. */
const pull = (toward: number, round: number): number =>
  (round * (0.5 + toward) * (0.5 + toward)) / 2 + (1 - round) * Math.max(0, toward);
const across = (offset: number): number => (offset === 1 || offset === -1 ? offset : 0);
const down = (offset: number): number => (offset > 1 ? 1 : offset < -1 ? -1 : 0);
