import { parseSetting, printSetting } from '../../logic/settings';

/** A puzzle as the viewer gives it. An empty `size` leaves the board to the text. */
export interface Draft {
  readonly text: string;
  readonly size: string;
}

/** A longer text never goes into a link, and may be at the limit of what is read. */
const LONGEST_MARKED = 2 ** 16;

/** A text with the line break at its end by which a whole link is told from one that was cut. */
export function withFinalBreak(text: string): string {
  return hasFinalBreak(text) ? text : `${text}\n`;
}

/** Whether a text has that line break, or is too long to need one. */
export function hasFinalBreak(text: string): boolean {
  return text.endsWith('\n') || text.length > LONGEST_MARKED;
}

/** Whether two drafts give the same game, as far as can be told without reading them. */
export function isSameDraft(one: Draft, other: Draft): boolean {
  if (plainSize(one) !== plainSize(other)) return false;
  return one.text === other.text || plainText(one) === plainText(other);
}

/** The size of a draft, in one written form however it was typed. */
export function plainSize({ size }: Draft): string {
  return printSetting(parseSetting('puzzleSize', size) ?? size.trim());
}

/** A text box turns every line end into LF. */
function plainText({ text }: Draft): string {
  return text.replace(/\r\n?/g, '\n').trimEnd();
}
