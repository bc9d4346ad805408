import type { Command, Commands } from '../../playback/playback';
import { byId, element, type Refresh, takesText, whenChanged } from './dom';

const KEY_CAPS: Record<string, string> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};
/** What these keys are on a Latin keyboard. */
const BY_CODE: Record<string, string> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
};

/** The keys that a control needs for itself, when the Tab key has led to it. */
const NEEDED: readonly (readonly [selector: string, keys: readonly string[]])[] = [
  ['button, [type=checkbox], [type=file], select', [' ']],
  ['select, [type=range]:not(#scrubber)', ['ArrowLeft', 'ArrowRight', 'Home', 'End']],
];

/** What a command is called at this moment. */
export function labelOf({ label }: Command): string {
  return typeof label === 'string' ? label : label();
}

/** The key of a command as it is printed on a keyboard, if it has one. */
export function keyCap({ keys }: Command): string | undefined {
  return keys && (KEY_CAPS[keys[0]] ?? keys[0]);
}

/** Runs commands by their keys, and leaves alone any key that a field or the browser needs. */
export function bindKeys(commands: () => readonly Command[]): void {
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && takesText(event.target)) (event.target as HTMLElement).blur();
    // Choosing from a browser's autofill sends a key event without a key.
    if (!event.key || isSpokenFor(event)) return;
    const key = latinKeyOf(event);
    const find = (name: string): Command | undefined =>
      commands().find(({ keys }) => keys?.includes(name));
    const command = (event.shiftKey && find(`Shift+${key}`)) || find(key);
    if (!command || (byId<HTMLDialogElement>('help').open && key !== '?')) return;
    event.preventDefault();
    if (command.repeats || !event.repeat) command.run();
  });

  // A control that was used with the pointer gives the keys back.
  let isPointing = false;
  addEventListener('pointerdown', () => (isPointing = true));
  addEventListener('keydown', () => (isPointing = false));
  const release = (selector: string) => (): void => {
    if (isPointing && document.activeElement?.matches(selector)) {
      (document.activeElement as HTMLElement).blur();
    }
  };
  addEventListener('click', release('a, button, [type=checkbox], [type=range], [type=file]'));
  addEventListener('change', release('select, [type=range]'));
}

/** Fills the help dialog with every key of the scene in view. */
export function mountKeyList(groups: () => Commands): Refresh {
  const rowOf = (command: Command): HTMLElement[] => {
    const cap = element('kbd', {}, keyCap(command) ?? '');
    return command.keys ? [element('dt', {}, cap), element('dd', {}, labelOf(command))] : [];
  };
  const sectionOf = ([title, commands]: [string, Commands[string]]): HTMLElement => {
    const rows = element('dl', {}, ...Object.values(commands).flatMap(rowOf));
    return element('div', {}, element('h3', {}, title), rows);
  };
  const fill = (): void =>
    byId('key-list').replaceChildren(...Object.entries(groups()).map(sectionOf));
  return whenChanged(() => [byId<HTMLDialogElement>('help').open], fill);
}

/** The key as it is printed or, on a layout of another script, as a Latin one has it in that place. */
function latinKeyOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  if (/[ -~]/.test(key)) return key.toUpperCase();
  return BY_CODE[code] ?? code.replace(/^(Key|Digit)/, '');
}

function isSpokenFor(event: KeyboardEvent): boolean {
  const { target, key, ctrlKey, metaKey, altKey } = event;
  // Some layouts need Option or AltGr for these, and Windows reports AltGr as Ctrl with Alt.
  const isComposed = (altKey || event.getModifierState('AltGraph')) && /^[[\]+=_?]$/.test(key);
  if (metaKey || ((ctrlKey || altKey) && !isComposed) || takesText(target)) return true;
  if (!(target instanceof Element)) return false;
  return NEEDED.some(([selector, keys]) => keys.includes(key) && target.matches(selector));
}
