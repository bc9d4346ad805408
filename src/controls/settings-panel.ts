import { TAIL_RULES } from '../logic/core/board';
import { AI_NAMES } from '../logic/ai/strategies';
import { allowedValues, printSetting, SETTING_NAMES, type SettingName } from '../logic/settings';
import type { Showcase } from '../logic/show/showcase';
import { byId, element, patch, type Refresh, together, whenChanged } from './dom';

const CHOICES: Partial<Record<SettingName, readonly string[]>> = { ai: AI_NAMES, tail: TAIL_RULES };

/** A field for every setting. A refused value stays in its field, marked, for the user to mend. */
export function mountSettings(showcase: Showcase): Refresh {
  const form = byId<HTMLFormElement>('settings');
  const autoRestart = byId<HTMLInputElement>('auto-restart');
  autoRestart.addEventListener('change', () => (showcase.autoRestart = autoRestart.checked));
  return together(
    ...SETTING_NAMES.map((name) =>
      mountField(showcase, name, form.elements.namedItem(name) as HTMLInputElement),
    ),
    () => patch(autoRestart, { checked: showcase.autoRestart }),
  );
}

function mountField(showcase: Showcase, name: SettingName, field: HTMLInputElement): Refresh {
  const written = (): string => {
    const value = name === 'puzzleSize' ? showcase.chosenPuzzleSize : showcase.settings[name];
    return value === undefined ? '' : printSetting(value);
  };
  const showValue = (): void => patch(field, { value: written(), ariaInvalid: null });
  field.title = allowedValues(name);
  field.append(...(CHOICES[name] ?? []).map((choice) => element('option', {}, choice)));
  field.addEventListener('change', () => {
    if (showcase.change(name, field.value)) showValue();
    else field.ariaInvalid = 'true';
  });
  return whenChanged(() => [written()], showValue);
}
