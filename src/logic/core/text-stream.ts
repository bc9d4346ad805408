import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from './input-error';
import { grouped } from './numbers';

interface Decoder {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

/** Node and every browser have this, but the logic is compiled without the types of either. */
declare const TextDecoder: new (encoding: string) => Decoder;

/** A file as it is read, a piece at a time. */
export type Chunks = AsyncIterable<Uint8Array>;

/** A line with no space around it. Only the last of a file has no line end. */
export interface Line {
  readonly text: string;
  readonly number: number;
  readonly isEnded: boolean;
}

/** The bytes that tell the byte-order marks apart. */
const MARK_BYTES = 2;

/** The largest puzzle or drawing. The largest board fits, with a space after every mark, in UTF-16. */
export const MAX_TEXT_BYTES = 5 * 2 ** 20;
/** The largest trace or log that is held in memory. The trace of a whole 100×100 game fits. */
export const MAX_RECORDING_BYTES = 128 * 2 ** 20;
/** Holds a line with every cell of the largest board. */
const LONGEST_LINE = 20_000_000;

/** Throws an {@link InputError} for an input above its limit. */
export function checkSize(bytes: number, mostBytes = MAX_TEXT_BYTES): void {
  if (bytes <= mostBytes) return;
  throw new InputError(`The input is above the limit of ${mostBytes / 2 ** 20} MB.`);
}

/** The same chunks, until they exceed `mostBytes`, which throws an {@link InputError}. */
export async function* limited(chunks: Chunks, mostBytes: number): Chunks {
  let bytes = 0;
  for await (const chunk of chunks) {
    checkSize((bytes += chunk.length), mostBytes);
    yield chunk;
  }
}

/** The whole text of a puzzle or a drawing. Throws an {@link InputError} at the limit. */
export async function readText(chunks: Chunks): Promise<string> {
  let text = '';
  for await (const piece of textOf(limited(chunks, MAX_TEXT_BYTES))) text += piece;
  return text;
}

/** The text of a file, piece by piece: UTF-8, or what its byte-order mark says. NULs are dropped. */
async function* textOf(chunks: Chunks): AsyncIterable<string> {
  let decoder: Decoder | undefined;
  let start: Uint8Array = new Uint8Array();
  for await (let chunk of chunks) {
    if (!decoder) {
      chunk = start = start.length === 0 ? chunk : new Uint8Array([...start, ...chunk]);
      if (start.length < MARK_BYTES) continue;
      decoder = new TextDecoder(getBOMEncoding(start) ?? 'utf-8');
    }
    yield decoder.decode(chunk, { stream: true }).replaceAll('\0', '');
  }
  yield decoder ? decoder.decode() : String.fromCharCode(...start);
}

/** The lines of a file, whichever ends they have. Too long a one throws an {@link InputError}. */
export async function* linesOf(chunks: Chunks): AsyncIterable<Line> {
  let number = 1;
  let unfinished = '';
  let endedInReturn = false;
  for await (const piece of textOf(chunks)) {
    if (piece === '') continue;
    // A CRLF may be split between two pieces.
    const lines = (endedInReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n|[\r\n]/);
    endedInReturn = piece.endsWith('\r');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    for (const text of lines) yield { text: text.trim(), number: number++, isEnded: true };
    if (unfinished.length > LONGEST_LINE) {
      const limit = `${grouped(LONGEST_LINE)} characters`;
      throw new InputError(`This line is above the limit of ${limit}.`, number);
    }
  }
  yield { text: unfinished.trim(), number, isEnded: false };
}

/** The start of a text, safe to print on a terminal. */
export function excerpt(text: string): string {
  const most = 40;
  return text.slice(0, most).replace(/\p{C}/gu, '?') + (text.length > most ? '…' : '');
}
