import { printSetting, RULES, SETTING_NAMES, type SettingName } from '../../logic/settings';
import type { Address } from '../../playback/address';
import type { Query } from '../../playback/choices';
import { byId, element, patch, type Refresh, whenChanged, write } from './dom';
import { mountField } from './field';

/** The field `#set-NAME`. `read` gives its value if the settings alone do not, and `also` goes with a change. */
export function mountSetting(
  address: Address,
  name: SettingName,
  read = (): string => printSetting(address.settings[name]),
  also: Query = {},
): Refresh {
  const field = byId<HTMLInputElement>(`set-${name}`);
  const { allowed, options = [] } = RULES[name];
  field.title = allowed;
  field.append(...options.map((option) => element('option', {}, option)));
  return mountField(field.id, address.notices, {
    read,
    commit(text) {
      const refusal = text === read() ? undefined : address.change({ [name]: text, ...also });
      const label = field.labels?.[0].textContent;
      return refusal && `${label} is "${text}", but it must be ${refusal.allowed}.`;
    },
  });
}

/** Says where the address overrides `config.ts`, and offers to go back to that. */
export function mountOverrides(address: Address): Refresh {
  const configured = (name: SettingName): string | undefined => address.choices.overridden(name);
  const overridden = (): SettingName[] =>
    SETTING_NAMES.filter((name) => name !== 'scene' && configured(name) !== undefined);
  const sentence = (): string => {
    const list = overridden().map((name) => `${name} (${configured(name) || 'none'})`);
    const board = address.settings.board ? 'The game starts from a drawn board. ' : '';
    return list[0] ? `${board}The address overrides config.ts for ${list.join(', ')}.` : board;
  };
  byId('use-config').addEventListener('click', () => {
    const names = [...overridden(), 'board', 'compare'];
    address.change(Object.fromEntries(names.map((name) => [name, undefined])));
  });
  // Whoever runs from source may be editing the config, and wondering why nothing happens.
  if (import.meta.env.DEV && sentence()) address.notices.tell(sentence());
  const show = (): void => {
    patch(byId('overrides'), { hidden: !sentence() });
    write('overrides-text', sentence());
  };
  return whenChanged(() => [address.choices], show);
}
