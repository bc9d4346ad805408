import { InputError } from '../../logic/core/input-error';
import type { CommandGroup } from '../../playback/commands/command';
import type { Page } from '../../playback/page/page';
import { sharedLink } from '../../playback/page/shared-link';
import { urlWith } from './address-bar';
import { element } from './dom';

/** The ways of taking something away from the page. `picture` gives the canvas as a PNG's URL. */
export function sharingCommands(page: Page, picture: () => Promise<string>): CommandGroup {
  const { notices } = page;

  async function copy(what: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      notices.tell(`${what} copied.`);
    } catch {
      notices.report('copy', `The browser refused the clipboard. Copy this by hand:\n${text}`);
    }
  }

  function copyLink(): void {
    try {
      void copy('Link', urlWith(sharedLink(page)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notices.report('copy', error.message);
    }
  }

  async function saveImage(): Promise<void> {
    const href = await picture();
    const { fileName, words, clock } = page.playback;
    element('a', { href, download: `snakes-${fileName}-${words.tick}-${clock.tick}.png` }).click();
    notices.tell('Picture saved.');
  }

  /** What is taken away is the tick that was asked for, which may still be on its way. */
  function onceDrawn(take: () => void): void {
    const { clock } = page.playback;
    // The boards are drawn later in the frame in which the clock arrives.
    clock.afterwards(() => queueMicrotask(take));
  }

  const copyBoard = (): void => void copy('Board', page.playback.printBoard());
  return {
    copyLink: { label: 'Copy a link to this moment', keys: ['L'], run: copyLink },
    copyBoard: { label: 'Copy the board as text', keys: ['B'], run: () => onceDrawn(copyBoard) },
    saveImage: { label: 'Save the board as a PNG', run: () => onceDrawn(saveImage) },
  };
}
