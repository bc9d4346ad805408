import { expect, test } from 'vitest';
import { decodePuzzle, MAX_INPUT_BYTES } from '../../../src/logic/puzzle/decode';
import { parsePuzzle } from '../../../src/logic/puzzle/format';
import { refusalOf } from '../../support/puzzles';

const TEXT = 'Café\n8×9\nfruit\n“3,3\u00A02,5”\nmoves\n‘DDR’\n';
const MARKED = `\uFEFF${TEXT}`;
const WINDOWS_QUOTES: Record<string, string> = {
  '‘': '\x91',
  '’': '\x92',
  '“': '\x93',
  '”': '\x94',
};

test.each(
  Object.entries({
    'UTF-8': Buffer.from(TEXT),
    'UTF-8 with a mark': Buffer.from(MARKED),
    'UTF-16 LE': Buffer.from(TEXT, 'utf16le'),
    'UTF-16 LE with a mark': Buffer.from(MARKED, 'utf16le'),
    'UTF-16 BE': Buffer.from(TEXT, 'utf16le').swap16(),
    'UTF-16 BE with a mark': Buffer.from(MARKED, 'utf16le').swap16(),
    'Windows-1252': Buffer.from(
      TEXT.replace(/[‘’“”]/g, (quote) => WINDOWS_QUOTES[quote]),
      'latin1',
    ),
  }),
)('a game in %s is read', (_, bytes) => {
  const { fruit, moves, size } = parsePuzzle(decodePuzzle(bytes)).puzzle;
  expect([fruit.join(' '), moves, size]).toEqual(['3,3 2,5', 'DDR', { width: 8, height: 9 }]);
});

test('a picture is refused as not text', () => {
  const png = Buffer.from(
    '89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489',
    'hex',
  );
  expect(refusalOf(() => parsePuzzle(decodePuzzle(png))).message).toContain('not plain text');
});

test('accepts 5 MB and refuses a byte more, naming the limit', () => {
  expect(decodePuzzle(Buffer.alloc(MAX_INPUT_BYTES, 'D'))).toHaveLength(MAX_INPUT_BYTES);
  const error = refusalOf(() => decodePuzzle(Buffer.alloc(MAX_INPUT_BYTES + 1, 'D')));
  expect(error.message).toContain('5 MB');
});
