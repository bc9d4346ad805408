import { PuzzleError } from './puzzle-error';

/** Node and every browser have this, but the logic is compiled without the types of either. */
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

const MAX_INPUT_MEGABYTES = 5;
/** The largest puzzle input that is read. */
export const MAX_INPUT_BYTES = MAX_INPUT_MEGABYTES * 2 ** 20;

/** Throws a {@link PuzzleError} for an input above the limit. Call it before reading a file. */
export function checkInputSize(bytes: number): void {
  if (bytes <= MAX_INPUT_BYTES) return;
  throw new PuzzleError('too large', `The input is above the limit of ${MAX_INPUT_MEGABYTES} MB.`);
}

/**
 * The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark.
 * Throws a {@link PuzzleError} if the file is too large or is not text.
 */
export function decodePuzzle(bytes: Uint8Array): string {
  checkInputSize(bytes.length);
  const encoding = unicodeEncodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes('\0')) {
    throw new PuzzleError('not text', 'The input is not plain text. Save it as UTF-8 or UTF-16.');
  }
  const isLegacy = encoding === 'utf-8' && text.includes('\uFFFD');
  return isLegacy ? new TextDecoder('windows-1252').decode(bytes) : text;
}

function unicodeEncodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // A game is nearly all ASCII, which UTF-16 writes with a zero in every other byte.
  const zeros = [0, 0];
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === 0) zeros[at % 2]++;
  if (zeros[1] > bytes.length / 4) return 'utf-16le';
  return zeros[0] > bytes.length / 4 ? 'utf-16be' : 'utf-8';
}
