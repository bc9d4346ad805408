import { type Token, tokenize } from './tokens';

/** The start of a line is enough to tell prose from a list. */
const SAMPLE_LENGTH = 200;

/**
 * Where the game starts, below any title. A damaged list must not pass for a title and be dropped
 * in silence, so where a header is missing, a line that is mostly list starts the game, and the
 * parser then names its fault.
 */
export function skipTitle(text: string): number {
  const hasHeaders = /^\W{0,9}fruit/im.test(text) && /^\W{0,9}move/im.test(text);
  const isList = hasHeaders ? isAllList : isMostlyList;
  for (const line of text.matchAll(/[^\r\n\x85\u2028\u2029]+/g)) {
    const sample = line[0].trim().slice(0, SAMPLE_LENGTH);
    const tokens = [...tokenize(sample)];
    if (isHeaderLine(tokens, sample) || isList(tokens)) return line.index;
  }
  return text.length;
}

/** True of `Moves`, `moves DDR`, `size 8 by 8` and `moves: anything`, but not `Moves of mine`. */
function isHeaderLine([first, ...rest]: Token[], line: string): boolean {
  if (first?.type !== 'header') return false;
  if (rest[0]?.type === 'number' || rest.every(({ type }) => type !== 'stray')) return true;
  const nextHeader = rest.findIndex(({ type }) => type === 'header');
  const section = nextHeader < 0 ? rest : rest.slice(0, nextHeader);
  return /[:=]/.test(line.slice(0, rest[0].offset)) || isMostlyList(section);
}

function isAllList(tokens: Token[]): boolean {
  return isMostlyList(tokens) && tokens.every(({ type }) => type !== 'stray');
}

function isMostlyList(tokens: Token[]): boolean {
  let listed = 0;
  let foreign = 0;
  for (const { type, parts } of tokens) {
    if (type === 'moves') listed += parts[0].length;
    else if (type === 'point' || type === 'sides') listed += 'x,y'.length;
    else foreign++;
  }
  return listed > 0 && (foreign <= 1 || listed > 2 * foreign);
}
