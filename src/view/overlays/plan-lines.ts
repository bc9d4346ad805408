import type { Cell } from '../../logic/core/grid';
import type { Snapshot } from '../../playback/snapshot';
import { BoardStamps } from '../board/board-stamps';
import type { Lens } from '../camera/lens';
import { between, beyond, heading, type Spot } from '../paint/geometry';
import { GREY_PLAN_PEN, type Pen, PENS, PLAN_PENS, type Sprite, SPRITES } from '../paint/sprites';
import { type Piece, piecesOf, PlanPieces } from './plan-pieces';

/** One stroke of a plan's line. Its sizes are in cells, on a board that is near enough to read. */
interface Stroke {
  readonly pen: Pen;
  readonly tip: Sprite;
  readonly width: number;
  readonly tipSize: number;
  readonly alpha: number;
}

/** The bright middle of a route to the food. */
const CORES = {
  leading: { pen: PENS.leader, tip: SPRITES.leaderTip, width: 0.19, tipSize: 0.6, alpha: 1 },
  hunting: { pen: PENS.chaser, tip: SPRITES.chaserTip, width: 0.09, tipSize: 0.44, alpha: 1 },
} satisfies Record<string, Stroke>;

/**
 * The routes that trail the leader's lie this far to either side of it, so that all
 * can be seen.
 */
const SHIFTS = [0.26, -0.26];
/** The plans of more snakes than this are too small for a fade to be worth its cost. */
const MOST_FADED = 150;

/**
 * Draws each snake's planned path, as a line with an arrowhead. The line has the colour of its
 * body.
 */
export class PlanLines extends BoardStamps {
  private readonly pieces = new PlanPieces();
  private drawn: { snapshot: Snapshot; lens: Lens } | undefined;

  /** Whether a line is fading in or out. */
  get isMoving(): boolean {
    return this.pieces.isFading;
  }

  /** Brings the layer up to date. On a far board it has only the routes to the food. */
  show(snapshot: Snapshot, lens: Lens, how: { isFar: boolean; isAnimated: boolean }): void {
    const { pieces, drawn } = this;
    const isNew = snapshot !== drawn?.snapshot || lens !== drawn.lens;
    if (!isNew && !pieces.isFading) return;
    this.drawn = { snapshot, lens };

    const { plans = [] } = snapshot.marks;
    const shown = how.isFar ? plans.filter(({ role }) => role !== 'waiting') : plans;
    if (shown.length > MOST_FADED) {
      pieces.clear();
      return this.repaint(lens, () => this.drawAll(shown.flatMap(piecesOf), snapshot));
    }
    // The pieces of another board would lie on other cells.
    if (lens.grid !== drawn?.lens.grid) pieces.clear();
    if (isNew) pieces.take(shown);
    pieces.fade(how.isAnimated ? this.scene.game.loop.delta : Infinity);
    this.repaint(lens, () => this.drawAll(pieces.all, snapshot));
  }

  private drawAll(pieces: readonly Piece[], { followed }: Snapshot): void {
    const inView = pieces.filter(({ to }) => this.sees(to, 2));
    const isGrey = ({ snake }: Piece): boolean => followed !== undefined && snake !== followed;
    for (const piece of inView) this.drawInOwnColour(piece, isGrey(piece));
    for (const role of ['hunting', 'leading'] as const) {
      const routes = inView.filter((piece) => piece.role === role && !isGrey(piece));
      for (const piece of routes) this.drawStroke(piece, CORES[role]);
    }
  }

  /** This is all of a waiting snake's line, and the broad rim of a route to the food. */
  private drawInOwnColour(piece: Piece, isGrey: boolean): void {
    const pen = isGrey ? GREY_PLAN_PEN : PLAN_PENS[piece.snake % PLAN_PENS.length];
    if (piece.kind === 'room') {
      this.put(pen.room, this.spot(piece.to), 0.94, 0.8 * piece.strength);
    } else if (piece.role === 'waiting' || isGrey) {
      this.drawStroke(piece, { pen, tip: pen.tip, width: 0.1, tipSize: 0.44, alpha: 0.9 });
    } else {
      this.drawStroke(piece, { pen, tip: pen.rimTip, width: 0.3, tipSize: 0.74, alpha: 1 });
    }
  }

  private drawStroke(piece: Piece, { pen, tip, width, tipSize, alpha }: Stroke): void {
    const isRoute = piece.role !== 'waiting';
    // Lines keep their width on the screen where cells are small, and routes most of all.
    const scale = Math.max(1, this.lens.rem * (isRoute ? 1.1 : 0.8));
    const from = this.shifted(piece, piece.from);
    const to = this.shifted(piece, piece.to);
    const angle = heading(from, to);
    const opacity = alpha * piece.strength;
    if (isRoute) this.put(pen.joint, from, width * scale, opacity);
    if (piece.kind === 'step') {
      return this.stretch(pen.bar, between(from, to, 0.5), 1, width * scale, angle, opacity);
    }
    const length = piece.kind === 'short tip' ? 0.45 : 0.9;
    this.stretch(pen.bar, beyond(from, angle, length / 2), length, width * scale, angle, opacity);
    this.put(tip, beyond(from, angle, length), tipSize * scale, opacity, angle);
  }

  private shifted({ snake, role }: Piece, cell: Cell): Spot {
    const { x, y } = this.spot(cell);
    const shift = role === 'hunting' ? SHIFTS[snake % SHIFTS.length] : 0;
    return { x: x + shift, y: y + shift };
  }
}
