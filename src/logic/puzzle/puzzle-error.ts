/** What is wrong with an input. */
export type Fault =
  | 'too large'
  | 'not text'
  | 'empty'
  | 'missing section'
  | 'repeated section'
  | 'stray text'
  | 'half a coordinate'
  | 'bad coordinate'
  | 'bad size'
  | 'fruit off the board';

/** A position in a text, counted from 1 as editors do. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** An input that was refused. The message is for the user, and starts with the place if any. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';
  readonly fault: Fault;
  readonly place: Place | undefined;

  constructor(fault: Fault, sentence: string, place?: Place) {
    super(place ? `Line ${place.line}, column ${place.column}: ${sentence}` : sentence);
    this.fault = fault;
    this.place = place;
  }
}

/** The place of the character at `offset`, whichever line ends the text has. */
export function placeAt(text: string, offset: number): Place {
  let line = 1;
  let lineStart = 0;
  for (const end of text.slice(0, offset).matchAll(/\r\n|[\r\n\x85\u2028\u2029]/g)) {
    line++;
    lineStart = end.index + end[0].length;
  }
  return { line, column: offset - lineStart + 1 };
}
