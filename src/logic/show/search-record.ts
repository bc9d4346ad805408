import type { SearchObserver } from '../ai/path-finder';
import type { Cell } from '../core/grid';

/** A cell that A* has reached: `g` moves from the head, and an estimated `h` from the goal. */
export interface SearchNode {
  readonly cell: Cell;
  readonly g: number;
  readonly h: number;
  readonly parent?: SearchNode;
}

/** A search after some of its expansions. */
export interface SearchState {
  /** Reached and waiting. */
  readonly open: readonly SearchNode[];
  /** Expanded, in order. */
  readonly closed: readonly SearchNode[];
}

/** Watches a real search, and can then show it as it stood after any expansion. */
export class SearchRecord implements SearchObserver {
  private readonly openings: { node: SearchNode; afterExpansions: number }[] = [];
  private readonly expansions: SearchNode[] = [];
  private readonly best = new Map<Cell, SearchNode>();

  /** The number of expansions. */
  get length(): number {
    return this.expansions.length;
  }

  opened(cell: Cell, g: number, h: number): void {
    const node = { cell, g, h, parent: this.expansions.at(-1) };
    this.best.set(cell, node);
    this.openings.push({ node, afterExpansions: this.length });
  }

  expanded(cell: Cell, g: number, h: number): void {
    this.expansions.push({ cell, g, h, parent: this.best.get(cell)?.parent });
  }

  /** The open and closed sets once `count` cells had been expanded. */
  after(count: number): SearchState {
    const closed = this.expansions.slice(0, count);
    const open = new Map<Cell, SearchNode>();
    for (const { node, afterExpansions } of this.openings) {
      if (afterExpansions <= count) open.set(node.cell, node);
    }
    for (const { cell } of closed) open.delete(cell);
    return { open: [...open.values()], closed };
  }
}

/** The best way found to a node, from the node back to the start. */
export function wayBack(node: SearchNode): Cell[] {
  const cells: Cell[] = [];
  for (let at: SearchNode | undefined = node; at; at = at.parent) cells.push(at.cell);
  return cells;
}
