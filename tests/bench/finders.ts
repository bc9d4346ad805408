import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import PF from 'pathfinding';
import { PathFinder } from '../../src/logic/ai/path-finder';
import { Grid, type Point, type Size } from '../../src/logic/core/grid';

/** A search on a board that the finder has not seen before. */
export interface Query {
  /** Row by row, 1 for a cell that may not be entered. */
  readonly blocked: Uint8Array;
  readonly start: Point;
  readonly goal: Point;
}

/** Answers with the moves of a shortest route, or {@link NO_ROUTE}. */
export type Finder = (query: Query) => number;

/**
 * Every side is treated alike. What depends only on the board's size is built once, off the clock.
 * Taking in a query's obstacles is on the clock, by the cheapest way that the library allows.
 */
type Adapter = (size: Size) => Finder;

const NO_ROUTE = -1;

/** Like `ngraph.path`, it asks a callback, so a new board is only a new array to look into. */
export const ours: Adapter = ({ width, height }) => {
  const grid = new Grid({ width, height });
  const finder = new PathFinder(grid);
  const indexOf = new Int32Array(grid.span).fill(-1);
  for (let index = 0; index < grid.area; index++) {
    indexOf[grid.cellAt(index % width, Math.floor(index / width))] = index;
  }
  let walls: Uint8Array;
  const passable = (cell: number) => indexOf[cell] >= 0 && walls[indexOf[cell]] === 0;
  return ({ blocked, start, goal }) => {
    walls = blocked;
    return finder.find(grid.cellAt(...start), grid.cellAt(...goal), passable)?.length ?? NO_ROUTE;
  };
};

/** Its manual says to clone the grid for each search. Wiping the nodes in place is kinder to it. */
export const pathfinding: Adapter = ({ width, height }) => {
  const grid = new PF.Grid(width, height);
  const finder = new PF.AStarFinder();
  const unsearched = { g: 0, h: 0, f: 0, opened: false, closed: false, parent: null };
  const nodes = Array.from({ length: width * height }, (_, index) =>
    Object.assign(grid.getNodeAt(index % width, Math.floor(index / width)), unsearched),
  );
  return ({ blocked, start, goal }) => {
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index];
      node.walkable = blocked[index] === 0;
      node.opened = node.closed = false;
      node.parent = null;
      node.h = 0;
    }
    return finder.findPath(...start, ...goal, grid).length - 1;
  };
};

/** By `nba`, its default search: its `aStar` answers an unreachable goal with a one-node path. */
export const ngraph: Adapter = ({ width, height }) => {
  const graph = createGraph<{ x: number; y: number; index: number }>();
  for (let index = 0; index < width * height; index++) {
    const [x, y] = [index % width, Math.floor(index / width)];
    graph.addNode(index, { x, y, index });
    if (x > 0) graph.addLink(index - 1, index);
    if (y > 0) graph.addLink(index - width, index);
  }
  let walls: Uint8Array;
  const finder = ngraphPath.nba(graph, {
    heuristic: ({ data: a }, { data: b }) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y),
    blocked: (from, to) => walls[from.data.index] === 1 || walls[to.data.index] === 1,
  });
  return ({ blocked, start, goal }) => {
    walls = blocked;
    return finder.find(start[1] * width + start[0], goal[1] * width + goal[0]).length - 1;
  };
};

/** Throws unless every finder gives every query the same length. */
export function crossCheck(finders: Finder[], queries: Query[]): void {
  for (const query of queries) {
    const lengths = finders.map((find) => find(query));
    if (new Set(lengths).size === 1) continue;
    throw new Error(
      `From ${query.start} to ${query.goal} the lengths differ: ${lengths.join(', ')}.`,
    );
  }
}
