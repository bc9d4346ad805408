import { printSetting, RULES, type SettingName } from '../../logic/settings';
import type { Page } from '../../playback/page/page';
import { choose, overriddenDefaults, useConfig } from '../../playback/page/setting-actions';
import type { Query } from '../../playback/page/state';
import { byId, element, patch, type Refresh, whenChanged, write } from './dom';
import { mountField } from './field';

/** How a setting's field differs from the usual. */
interface FieldOptions {
  /** Gives the value to show, if the settings alone do not. */
  readonly read?: () => string;
  /** Changes that go with any change of this one. */
  readonly also?: Query;
}

/**
 * Has the field `#set-NAME` show and change a setting. A menu is filled with the
 * setting's options.
 */
export function mountSetting(page: Page, name: SettingName, options: FieldOptions = {}): Refresh {
  const { read = (): string => printSetting(page.settings[name]), also } = options;
  const field = byId<HTMLInputElement>(`set-${name}`);
  field.title = RULES[name].allowed;
  for (const option of RULES[name].options ?? []) field.append(element('option', {}, option));

  function commit(text: string): string | undefined {
    if (text === read()) return undefined;
    const refusal = choose(page, { [name]: text, ...also });
    const label = field.labels?.[0].textContent;
    return refusal && `${label} is "${text}", but it must be ${refusal.allowed}.`;
  }
  return mountField(field.id, page.notices, { read, commit });
}

/** Says where the address overrides `config.ts`, and offers to go back to that. */
export function mountOverrides(page: Page): Refresh {
  byId('use-config').addEventListener('click', () => useConfig(page));
  // Whoever runs from source may be editing the config, and wondering why nothing happens.
  if (import.meta.env.DEV) page.notices.tell(describeOverrides(page));

  function show(): void {
    const description = describeOverrides(page);
    patch(byId('overrides'), { hidden: description === '' });
    write('overrides-text', description);
  }
  return whenChanged(() => [page.state], show);
}

function describeOverrides(page: Page): string {
  const { chosen, lesson } = page.state;
  const overridden = Object.entries(overriddenDefaults(page));
  const list = overridden.map(([name, configured]) => `${name} (${configured || 'none'})`);
  const sentences: string[] = [];
  if (lesson) sentences.push('The open lesson has settings of its own.');
  else if (chosen.board) sentences.push('The game starts from a drawn board.');
  if (list.length > 0) sentences.push(`The address overrides config.ts for ${list.join(', ')}.`);
  return sentences.join(' ');
}
