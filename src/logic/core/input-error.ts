/** A position in a text, counted from 1 as editors do. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** The end of a line, as any system writes it. */
export const LINE_END = /\r\n|[\r\n\x85\u2028\u2029]/g;

/**
 * The error that is thrown for a bad file or flag. Its message is for the user, and begins with the
 * place of the fault.
 */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly place: Place | undefined;

  /** `at` is a place, or the number of a line that is at fault as a whole. */
  constructor(sentence: string, at?: Place | number) {
    super(prefixFor(at) + sentence);
    this.place = typeof at === 'number' ? { line: at, column: 1 } : at;
  }
}

/** The place of the character at `offset`, whichever line ends the text has. */
export function placeAt(text: string, offset: number): Place {
  let line = 1;
  let lineStart = 0;
  for (const end of text.slice(0, offset).matchAll(LINE_END)) {
    line++;
    lineStart = end.index + end[0].length;
  }
  return { line, column: offset - lineStart + 1 };
}

function prefixFor(at: Place | number | undefined): string {
  if (at === undefined) return '';
  return typeof at === 'number' ? `Line ${at}: ` : `Line ${at.line}, column ${at.column}: `;
}
