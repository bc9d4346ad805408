import { stderr } from 'node:process';

const QUIET_AT_FIRST_MS = 500;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

/**
 * Shows the progress of a long command, on one line of the terminal. It shows nothing in a pipe or
 * a short run.
 */
export class ProgressLine {
  private due = performance.now() + QUIET_AT_FIRST_MS;
  private isShown = false;

  /**
   * Redraws the line if that is due. Only then is `status` called, so an inner loop
   * may call this.
   */
  update(status: () => string): void {
    if (!stderr.isTTY || performance.now() < this.due) return;
    // A line that wrapped could not be erased.
    stderr.write(ERASE_LINE + status().slice(0, (stderr.columns || 80) - 1));
    this.due = performance.now() + REDRAW_MS;
    this.isShown = true;
  }

  /** Erases the line, if it is shown. */
  clear(): void {
    if (this.isShown) stderr.write(ERASE_LINE);
    this.isShown = false;
  }
}
