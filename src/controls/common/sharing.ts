import type { Notices } from '../../playback/notices';
import type { Command, Playback } from '../../playback/playback';
import { urlWith } from './address-bar';
import { byId, element } from './dom';

/** The ways of taking something away from the page. `picture` gives the canvas as a PNG's URL. */
export function sharingCommands(
  game: () => Playback,
  notices: Notices,
  picture: () => Promise<string>,
): Record<string, Command> {
  async function copy(what: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      notices.tell(`${what} copied.`);
    } catch {
      notices.problems = ['The browser refused the clipboard. Copy this by hand:', text];
    }
  }

  function copyLink(): void {
    const link = game().link();
    if (typeof link === 'string') notices.problems = [link];
    else void copy('Link', urlWith(link));
  }

  async function saveImage(): Promise<void> {
    const href = await picture();
    const { fileName, words, clock } = game();
    element('a', { href, download: `snakes-${fileName}-${words.tick}-${clock.tick}.png` }).click();
    notices.tell('Picture saved.');
  }

  // What is taken away is the tick that was asked for, which may still be on its way.
  const onArrival = (take: () => unknown) => (): void => game().clock.afterwards(take);
  return {
    copyLink: { label: 'Copy a link to this moment', keys: ['L'], run: copyLink },
    copyBoard: {
      label: 'Copy the board as text',
      keys: ['B'],
      run: onArrival(() => copy('Board', game().printBoard())),
    },
    saveImage: { label: 'Save the board as a PNG', run: onArrival(saveImage) },
  };
}

/** A finger can paste only into a field, so this one hands what it gets to the page as a paste. */
export function mountPasteBox(): void {
  const box = byId<HTMLTextAreaElement>('paste');
  box.addEventListener('input', () => {
    const clipboardData = new DataTransfer();
    // One letter was typed, not pasted.
    if (box.value.length > 1) clipboardData.setData('text', box.value);
    box.value = '';
    box.blur();
    dispatchEvent(Object.assign(new Event('paste'), { clipboardData }));
  });
}
