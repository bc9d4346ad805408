import type { Region } from '../../playback/snapshot';
import type { Block } from './block';

/** A panel that is too small for its blocks shrinks them this far before it leaves one out. */
const MOST_SHRINKING = 0.82;

/** An area less its margins. */
export function inset({ x, y, width, height }: Region, across: number, down: number): Region {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

/** Hangs blocks from the top of an area and stands others on its floor, leaving out `spare` ones if it must. */
export function stack(
  area: Region,
  gap: number,
  hanging: Block[],
  standing: Block[],
  spare: Block[],
): void {
  let shown = [...hanging, ...standing].filter((block) => block.setVisible(true).extent > 0);
  const height = (): number => shown.reduce((sum, { extent }) => sum + extent + gap, -gap);
  for (const block of spare) {
    if (height() * MOST_SHRINKING > area.height) {
      shown = shown.filter((other) => other !== block.setVisible(false));
    }
  }
  const scale = Math.min(1, area.height / Math.max(1, height()));
  const slack = area.height - height() * scale;
  let y = area.y;
  for (const block of shown) {
    block
      .setScale(scale)
      .setPosition(Math.round(area.x), Math.round(y + (standing.includes(block) ? slack : 0)));
    y += (block.extent + gap) * scale;
  }
}
