import type Phaser from 'phaser';
import type { Part } from '../layout/arrangements';
import type { NewsForm, Ruler } from '../layout/layout';
import { SPRITES } from '../paint/sprites';
import { Block, type Painter } from './block';
import type { Bulletin, Dashboard } from './dashboard';
import { paintFigures, paintNameplate } from './figure-painters';
import { paintHeadline, paintLegend, paintMessage, paintNews, type Space } from './painters';

/** What the layout depends on of a dashboard. It stays the same from tick to tick. */
export interface Outline {
  readonly heading: readonly string[];
  readonly hasCounters: boolean;
  readonly message: Bulletin;
  readonly isMessageNeeded: boolean;
  /** The longest news under a board, and whether that is a followed snake's reason. */
  readonly news?: { readonly longest: Bulletin; readonly isReason: boolean };
}

const COUNTER = { label: 'Filled', value: '100%', share: 1 };
const NAMEPLATE = { name: 'A', shortName: 'A', fill: COUNTER };
/** Room is kept for a legend of this many entries. */
const LEGEND = Array(5).fill({ sprite: SPRITES.food, meaning: 'About to divide' });

/** The outline of a dashboard. */
export function outlineOf(dashboard: Dashboard): Outline {
  const { figures, longestMessage, isMessageNeeded, sideBySide } = dashboard;
  return {
    heading: figures.heading,
    hasCounters: figures.counters.length > 0,
    message: longestMessage,
    isMessageNeeded,
    news: sideBySide && { longest: sideBySide.longestNews, isReason: Boolean(sideBySide.reason) },
  };
}

/**
 * The longest message for which room is kept. A followed snake's reason moves there
 * from under its board.
 */
function reservedMessage({ message, news }: Outline, form: NewsForm): Bulletin {
  return news?.isReason && form === 'headline' ? news.longest : message;
}

/** Measures text by having Phaser write it, on a block that is never shown. */
export class TextRuler {
  private readonly block: Block;

  constructor(scene: Phaser.Scene) {
    this.block = new Block(scene);
  }

  /** A ruler for the texts of an outline, at these sizes. */
  for(outline: Outline, sizes: Pick<Space, 'rem' | 'textSize'>): Ruler {
    const known = new Map<string, number>();
    const measure = <Content>(
      painter: Painter<[Space, Content]>,
      width: number,
      isBand: boolean,
      content: Content,
    ): number => {
      const space = { ...sizes, width: Math.floor(width), isBand };
      const key = JSON.stringify([space, content]);
      const height = known.get(key) ?? this.block.paint(painter, space, content);
      known.set(key, height);
      return height;
    };

    function heightOf(part: Part, width: number, isBand: boolean, form: NewsForm): number {
      if (part === 'legend') return measure(paintLegend, width, isBand, LEGEND);
      if (part === 'message') {
        return measure(paintMessage, width, isBand, reservedMessage(outline, form));
      }
      const counters = outline.hasCounters ? [COUNTER] : [];
      return measure(paintFigures, width, isBand, { heading: outline.heading, counters });
    }

    function labelsAt(width: number, form: NewsForm): { name: number; news: number } {
      const name = measure(paintNameplate, width, true, NAMEPLATE);
      const news =
        form === 'sentence'
          ? measure(paintNews, width, true, outline.news?.longest ?? {})
          : measure(paintHeadline, width, true, { title: 'A' });
      return { name, news };
    }
    return { isMessageNeeded: outline.isMessageNeeded, heightOf, labelsAt };
  }
}
