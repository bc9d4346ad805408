import {
  allowedValues,
  optionsOf,
  printSetting,
  SETTING_NAMES,
  type SettingName,
} from '../../logic/settings';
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
  field.title = allowedValues(name);
  field.append(...optionsOf(name).map((option) => element('option', {}, option)));
  return mountField(field.id, address.notices, {
    read,
    commit(text) {
      const refusal = text === read() ? undefined : address.change({ [name]: text, ...also });
      return (
        refusal &&
        `${field.labels?.[0].textContent} is "${text}", but it must be ${refusal.allowed}.`
      );
    },
  });
}

/** Says where the address overrides `config.ts`, and offers to go back to that. */
export function mountOverrides(address: Address): Refresh {
  const overridden = (): SettingName[] =>
    SETTING_NAMES.filter(
      (name) => name !== 'scene' && address.choices.overridden(name) !== undefined,
    );
  const sentence = (): string => {
    const list = overridden().map(
      (name) => `${name} (${address.choices.overridden(name) || 'none'})`,
    );
    return `The address overrides config.ts for ${list.join(', ')}.`;
  };
  byId('use-config').addEventListener('click', () => {
    address.change(
      Object.fromEntries([...overridden(), 'board', 'compare'].map((name) => [name, undefined])),
    );
  });
  // Whoever runs from source may be editing the config, and wondering why nothing happens.
  if (import.meta.env.DEV && overridden().length > 0) address.notices.tell(sentence());
  return whenChanged(
    () => [address.choices],
    () => {
      const hasBoard = address.settings.board !== undefined;
      const lines = [
        overridden().length > 0 && sentence(),
        hasBoard && 'The game starts from a drawn board.',
      ];
      patch(byId('overrides'), { hidden: !lines.some(Boolean) });
      write('overrides-text', lines.filter(Boolean).join(' '));
    },
  );
}
