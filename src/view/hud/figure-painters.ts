import { clamp } from '../../logic/core/numbers';
import { widthOf, writeFigure } from '../paint/figures';
import { beyond, type Spot } from '../paint/geometry';
import { pill } from '../paint/lines';
import { PALETTE } from '../paint/palette';
import { PENS } from '../paint/sprites';
import type { Block } from './block';
import type { Counter, Figures, Nameplate } from './dashboard';
import type { Space } from './painters';

/** The heights of a counter's digits and of its gauge, in rem. */
const LARGE = { digits: 3.6, gauge: 0.3 };
const SMALL = { digits: 1.4, gauge: 0.16 };
/** A small counter is at most this many rem wide. */
const COUNTER_WIDTH = 7.5;

/**
 * Writes who plays, and the counters. In a band they share a row. In a column the first is large,
 * and the rest stand in pairs under it.
 */
export function paintFigures(block: Block, space: Space, { heading, counters }: Figures): number {
  const { width, rem, isBand } = space;
  const lettering = { size: (isBand ? 0.8 : 0.92) * rem, colour: PALETTE.accent, wrapAt: width };
  const words = heading.join(isBand ? ' · ' : '\n');
  let y = words ? block.write(words, { x: 0, y: 0 }, lettering).height : 0;
  if (counters.length === 0) return y;
  y += (isBand ? 0.2 : 0.7) * rem;

  const perRow = isBand ? counters.length : 2;
  const spacing = Math.min(width / perRow, COUNTER_WIDTH * rem);
  if (!isBand) {
    const box = { x: 0, y, width: 2 * spacing - rem };
    y += paintCounter(block, box, counters[0], rem, LARGE) + 0.5 * rem;
  }
  const small = isBand ? counters : counters.slice(1);
  for (let first = 0; first < small.length; first += perRow) {
    const heights = small.slice(first, first + perRow).map((counter, column) => {
      const box = { x: column * spacing, y, width: spacing - 0.7 * rem };
      return paintCounter(block, box, counter, rem, SMALL);
    });
    y += Math.max(...heights);
  }
  return y;
}

/** Writes a board's name and its fill, over a gauge. */
export function paintNameplate(
  block: Block,
  { width, rem }: Space,
  plate: Pick<Nameplate, 'name' | 'shortName' | 'fill'>,
): number {
  const { name, shortName, fill } = plate;
  const size = clamp(width / 9.5, 0.6 * rem, 1.25 * rem);
  const fillWidth = size * widthOf(fill.value);
  const lettering = { size, colour: PALETTE.accent, isTitle: true };
  const { height } = block.writeLine([name, shortName], width - fillWidth - 0.3 * size, lettering);
  writeFigure(block.stamps, fill.value, { x: width - fillWidth / 2, y: 0.45 * height }, size);
  paintGauge(block, { x: 0, y: height + 0.1 * rem, width }, 0.14 * rem, fill.share ?? 0);
  return height + 0.2 * rem;
}

/** Writes a label, a value under it, and under that the room for a gauge. Returns the height. */
function paintCounter(
  block: Block,
  box: Spot & { width: number },
  { label, value, share }: Counter,
  rem: number,
  heights: typeof SMALL,
): number {
  block.write(label.toUpperCase(), box, { size: 0.68 * rem, colour: PALETTE.muted, isTitle: true });
  const digitsTop = box.y + 0.9 * rem;
  const digitsHeight = heights.digits * rem;
  const size = Math.min(digitsHeight, box.width / widthOf(value));
  const middle = { x: box.x + (size * widthOf(value)) / 2, y: digitsTop + digitsHeight / 2 };
  writeFigure(block.stamps, value, middle, size);

  const gaugeY = digitsTop + digitsHeight + heights.gauge * rem;
  if (share !== undefined) paintGauge(block, { ...box, y: gaugeY }, heights.gauge * rem, share);
  return gaugeY + 2 * heights.gauge * rem - box.y;
}

function paintGauge(
  block: Block,
  box: Spot & { width: number },
  height: number,
  share: number,
): void {
  const left = beyond(box, 0, height / 2);
  const length = box.width - height;
  pill(block.stamps, PENS.hull, left, length, height);
  pill(block.stamps, share === 1 ? PENS.path : PENS.accent, left, length * share, height);
}
