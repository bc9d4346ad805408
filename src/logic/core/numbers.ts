/** The nearest value from `least` to `most`. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A whole number with commas between its thousands. */
export function grouped(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A percentage that is rounded down, so that only all is 100%, and only nothing is 0%. */
export function percent(value: number): string {
  if (value >= 10 && value <= 99) return `${Math.floor(value)}%`;
  const decimals = value > 0 && value < 0.1 ? -Math.floor(Math.log10(value)) : 1;
  return `${Math.floor(value * 10 ** decimals) / 10 ** decimals}%`;
}

/** A count with its noun, such as `1 snake` or `12 snakes`, in plain digits. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A measure to put before a noun, with its article: `a 5-move`, or `an 8-cell`. */
export function measured(count: number, unit: string): string {
  return `${/^(8\d*|11|18)$/.test(String(count)) ? 'an' : 'a'} ${count}-${unit}`;
}
