/**
 * A name without the longest start that it shares with another, so that a cut keeps
 * what differs.
 */
export function withoutSharedStart(name: string, names: readonly string[]): string {
  const letters = [...name];
  const others = names.filter((other) => other !== name);
  const shared = Math.max(0, ...others.map((other) => sharedLetters(letters, [...other])));
  // A few shared letters stay, to show what kind of name it was.
  const cut = shared - 2;
  return cut > 1 ? `…${letters.slice(cut).join('')}` : name;
}

function sharedLetters(some: readonly string[], others: readonly string[]): number {
  const difference = some.findIndex((letter, index) => letter !== others[index]);
  return difference < 0 ? some.length : difference;
}
