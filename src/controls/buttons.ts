import { type Command, labelOf } from './commands';
import { patch, type Refresh, together } from './dom';
import { keyCap } from './keys';

/** Makes each button with a `data-command` run that command, and show its name and state. */
export function mountButtons(commands: Readonly<Record<string, Command>>): Refresh {
  // After a click Space should pause the game, and not press the same button again.
  addEventListener('click', ({ target, detail }) => {
    if (detail > 0 && target instanceof Element) target.closest('button')?.blur();
  });
  const buttons = [...document.querySelectorAll<HTMLButtonElement>('[data-command]')];
  return together(
    ...buttons.map((button) => mountButton(button, commands[button.dataset.command ?? ''])),
  );
}

function mountButton(button: HTMLButtonElement, command: Command): Refresh {
  const cap = keyCap(command);
  const hasNoWords = button.classList.contains('square');
  button.addEventListener('click', () => command.run());
  return () => {
    const label = labelOf(command);
    patch(button, {
      title: cap ? `${label} (${cap})` : label,
      ariaLabel: hasNoWords ? label : null,
      ariaPressed: command.isOn ? String(command.isOn()) : null,
    });
  };
}
