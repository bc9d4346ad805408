import type { Cell } from '../logic/core/grid';
import type { Snapshot } from '../playback/snapshot';
import { BODY_BLUES, PALETTE, SLEEPING_BLUES } from './palette';
import { texel } from './texels';

const AWAKE = BODY_BLUES.map(([, blue]) => texel(blue));
const ASLEEP = SLEEPING_BLUES.map((blue) => texel(blue));
const HEADS = {
  awake: texel(PALETTE.head),
  stuck: texel(PALETTE.stuckHead),
  asleep: texel(PALETTE.sleepingHead),
};

/** Paints a board that is too fine for sprites: the snakes and, beneath them, the crowd's marks. */
export function paintFarBoard(texels: Uint32Array, { figures, marks }: Snapshot): void {
  const fill = (cells: readonly Cell[] = [], colour: number): void => {
    for (let index = 0; index < cells.length; index++) texels[cells[index]] = colour;
  };
  fill(marks.explored, texel(PALETTE.explored, 0.6));
  const route = texel(PALETTE.route, 0.12);
  for (const path of marks.otherPaths ?? []) fill(path, route);
  fill(marks.lanes, texel(PALETTE.lane, 0.3));
  fill(marks.reserved, texel(PALETTE.tailRoute, 0.25));
  for (const { id, cells, mood } of figures) {
    fill(cells, (mood === 'asleep' ? ASLEEP : AWAKE)[id % AWAKE.length]);
    texels[cells[0]] = HEADS[mood];
  }
}
