import { LINE_END } from '../core/input-error';
import { looksLikeDrawing } from './drawing';
import { isSizeLine, isWholeState } from './log/parse';
import { isHeaderLine, isPartOfTrace } from './trace/parse';

/** The two ways to record a colony's game: by its moves, or by its boards. */
export type RecordingKind = 'trace' | 'log';

/** This much of a file's start tells what it is, even after some debug prints. */
export const PEEK_BYTES = 2 ** 16;

/** A heading of a puzzle, or a line of its moves. */
const SIGN_OF_A_PUZZLE = /^[^\w\n]*(?:fruits?|[udlr]+)[^\w\n]*$|\bmoves\b/im;

/**
 * What a file is, even if it is damaged. If it is no recording, it may be a drawing or a puzzle.
 * @param start The first {@link PEEK_BYTES} of the file, or all of a shorter one.
 */
export function recordingKind(start: string): RecordingKind | undefined {
  const lines = start.split(LINE_END);
  const kind = kindShownBy(lines);
  if (kind) return kind;
  // What is left is damaged, and goes to the reader that can best say how.
  if (lines.some(isWholeState)) return 'log';
  if (lines.some(isPartOfTrace)) return 'trace';
  const isOther = SIGN_OF_A_PUZZLE.test(start) || looksLikeDrawing(start);
  return lines.some(isSizeLine) && !isOther ? 'log' : undefined;
}

/**
 * The kind that the first lines of a file prove: a trace by its header, or a log by its size and
 * then the `|` of a state. No later line changes it, so a slow pipe need not be waited for.
 */
export function kindShownBy(lines: readonly string[]): RecordingKind | undefined {
  let hasSize = false;
  let previous = '';
  for (const line of lines) {
    if (isHeaderLine(line)) return 'trace';
    if (hasSize && line.includes('|')) return 'log';
    // Under the heading `size` it is a puzzle's.
    hasSize ||= isSizeLine(line) && previous.trim().toLowerCase() !== 'size';
    previous = line;
  }
  return undefined;
}
