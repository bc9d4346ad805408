import { type Token, tokenize } from './tokens';

/** The start of a line is enough to tell prose from a list. */
const SAMPLE_LENGTH = 200;

/**
 * Where the game starts, below any title. A damaged list must not pass for a title and be dropped
 * in silence, so a line that is mostly list starts the game, and the parser then names its fault.
 */
export function skipTitle(text: string): number {
  for (const line of text.matchAll(/[^\r\n\x85\u2028\u2029]+/g)) {
    const sample = line[0].trim().slice(0, SAMPLE_LENGTH);
    if (startsGame([...tokenize(sample)], sample)) return line.index;
  }
  return text.length;
}

function startsGame(tokens: Token[], line: string): boolean {
  if (tokens[0]?.type !== 'header') return isMostlyList(tokens);
  const rest = tokens.slice(1);
  const isLabelled = rest.length > 0 && /[:=]/.test(line.slice(0, rest[0].offset));
  const isProse = rest.some(({ type }) => type === 'stray') && !isMostlyList(rest.slice(0, 9));
  return isLabelled || !isProse;
}

function isMostlyList(tokens: Token[]): boolean {
  let listed = 0;
  let foreign = 0;
  for (const { type, parts } of tokens) {
    if (type === 'moves') listed += parts[0].length;
    else if (type === 'point' || type === 'sides') listed += 3;
    else foreign++;
  }
  return listed > 0 && (foreign <= 1 || listed >= 2 * foreign);
}
