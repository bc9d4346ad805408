import type { SearchObserver } from '../../logic/ai/path-finder';
import type { Cell } from '../../logic/core/grid';
import type { SearchNode, SearchState } from '../snapshot';

/** A cell as the search reached it, after so many expansions. */
interface Opening extends SearchNode {
  readonly parent: Opening | undefined;
  readonly afterExpansions: number;
}

/** Watches a real search, and can then show it as it stood after any expansion. */
export class SearchRecord implements SearchObserver {
  readonly expansions: Opening[] = [];
  private readonly openings: Opening[] = [];
  private readonly best = new Map<Cell, Opening>();

  constructor(
    private readonly isBlind: boolean,
    readonly started?: SearchObserver['started'],
  ) {}

  /** Notes that the search has reached a cell. */
  opened(cell: Cell, g: number, h: number): void {
    const { expansions } = this;
    const node = { cell, g, h, parent: expansions.at(-1), afterExpansions: expansions.length };
    this.best.set(cell, node);
    this.openings.push(node);
  }

  /** Notes that the search has expanded a cell. */
  expanded(cell: Cell): void {
    this.expansions.push(this.best.get(cell) as Opening);
  }

  /** The open and closed sets once `count` cells had been expanded. */
  after(count: number): SearchState {
    const closed = this.expansions.slice(0, count);
    const opened = this.openings.filter(({ afterExpansions }) => afterExpansions <= count);
    const open = new Map(opened.map((node) => [node.cell, node]));
    for (const { cell } of closed) open.delete(cell);
    const way: Cell[] = [];
    for (let node = closed.at(-1); node; node = node.parent) way.unshift(node.cell);
    return { open: [...open.values()], closed, way, isBlind: this.isBlind };
  }
}
