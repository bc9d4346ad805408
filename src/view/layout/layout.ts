import type { Size } from '../../logic/core/grid';
import { type Arrangement, type Brief, type Panel, type Part, tall, wide } from './arrangements';
import { type BoardShape, cellSizeIn, tilesIn } from './tiles';

// This file alone decides what the HUD leaves out: `layOut` for which parts the boards make way,
// and `stack` which parts then fit into a panel.

/** How much is said under each of several boards: a whole sentence, or only its headline. */
export type NewsForm = 'sentence' | 'headline';

/** The HUD's text, as the layout measures it. All heights are in pixels. */
export interface Ruler {
  /** Whether the message matters more than the size of the boards, as a snake's reason does. */
  readonly isMessageNeeded: boolean;
  /** The height of a part at its largest, so that the boards hold still as its words change. */
  heightOf(part: Part, width: number, isBand: boolean, news: NewsForm): number;
  /** The heights of a board's name and of its news. */
  labelsAt(width: number, news: NewsForm): { name: number; news: number };
}

/** Where the boards and the HUD go, and how much is said under each board. */
export interface Layout extends Arrangement {
  readonly news: NewsForm;
}

/** Where a part of the HUD is written. */
export interface Placement {
  readonly part: Part;
  readonly y: number;
  /** It is below 1 only for a message that has no other way to fit. */
  readonly scale: number;
}

/** The parts of the HUD, the most important first. */
const IMPORTANCE: readonly Part[] = ['message', 'figures', 'legend', 'hints', 'pitch'];
/**
 * Boards are large enough if they cover half of the canvas, or keep this share of
 * their largest size.
 */
const LEAST_BOARD_SIZE = 0.85;

/** The fullest HUD that leaves the boards large enough. Without a `ruler` there is no HUD. */
export function layOut(canvas: Size, shape: BoardShape, rem: number, ruler?: Ruler): Layout {
  if (!ruler) {
    const tiles = tilesIn({ x: 0, y: 0, ...canvas }, shape, rem);
    return { tiles, panels: [], isBanded: false, news: 'headline' };
  }
  const cellSizeOf = ({ tiles }: Arrangement): number => cellSizeIn(tiles[0], shape.size);

  const makingWayFor = (reserved: readonly Part[], news: NewsForm): Layout => {
    const brief: Brief = {
      canvas,
      shape,
      rem,
      reserved,
      labels: (width) => ruler.labelsAt(width, news),
      heightOf: (part, width, isBand) => ruler.heightOf(part, width, isBand, news),
    };
    const inColumns = wide(brief);
    const inBands = tall(brief);
    const needsBands = inColumns.panels.length === 0 || cellSizeOf(inBands) > cellSizeOf(inColumns);
    return { ...(needsBands ? inBands : inColumns), news };
  };

  const barest = makingWayFor(ruler.isMessageNeeded ? ['message'] : [], 'headline');
  function isLargeEnough(layout: Layout): boolean {
    const cell = cellSizeOf(layout);
    const covered = shape.count * shape.size.width * shape.size.height * cell ** 2;
    return (
      2 * covered >= canvas.width * canvas.height || cell >= LEAST_BOARD_SIZE * cellSizeOf(barest)
    );
  }
  const fuller = [
    makingWayFor(['message', 'figures', 'legend'], 'sentence'),
    makingWayFor(['message', 'figures', 'legend'], 'headline'),
    makingWayFor(['message', 'figures'], 'headline'),
    makingWayFor(ruler.isMessageNeeded ? ['message', 'figures'] : ['figures'], 'headline'),
  ];
  return fuller.find(isLargeEnough) ?? barest;
}

/**
 * Places the parts of a panel. They are let in by importance, each only if it fits beside those
 * before it. A needed message always is, and shrinks if it must.
 *
 * @param message Its `longest` height is kept free of the key hints and the pitch, so that those do
 *   not come and go with each caption.
 */
export function stack(
  { region, top, floor, gap }: Panel,
  heights: Readonly<Record<Part, number>>,
  message: { readonly isNeeded: boolean; readonly longest: number },
): Placement[] {
  const parts = [...top, ...floor];
  const keptFree = parts.includes('message') ? Math.max(0, message.longest - heights.message) : 0;
  const shown = new Set<Part>();
  let room = region.height;
  for (const part of IMPORTANCE.filter((each) => parts.includes(each) && heights[each] > 0)) {
    const isExtra = part === 'hints' || part === 'pitch';
    const fits = heights[part] <= (isExtra ? room - keptFree : room);
    if (!fits && !(part === 'message' && message.isNeeded)) continue;
    shown.add(part);
    room -= heights[part] + gap;
  }

  const slack = Math.max(0, room + gap);
  const placements: Placement[] = [];
  let y = region.y;
  for (const part of parts.filter((each) => shown.has(each))) {
    const scale = Math.min(1, region.height / heights[part]);
    placements.push({ part, y: floor.includes(part) ? y + slack : y, scale });
    y += heights[part] + gap;
  }
  return placements;
}
