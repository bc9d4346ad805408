import type { Command } from '../../playback/commands/command';
import { byId, takesText } from './dom';
import { namesOf } from './key-names';

/** The keys that a control needs for itself, when the Tab key has led to it. */
const NEEDED = [
  { selector: 'button, [type=checkbox], [type=file], select', keys: [' '] },
  {
    selector: 'select, [type=range]:not(#scrubber)',
    keys: ['ArrowLeft', 'ArrowRight', 'Home', 'End'],
  },
];

/** Runs commands by their keys, and leaves alone any key that a field or the browser needs. */
export function bindKeys(commands: () => readonly Command[]): void {
  function commandFor(event: KeyboardEvent): Command | undefined {
    const all = commands();
    const named = namesOf(event).map((name) => all.find(({ keys }) => keys?.includes(name)));
    return named.find((command) => command !== undefined);
  }

  addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && takesText(event.target)) event.target.blur();
    // Choosing from a browser's autofill sends a key event without a key.
    if (!event.key || isSpokenFor(event)) return;
    const command = commandFor(event);
    const isBehindHelp = byId<HTMLDialogElement>('help').open && !command?.keys?.includes('?');
    if (!command || isBehindHelp) return;
    event.preventDefault();
    if (command.repeats || !event.repeat) command.run();
  });
  giveKeysBackAfterPointing();
}

/**
 * A control that was used with the pointer lets go of the focus, or it would keep
 * Space and the arrows.
 */
function giveKeysBackAfterPointing(): void {
  let isPointing = false;
  addEventListener('pointerdown', () => {
    isPointing = true;
  });
  addEventListener('keydown', () => {
    isPointing = false;
  });

  function release(selector: string): void {
    const focused = document.activeElement;
    if (isPointing && focused instanceof HTMLElement && focused.matches(selector)) focused.blur();
  }
  addEventListener('click', () => release('a, button, [type=checkbox], [type=range], [type=file]'));
  addEventListener('change', () => release('select, [type=range]'));
}

/**
 * Whether a keystroke is a shortcut of the browser's, or belongs to the control that
 * has the focus.
 */
function isSpokenFor(event: KeyboardEvent): boolean {
  const { target, key, ctrlKey, metaKey, altKey } = event;
  // Some layouts need Option or AltGr for these, and Windows reports AltGr as Ctrl with Alt.
  const isComposed = (altKey || event.getModifierState('AltGraph')) && /^[[\]+=_?]$/.test(key);
  const isShortcut = metaKey || ((ctrlKey || altKey) && !isComposed);
  if (isShortcut || takesText(target)) return true;
  if (!(target instanceof Element)) return false;
  return NEEDED.some(({ selector, keys }) => keys.includes(key) && target.matches(selector));
}
