import type { Page } from '../../playback/page/page';
import { type Refresh, together } from '../common/dom';
import { mountAiButtons, mountChart } from './chart';
import { mountGameSettings } from './game-settings';
import { mountLessons } from './lessons';
import { mountRecordings } from './recordings';
import { mountSnakeCard } from './snake-card';

/** The Colony's own controls: its settings, chart, lessons and the card of the followed snake. */
export function mountColonyControls(page: Page): Refresh {
  return together(
    mountGameSettings(page),
    mountRecordings(page),
    mountChart(page.colony),
    mountAiButtons(page),
    mountLessons(page),
    mountSnakeCard(page.colony),
  );
}
