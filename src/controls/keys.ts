import { type Command, type CommandGroups, labelOf } from './commands';
import { byId, element, type Refresh, takesText, whenChanged } from './dom';

const KEY_CAPS: Record<string, string> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};
const SLIDER_KEYS = ['ArrowLeft', 'ArrowRight', 'Home', 'End'];

/** The key of a command as it is printed on a keyboard, if it has one. */
export function keyCap({ keys }: Command): string | undefined {
  return keys && (KEY_CAPS[keys[0]] ?? keys[0]);
}

/** Runs commands by their keys, and leaves alone any key that a field or the browser needs. */
export function bindKeys(commands: readonly Command[], help: HTMLDialogElement): void {
  const byKey = new Map(
    commands.flatMap((command) => (command.keys ?? []).map((key) => [key, command])),
  );
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && takesText(event.target)) (event.target as HTMLElement).blur();
    // Choosing from a browser's autofill sends a key event without a key.
    if (!event.key) return;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const command = (event.shiftKey && byKey.get(`Shift+${key}`)) || byKey.get(key);
    if (!command || isSpokenFor(event) || (help.open && key !== '?')) return;
    event.preventDefault();
    if ((command.repeats || !event.repeat) && command.isAvailable?.() !== false) command.run();
  });
}

function isSpokenFor(event: KeyboardEvent): boolean {
  const { target, key, ctrlKey, metaKey, altKey } = event;
  // Some layouts need AltGr for the brackets, and Windows reports it as Ctrl with Alt.
  const isShortcut = (ctrlKey || metaKey || altKey) && !event.getModifierState('AltGraph');
  if (isShortcut || takesText(target)) return true;
  if (!(target instanceof Element)) return false;
  if (key === ' ') return target.matches('button, [type=checkbox], [type=file]');
  return target.matches('[type=range]') && SLIDER_KEYS.includes(key);
}

/** Fills the help dialog with every key, in the words of the scene in view. */
export function mountKeyList(groups: CommandGroups, help: HTMLDialogElement): Refresh {
  const rowOf = (command: Command): HTMLElement[] => {
    const cap = keyCap(command);
    return cap
      ? [element('dt', {}, element('kbd', {}, cap)), element('dd', {}, labelOf(command))]
      : [];
  };
  const sectionOf = ([title, commands]: [string, Record<string, Command>]): HTMLElement =>
    element(
      'div',
      {},
      element('h3', {}, title),
      element('dl', {}, ...Object.values(commands).flatMap(rowOf)),
    );
  return whenChanged(
    () => [help.open],
    () => byId('key-list').replaceChildren(...Object.entries(groups).map(sectionOf)),
  );
}
