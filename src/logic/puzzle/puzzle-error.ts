import { InputError, type Place } from '../core/input-error';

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

/** A puzzle that was refused. */
export class PuzzleError extends InputError {
  readonly fault: Fault;

  constructor(fault: Fault, sentence: string, place?: Place) {
    super(sentence, place);
    this.fault = fault;
  }
}
