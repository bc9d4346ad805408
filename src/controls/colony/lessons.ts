import { LESSONS } from '../../playback/colony/lessons';
import { closeLesson, openLesson } from '../../playback/page/colony-actions';
import type { Page } from '../../playback/page/page';
import { urlWith } from '../common/address-bar';
import { byId, element, type Refresh, whenChanged, write } from '../common/dom';

/** The links to the lessons, and the text of the open one. */
export function mountLessons(page: Page): Refresh {
  const openIndex = (): number | undefined => page.state.lesson?.index;
  const links = LESSONS.map((_, index) => linkTo(page, index));
  byId('lesson-links').append(...links);
  byId('lesson-first').addEventListener('click', () => openLesson(page, 0));
  byId('lesson-next').addEventListener('click', () => openLesson(page, (openIndex() ?? 0) + 1));
  byId('lesson-leave').addEventListener('click', () => closeLesson(page));

  function show(): void {
    const open = openIndex();
    links.forEach((link, index) => {
      link.ariaCurrent = index === open ? 'page' : null;
    });
    byId('lesson').hidden = open === undefined;
    write('lesson-title', open === undefined ? '' : links[open].text);
    write('lesson-text', open === undefined ? '' : LESSONS[open].text);
  }
  return whenChanged(() => [openIndex()], show);
}

function linkTo(page: Page, index: number): HTMLAnchorElement {
  function onclick(event: MouseEvent): void {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (opensElsewhere) return;
    event.preventDefault();
    openLesson(page, index);
  }
  const href = urlWith({ lesson: String(index + 1) });
  return element(
    'a',
    { href, className: 'button', onclick },
    `${index + 1}. ${LESSONS[index].title}`,
  );
}
