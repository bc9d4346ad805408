import type { Cell, Grid } from './grid';

/** A board as text: a line for each row, with the character that `markOf` gives each cell. */
export function printGrid(grid: Grid, markOf: (cell: Cell) => string): string {
  const rows: string[] = [];
  for (let y = 0; y < grid.height; y++) {
    let row = '';
    for (let x = 0; x < grid.width; x++) row += markOf(grid.cellAt(x, y));
    rows.push(row);
  }
  return rows.join('\n');
}
