/** The parts of a keyboard event that say which key it is. */
type Stroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'altKey'>;

/**
 * What lies in these places on a US keyboard. Letters and digits have their names in
 * their codes.
 */
const US_KEYS: Record<string, string> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
  Minus: '-',
  Equal: '=',
};

/**
 * The names under which to look for a keystroke's command, the best first. A key goes by what is
 * printed on it if that is Latin, and otherwise by its place on a US keyboard.
 */
export function namesOf(stroke: Stroke): string[] {
  const names = plainNamesOf(stroke);
  return stroke.shiftKey ? names.flatMap((name) => [`Shift+${name}`, name]) : names;
}

function plainNamesOf(stroke: Stroke): string[] {
  const { key, code, altKey } = stroke;
  const isNamedKey = /^[A-Z]\w+$/.test(key) && key !== 'Dead';
  if (isNamedKey) return [key];
  if (/^[a-z]$/i.test(key)) return [key.toUpperCase()];

  // Hebrew swaps the two brackets, and Arabic has them on letter keys.
  const isMovedBracket = /^[[\]]$/.test(key) && /^(Bracket|Key)/.test(code) && !altKey;
  return isMovedBracket ? [usKeyOf(stroke)] : [key, usKeyOf(stroke)];
}

function usKeyOf({ code, shiftKey }: Stroke): string {
  if (code === 'Slash' && shiftKey) return '?';
  // A digit with Shift is some other sign on most layouts.
  if (code.startsWith('Digit') && shiftKey) return code;
  return US_KEYS[code] ?? code.replace(/^(Key|Digit)/, '');
}
