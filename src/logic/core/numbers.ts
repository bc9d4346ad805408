/** The nearest value from `least` to `most`. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A whole number with commas between its thousands. */
export function grouped(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A percentage, rounded down so that only a full board shows 100%. */
export function percent(value: number): string {
  return `${value < 10 || value > 99 ? Math.floor(value * 10) / 10 : Math.floor(value)}%`;
}

/** A count with its noun, such as `1 snake` or `12 snakes`, in plain digits. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A measure to put before a noun, with its article: `a 5-move`, or `an 8-cell`. */
export function measured(count: number, unit: string): string {
  return `${/^(8\d*|11|18)$/.test(String(count)) ? 'an' : 'a'} ${count}-${unit}`;
}
