import { looksLikeLog } from './log/parse';
import { looksLikeTrace } from './trace/parse';

/** This much of a file's start tells what it is, even after some debug prints. */
export const PEEK_BYTES = 2 ** 16;

/** What the start of a file is, even if it is damaged. Otherwise it may be a drawing or a puzzle. */
export function recordingKind(start: string): 'trace' | 'log' | undefined {
  // Each may hold debug prints that look like the other.
  if (looksLikeLog(start) && !start.includes('"format"')) return 'log';
  return looksLikeTrace(start) ? 'trace' : undefined;
}
