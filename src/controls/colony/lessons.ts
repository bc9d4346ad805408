import type { Address } from '../../playback/address';
import { type Lesson, lessonOf, LESSONS } from '../../playback/colony/lessons';
import { urlWith } from '../shared/address-bar';
import { byId, element, patch, type Refresh, whenChanged, write } from '../shared/dom';

/** The links to the lessons, and the text of the one whose board is in play. */
export function mountLessons(address: Address): Refresh {
  function linkTo(lesson: Lesson, index: number): HTMLAnchorElement {
    const name = `Lesson ${index + 1}: ${lesson.title}`;
    const onclick = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      address.visit(lesson.query);
    };
    const link = { href: urlWith(lesson.query), title: name, ariaLabel: name, onclick };
    return element('a', { ...link, className: 'button square' }, String(index + 1));
  }
  const links = LESSONS.map(linkTo);
  const present = (): Lesson | undefined => lessonOf(address.choices.query, address.settings.ai);
  const goOn = (): void => {
    const at = LESSONS.findIndex((lesson) => lesson === present());
    address.visit(LESSONS[(at + 1) % LESSONS.length].query);
  };
  byId('lesson-links').append(...links);
  byId('lesson-first').addEventListener('click', () => address.visit(LESSONS[0].query));
  byId('lesson-next').addEventListener('click', goOn);
  byId('lesson-leave').addEventListener('click', () => address.visit({}));

  return whenChanged(
    () => [present()],
    () => {
      const lesson = present();
      links.forEach((link, index) =>
        patch(link, { ariaCurrent: LESSONS[index] === lesson ? 'page' : null }),
      );
      byId('lesson').hidden = !lesson;
      write('lesson-title', lesson ? `${LESSONS.indexOf(lesson) + 1}. ${lesson.title}` : '');
      write('lesson-text', lesson?.text ?? '');
    },
  );
}
