import type { Cell } from '../../logic/core/grid';
import type { PlannedPath } from '../../playback/snapshot';

/** One part of a drawn plan: a step of its line, its arrowhead, or a cell of its room. */
export interface Piece {
  readonly kind: 'step' | 'tip' | 'short tip' | 'room';
  readonly snake: number;
  readonly role: PlannedPath['role'];
  readonly from: Cell;
  /** For a room it is the same cell as `from`. */
  readonly to: Cell;
  /** How far it has faded in, from 0 to 1. */
  strength: number;
}

/** A piece fades in quickly, so that a short plan is still seen, and out more slowly. */
const FADE_MS = { in: 60, out: 150 };

/**
 * Fades the parts of planned paths in and out, so that they do not flicker. Plans are made afresh
 * in every tick. What a new plan shares with the old one stays, and the rest fades.
 */
export class PlanPieces {
  private planned = new Map<string, Piece>();
  private dropped = new Map<string, Piece>();
  /** Whether any piece is still fading in or out. */
  isFading = false;

  /** Every piece, those of the present plans last. */
  get all(): Piece[] {
    return [...this.dropped.values(), ...this.planned.values()];
  }

  /** Takes the plans of a new tick. */
  take(plans: readonly PlannedPath[]): void {
    const earlier = new Map([...this.dropped, ...this.planned]);
    this.planned = new Map();
    for (const piece of plans.flatMap(piecesOf)) {
      const key = `${piece.snake} ${piece.kind} ${piece.from} ${piece.to}`;
      piece.strength = earlier.get(key)?.strength ?? 0;
      earlier.delete(key);
      this.planned.set(key, piece);
    }
    this.dropped = earlier;
    this.isFading = true;
  }

  /** Forgets every piece. */
  clear(): void {
    this.planned.clear();
    this.dropped.clear();
    this.isFading = false;
  }

  /** Lets so many milliseconds pass. `Infinity` ends every fade at once. */
  fade(ms: number): void {
    this.isFading = false;
    for (const piece of this.planned.values()) {
      piece.strength = Math.min(1, piece.strength + ms / FADE_MS.in);
      if (piece.strength < 1) this.isFading = true;
    }
    for (const [key, piece] of this.dropped) {
      piece.strength -= ms / FADE_MS.out;
      if (piece.strength > 0) this.isFading = true;
      else this.dropped.delete(key);
    }
  }
}

/** The pieces of one plan, at full strength. Its last step is its arrowhead. */
export function piecesOf({
  snake,
  role,
  neck,
  cells,
  stopsShort,
  room = [],
}: PlannedPath): Piece[] {
  const pieces: Piece[] = [];
  const tip = stopsShort ? 'short tip' : 'tip';
  for (const cell of room) {
    pieces.push({ kind: 'room', snake, role, from: cell, to: cell, strength: 1 });
  }
  if (cells.length > 1) {
    pieces.push({ kind: 'step', snake, role, from: neck, to: cells[0], strength: 1 });
  }
  for (let step = 1; step < cells.length; step++) {
    const kind = step === cells.length - 1 ? tip : 'step';
    pieces.push({ kind, snake, role, from: cells[step - 1], to: cells[step], strength: 1 });
  }
  return pieces;
}
