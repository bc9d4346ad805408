import type { Address } from '../../playback/address';
import { type Lesson, lessonOf, LESSONS } from '../../playback/colony/lessons';
import { urlWith } from '../common/address-bar';
import { byId, element, type Refresh, whenChanged, write } from '../common/dom';

/** The links to the lessons, and the text of the one whose board is in play. */
export function mountLessons(address: Address): Refresh {
  const present = (): Lesson | undefined => lessonOf(address.choices.query, address.settings.ai);
  /** Of the open lesson, from 1, or else 0. */
  const number = (): number => LESSONS.findIndex((lesson) => lesson === present()) + 1;
  const open = (index: number): void =>
    address.visit(LESSONS[index % LESSONS.length].query, number() > 0);
  const links = LESSONS.map(({ title, query }, index) => {
    const onclick = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      open(index);
    };
    const link = { href: urlWith(query), className: 'button', onclick };
    return element('a', link, `${index + 1}. ${title}`);
  });
  byId('lesson-links').append(...links);
  byId('lesson-first').addEventListener('click', () => open(0));
  byId('lesson-next').addEventListener('click', () => open(number()));
  byId('lesson-leave').addEventListener('click', () => address.goHome());

  const show = (): void => {
    links.forEach((link, index) => (link.ariaCurrent = index + 1 === number() ? 'page' : null));
    byId('lesson').hidden = !present();
    write('lesson-title', links[number() - 1]?.text ?? '');
    write('lesson-text', present()?.text ?? '');
  };
  return whenChanged(() => [present()], show);
}
