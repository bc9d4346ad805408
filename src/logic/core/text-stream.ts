import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { InputError, placeAt } from './input-error';
import { grouped } from './numbers';

/** A file as it is read, a piece at a time. */
export type Chunks = AsyncIterable<Uint8Array>;

/** A line with no space around it. Only the last of a file has no line end. */
export interface Line {
  readonly text: string;
  readonly number: number;
  readonly isEnded: boolean;
}

/**
 * The largest puzzle or drawing. The largest board fits, with a space after every
 * mark, in UTF-16.
 */
export const MAX_TEXT_BYTES = 5 * 2 ** 20;
/** The largest trace or log that is held in memory. The trace of a whole 100×100 game fits. */
export const MAX_RECORDING_BYTES = 128 * 2 ** 20;
/** Holds a line with every cell of the largest board. */
const LONGEST_LINE = 20_000_000;
/** The length of the longest byte-order mark. */
const MARK_BYTES = 3;
const LONGEST_EXCERPT = 40;
/**
 * The control characters below the tab, which fill archives and pictures and which no
 * editor writes.
 */
const NOT_TEXT = /[^\t-\uFFFF]/;

/**
 * Checks the size of an input, in bytes.
 * @throws An {@link InputError} if it is above its limit.
 */
export function checkSize(bytes: number, mostBytes = MAX_TEXT_BYTES): void {
  if (bytes <= mostBytes) return;
  throw new InputError(`The input is above the limit of ${mostBytes / 2 ** 20} MB.`);
}

/**
 * Checks that a file that was read as text is one.
 * @throws An {@link InputError} if it is compressed, or is not text.
 */
export function checkIsText(text: string): void {
  const offset = text.search(NOT_TEXT);
  if (offset < 0) return;
  const cause = `The input is compressed, damaged or not plain text: it holds ${printable(text[offset])}.`;
  throw new InputError(`${cause} Unpack it, or save it as UTF-8.`, placeAt(text, offset));
}

/**
 * Passes chunks on, and counts their bytes.
 * @throws An {@link InputError} once they exceed `mostBytes`.
 */
export async function* limited(chunks: Chunks, mostBytes: number): Chunks {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    checkSize(bytes, mostBytes);
    yield chunk;
  }
}

/**
 * The whole text of a puzzle or a drawing: UTF-8, or what its byte-order mark says.
 * @throws An {@link InputError} at the limit.
 */
export async function readText(chunks: Chunks): Promise<string> {
  const all: Uint8Array[] = [];
  for await (const chunk of limited(chunks, MAX_TEXT_BYTES)) all.push(chunk);
  return legacyHookDecode(joined(all));
}

/**
 * The lines of a file of any length, whichever ends they have, decoded as by {@link readText}.
 * @throws An {@link InputError} at a line that is above the limit.
 */
export async function* linesOf(chunks: Chunks): AsyncIterable<Line> {
  let number = 1;
  let unfinished = '';
  let endedInReturn = false;
  for await (const piece of piecesOf(chunks)) {
    if (piece === '') continue;
    // A CRLF may be split between two pieces.
    const lines = (endedInReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n|[\r\n]/);
    endedInReturn = piece.endsWith('\r');
    lines[0] = unfinished + lines[0];
    if (lines[0].length > LONGEST_LINE) {
      const limit = `${grouped(LONGEST_LINE)} characters`;
      throw new InputError(`This line is above the limit of ${limit}.`, number);
    }
    unfinished = lines.pop() ?? '';
    for (const text of lines) yield { text: text.trim(), number: number++, isEnded: true };
  }
  yield { text: unfinished.trim(), number, isEnded: false };
}

/** A text with each invisible character spelt out, as `<U+001B>`, so that no terminal obeys it. */
export function printable(text: string): string {
  return text.replace(/\p{C}/gu, (character) => {
    const code = Number(character.codePointAt(0)).toString(16).toUpperCase();
    return `<U+${code.padStart(4, '0')}>`;
  });
}

/** The start of a text, to quote in a message. */
export function excerpt(text: string): string {
  const ellipsis = text.length > LONGEST_EXCERPT ? '…' : '';
  return printable(text.slice(0, LONGEST_EXCERPT)) + ellipsis;
}

/** The text of a file, piece by piece. The decoder has to wait for the byte-order mark. */
async function* piecesOf(chunks: Chunks): AsyncIterable<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    start = joined([start, chunk]);
    if (start.length < MARK_BYTES) continue;
    decoder = new TextDecoder(getBOMEncoding(start) ?? 'utf-8');
    yield decoder.decode(start, { stream: true });
  }
  yield decoder ? decoder.decode() : legacyHookDecode(start);
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
