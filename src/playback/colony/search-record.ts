import type { SearchObserver } from '../../logic/ai/path-finder';
import type { Cell } from '../../logic/core/grid';
import type { SearchNode, SearchState } from '../snapshot';

interface Reached extends SearchNode {
  readonly parent?: Reached;
}

/** Watches a real search, and can then show it as it stood after any expansion. */
export class SearchRecord implements SearchObserver {
  private readonly openings: { node: Reached; afterExpansions: number }[] = [];
  private readonly expansions: Reached[] = [];
  private readonly best = new Map<Cell, Reached>();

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
    const way: Cell[] = [];
    for (let node = closed.at(-1); node; node = node.parent) way.unshift(node.cell);
    const bare = ({ cell, g, h }: SearchNode): SearchNode => ({ cell, g, h });
    return { open: [...open.values()].map(bare), closed: closed.map(bare), way };
  }
}
