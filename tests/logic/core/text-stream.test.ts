import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_TEXT_BYTES, readText } from '../../../src/logic/core/text-stream';
import { parsePuzzle } from '../../../src/logic/puzzle/format';
import { refusalOf } from '../../support/puzzles';

const textOf = (bytes: Buffer) => readText(Readable.from([bytes]));

const TEXT = 'Café\nsize 8×9\nfruit\n“3,3\u00A02,5”\nmoves\n‘DDR’\n';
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
    'UTF-16 LE with a mark': Buffer.from(MARKED, 'utf16le'),
    'UTF-16 BE with a mark': Buffer.from(MARKED, 'utf16le').swap16(),
    'Windows-1252': Buffer.from(
      TEXT.replace(/[‘’“”]/g, (quote) => WINDOWS_QUOTES[quote]),
      'latin1',
    ),
  }),
)('a game in %s is read', async (_, bytes) => {
  const { fruit, moves, size } = parsePuzzle(await textOf(bytes)).puzzle;
  expect([fruit.join(' '), moves, size]).toEqual(['3,3 2,5', 'DDR', { width: 8, height: 9 }]);
});

test.each([
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ['a compressed puzzle', gzipSync(TEXT)],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
])('%s is refused as not text', async (_, bytes) => {
  const text = await textOf(bytes);
  expect(refusalOf(() => parsePuzzle(text)).message).toContain('not plain text');
});

test('accepts 5 MB and refuses a byte more, naming the limit', async () => {
  expect(await textOf(Buffer.alloc(MAX_TEXT_BYTES, 'D'))).toHaveLength(MAX_TEXT_BYTES);
  await expect(textOf(Buffer.alloc(MAX_TEXT_BYTES + 1, 'D'))).rejects.toThrow('5 MB');
});
