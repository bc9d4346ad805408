export { InputError as PuzzleError } from '../core/input-error';
