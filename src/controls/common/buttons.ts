import type { Command } from '../../playback/commands/command';
import { type Refresh, together, whenChanged } from './dom';
import { keyCap, labelOf } from './key-list';

/** Makes each button with a `data-command` run that command. One that the scene lacks is hidden. */
export function mountButtons(find: (name: string) => Command | undefined): Refresh {
  const buttons = [...document.querySelectorAll<HTMLButtonElement>('[data-command]')];
  return together(
    ...buttons.map((button) => mountButton(button, () => find(button.dataset.command ?? ''))),
  );
}

function mountButton(button: HTMLButtonElement, find: () => Command | undefined): Refresh {
  const hasNoWords = button.classList.contains('square');

  function label(): string | undefined {
    const command = find();
    return command && labelOf(command);
  }

  // Pressing Pause while the tick field is being edited first commits the field, which pauses.
  // The click would then play again, so it is ignored if the label has changed since the press.
  let pressedAs: string | undefined;
  button.addEventListener('pointerdown', () => {
    pressedAs = label();
  });
  button.addEventListener('click', ({ detail: clicks }) => {
    const isByKey = clicks === 0;
    if (isByKey || pressedAs === label()) find()?.run();
  });

  function show(): void {
    const command = find();
    button.hidden = !command;
    if (!command) return;
    const words = labelOf(command);
    const cap = keyCap(command);
    button.title = cap ? `${words} (${cap})` : words;
    button.ariaLabel = hasNoWords ? words : null;
    button.ariaPressed = command.isOn ? String(command.isOn()) : null;
  }
  return whenChanged(() => [find(), label(), find()?.isOn?.()], show);
}
