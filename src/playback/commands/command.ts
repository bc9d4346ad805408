/** Something that the viewer can do, by key or by button. */
export interface Command {
  /** What it does, for its button and the list of keys. */
  readonly label: string | (() => string);
  /** As `KeyboardEvent.key` names them, letters in capitals. The first is the one shown. */
  readonly keys?: readonly string[];
  /** Whether holding its key repeats it. */
  readonly repeats?: boolean;
  /** For a command that switches something on and off. */
  readonly isOn?: () => boolean;
  /** Does it. */
  run(): void;
}

/** Commands by name. A button names its command in `data-command`. */
export type CommandGroup = Record<string, Command>;

/** Groups of commands, under the headings that the list of keys gives them. */
export type Commands = Readonly<Record<string, CommandGroup>>;

/** A command that repeats while its key is held. */
export function repeating(label: string, keys: readonly string[], run: () => void): Command {
  return { label, keys, run, repeats: true };
}
