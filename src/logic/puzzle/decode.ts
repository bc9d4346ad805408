import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../core/input-error';

const MAX_INPUT_MEGABYTES = 5;
/** The largest puzzle input that is read. */
export const MAX_INPUT_BYTES = MAX_INPUT_MEGABYTES * 2 ** 20;

/** Throws an {@link InputError} for an input above the limit. Call it before reading a file. */
export function checkInputSize(bytes: number): void {
  if (bytes <= MAX_INPUT_BYTES) return;
  throw new InputError(`The input is above the limit of ${MAX_INPUT_MEGABYTES} MB.`);
}

/**
 * The text of a file: UTF-16 if its byte-order mark says so, else UTF-8. A game is ASCII, so
 * without its NULs unmarked UTF-16 reads too. Throws an {@link InputError} above the size limit.
 */
export function decodePuzzle(bytes: Uint8Array): string {
  checkInputSize(bytes.length);
  return legacyHookDecode(bytes).replaceAll('\0', '');
}
