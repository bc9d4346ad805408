import { expect, test } from 'vitest';
import { decodePuzzle, MAX_INPUT_BYTES } from '../../../src/logic/puzzle/decode';
import { refusalOf } from '../../support/puzzles';

const TEXT = 'Café\nfruit\n3,3\u00A02,5\nmoves\nDDR\n';
const MARKED = `\uFEFF${TEXT}`;

test.each(
  Object.entries({
    'UTF-8': Buffer.from(TEXT),
    'UTF-8 with a mark': Buffer.from(MARKED),
    'UTF-16 LE': Buffer.from(TEXT, 'utf16le'),
    'UTF-16 LE with a mark': Buffer.from(MARKED, 'utf16le'),
    'UTF-16 BE': Buffer.from(TEXT, 'utf16le').swap16(),
    'UTF-16 BE with a mark': Buffer.from(MARKED, 'utf16le').swap16(),
    'Windows-1252': Buffer.from(TEXT, 'latin1'),
  }),
)('decodes %s', (_, bytes) => {
  expect(decodePuzzle(bytes)).toBe(TEXT);
});

test('refuses a picture', () => {
  const png = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
  expect(refusalOf(() => decodePuzzle(png)).fault).toBe('not text');
});

test('accepts 5 MB and refuses a byte more, naming the limit', () => {
  expect(decodePuzzle(Buffer.alloc(MAX_INPUT_BYTES, 'D'))).toHaveLength(MAX_INPUT_BYTES);
  const error = refusalOf(() => decodePuzzle(Buffer.alloc(MAX_INPUT_BYTES + 1, 'D')));
  expect(error.message).toContain('5 MB');
});
