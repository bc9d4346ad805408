import { type Cell, type Grid, NO_CELL } from '../../logic/core/grid';
import type { SnakeState } from '../../playback/snapshot';
import { heading, type Spot, spotOf } from '../paint/geometry';

/**
 * The curve down the middle of a moving snake, along which its body is drawn. It is rounded at the
 * corners.
 */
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
    const along = distance + this.lag;
    const index = Math.min(Math.round(along), this.lastIndex);
    const cell = this.cellAt(index);
    const ahead = this.cellAt(Math.max(0, index - 1)) - cell;
    const behind = this.cellAt(Math.min(this.lastIndex, index + 1)) - cell;

    const roundness = this.roundnessAt(index);
    const pullAhead = pull(index - along, roundness);
    const pullBehind = pull(along - index, roundness);
    const { x, y } = spotOf(this.grid, cell);
    return {
      x: x + pullAhead * across(ahead) + pullBehind * across(behind),
      y: y + pullAhead * down(ahead) + pullBehind * down(behind),
    };
  }

  /** The cell that a sliding tail is leaving counts as one more of the body. */
  private get lastIndex(): number {
    const { length } = this.snake.cells;
    return this.slides ? length : length - 1;
  }

  private cellAt(index: number): Cell {
    const { cells, trailing } = this.snake;
    return index < cells.length ? cells[index] : trailing;
  }

  /**
   * Both ends rest in the middles of cells, so the corners next to them round only as
   * they pass.
   */
  private roundnessAt(index: number): number {
    const { lag, slides } = this;
    const tail = this.snake.cells.length - 1;
    if (index === 0 || index > tail) return 0;
    if (index === tail && !slides) return 0;
    const byHead = index === 1 ? 2 * (1 - lag) : 1;
    const byTail = index === tail ? 2 * lag : 1;
    return Math.min(1, byHead, byTail);
  }
}

/**
 * The weight of a neighbour for a spot so far toward it: linear at a sharp corner, and quadratic at
 * a round one.
 */
function pull(toward: number, roundness: number): number {
  const curved = ((0.5 + toward) * (0.5 + toward)) / 2;
  return roundness * curved + (1 - roundness) * Math.max(0, toward);
}

/** The columns between two neighbouring cells, from the difference of their numbers. */
function across(offset: number): number {
  return Math.abs(offset) === 1 ? offset : 0;
}

/** The rows between them. */
function down(offset: number): number {
  return Math.abs(offset) > 1 ? Math.sign(offset) : 0;
}
