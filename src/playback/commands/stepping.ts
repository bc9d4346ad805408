import type { ColonyPlayback } from '../colony/colony-playback';
import { LESSONS, lessonOpening } from '../colony/lessons';
import { LAST_STEP } from '../colony/search-stepper';
import { openLesson } from '../page/colony-actions';
import type { Page } from '../page/page';

/** Takes one step: through the open search while it has more, and then from tick to tick. */
export function step({ stepper, clock }: ColonyPlayback, direction: 1 | -1): void {
  if (stepper.canStep(direction)) stepper.step(direction);
  else clock.step(direction);
}

/**
 * Does what a presenter's clicker asks. In a lesson it goes through the search, then through the
 * ticks that make the lesson's point, and then into the next lesson. Elsewhere it takes a step.
 */
export function clickerStep(page: Page, direction: 1 | -1): void {
  const { colony, state } = page;
  if (!state.lesson) return step(colony, direction);
  const { index } = state.lesson;
  colony.clock.pause();
  colony.clock.afterwards(() => {
    if (colony.stepper.canStep(direction)) colony.stepper.step(direction);
    else if (direction > 0) clickOn(page, index);
    else clickBack(page, index);
  });
}

function clickOn(page: Page, lesson: number): void {
  const { clock, stepper } = page.colony;
  const next = LESSONS[lesson].stops.find((tick) => tick > clock.tick);
  if (clock.tick < lessonOpening().tick) {
    clock.goTo(lessonOpening().tick);
    stepper.open();
  } else if (next !== undefined && !clock.isOver) {
    clock.goTo(next);
  } else if (lesson + 1 < LESSONS.length) {
    openLesson(page, lesson + 1);
  }
}

function clickBack(page: Page, lesson: number): void {
  const { clock, stepper } = page.colony;
  const previous = LESSONS[lesson].stops.findLast((tick) => tick < clock.tick);
  if (previous !== undefined) {
    clock.goTo(previous);
  } else if (clock.tick > lessonOpening().tick) {
    clock.goTo(lessonOpening().tick);
    stepper.open(LAST_STEP);
  } else if (lesson > 0) {
    openLesson(page, lesson - 1);
    page.colony.clock.goTo(Math.max(...LESSONS[lesson - 1].stops));
  }
}
