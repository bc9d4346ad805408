import type { Overlay } from '../logic/show/options';
import type { Showcase } from '../logic/show/showcase';
import { PENS, SKINS, type Sprite, SPRITES } from './sprites';
import type { Spot, Stamps } from './stamps';

/** A mark of the board and what it means. */
export interface LegendEntry {
  readonly label: string;
  readonly draw?: (stamps: Stamps, spot: Spot, size: number) => void;
}

const single = (label: string, sprite: Sprite, scale = 1): LegendEntry => ({
  label,
  draw: (stamps, spot, size) => stamps.put(sprite, spot, size * scale),
});

const trail = (label: string, sprite: Sprite, scale: number, offsets: number[]): LegendEntry => ({
  label,
  draw(stamps, { x, y }, size) {
    for (const offset of offsets) stamps.put(sprite, { x: x + offset * size, y }, size * scale);
  },
});

const line = (label: string): LegendEntry => ({
  label,
  draw(stamps, { x, y }, size) {
    stamps.bar(PENS.hunter.bar, { x: x - size / 2, y }, { x: x + size / 3, y }, size / 6);
    stamps.put(SPRITES.hunterArrow, { x: x + size / 4, y }, size * 0.65);
  },
});

/** The marks that are on the board now: those of its overlays first, then its creatures. */
export function legendOf({ scene, show, overlays }: Showcase): LegendEntry[] {
  const { search, followed, picture } = show;
  const isColony = scene === 'colony';
  const food = single(isColony ? 'Food' : 'Fruit', SPRITES.food, 0.7);
  if (search) {
    return [
      single('Open set', SPRITES.open),
      single('Closed set', SPRITES.closedNode),
      single('Just expanded', SPRITES.brackets),
      { label: 'f = g + h', draw: (stamps, spot, size) => stamps.write('9', spot, size * 0.8) },
      food,
    ];
  }
  const hasSearched = Boolean((followed ?? picture.lead)?.plan?.explored.length);
  const marks: Record<Overlay, LegendEntry[]> = {
    paths: !isColony
      ? [line('Moves to come')]
      : followed
        ? [line('Its path')]
        : [line('Hunter’s path'), trail('Other paths', SPRITES.routeDot, 0.22, [-0.4, 0, 0.4])],
    tail: isColony
      ? [
          trail('Tail route', SPRITES.tailArrow, 0.55, [-0.25, 0.25]),
          single('Reserved', SPRITES.reserved),
        ]
      : [],
    explored: isColony ? [single(hasSearched ? 'Explored' : 'No search', SPRITES.closed)] : [],
    coordinates: [single('Cell x,y', SPRITES.brackets, 0.9)],
  };
  return [
    ...Object.entries(marks).flatMap(([name, entries]) =>
      overlays.has(name as Overlay) ? entries : [],
    ),
    food,

    ...(isColony
      ? [single('Nesting', SKINS.nesting.head, 1.15), single('Stuck', SKINS.stuck.head, 1.15)]
      : [single('Crash', SPRITES.cross)]),
  ];
}
