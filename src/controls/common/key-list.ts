import type { Command, CommandGroup, Commands } from '../../playback/commands/command';
import { byId, element, type Refresh, whenChanged } from './dom';

const KEY_CAPS: Record<string, string> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
};

/** What a command is called at this moment. */
export function labelOf({ label }: Command): string {
  return typeof label === 'string' ? label : label();
}

/** The key of a command as it is printed on a keyboard, if it has one. */
export function keyCap({ keys }: Command): string | undefined {
  return keys && (KEY_CAPS[keys[0]] ?? keys[0]);
}

/** Fills the help dialog with every key of the scene in view. */
export function mountKeyList(groups: () => Commands): Refresh {
  function fill(): void {
    const sections = Object.entries(groups()).map(([title, group]) => sectionOf(title, group));
    byId('key-list').replaceChildren(...sections);
  }
  return whenChanged(() => [byId<HTMLDialogElement>('help').open], fill);
}

function sectionOf(title: string, group: CommandGroup): HTMLElement {
  const rows = element('dl');
  for (const command of Object.values(group)) {
    const cap = keyCap(command);
    if (!cap) continue;
    rows.append(element('dt', {}, element('kbd', {}, cap)), element('dd', {}, labelOf(command)));
  }
  return element('div', {}, element('h3', {}, title), rows);
}
