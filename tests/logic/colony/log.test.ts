import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readLog } from '../../../src/logic/colony/log/read';
import { recordingKind } from '../../../src/logic/colony/recording';
import { InputError } from '../../../src/logic/core/input-error';
import { chunksOf } from '../../support/chunks';

/** The stored sample of the format, which must always open. */
const SAMPLE = readFileSync('tests/samples/log.txt', 'utf8');

const sample = (name: string) => readFileSync(`tests/samples/logs/${name}.txt`, 'utf8');
const read = (content: string | Buffer, size?: number) => readLog(chunksOf(content, size));
const logOf = (...states: string[]) => `12x12\n${states.join('\n')}\n`;

async function contentOf(content: string | Buffer, size?: number) {
  const { ticks, stateAt, findings } = await read(content, size);
  return [Array.from({ length: ticks + 1 }, (_, tick) => stateAt(tick)), findings.fouls];
}

const FOUR = '4,1 3,1 2,1 1,1';
const SEVEN = '7,1 6,1 5,1 4,1 3,1 2,1 1,1';
const OTHER = '4,3 3,3 2,3 1,3';

test.each([
  [
    'Tick 1, cell 1,-1: a snake is off the board.',
    ['9,9 | 1,0 2,0 3,0 4,0', '9,9 | 1,-1 1,0 2,0 3,0', '9,9 | 1,-2 1,-1 1,0 2,0'],
  ],
  ['Tick 0, cell 12,0: the food is off the board.', [`12,0 | ${FOUR}`, `12,0 | ${FOUR}`]],
  [
    'Tick 1, cell 3,1: a snake lies on itself.',
    [`9,9 | ${FOUR}`, '9,9 | 3,1 4,1 3,1 2,1', '9,9 | 3,2 3,1 4,1 3,1'],
  ],
  [
    'Tick 1, cell 4,2: two snakes overlap.',
    [`4,2 | ${FOUR} | ${OTHER}`, `9,9 | 4,2 ${FOUR} | 4,2 ${OTHER}`],
  ],
  [
    'Tick 1, cell 6,1: a snake has a gap from here to 4,1.',
    [`9,9 | ${FOUR}`, '9,9 | 6,1 4,1 3,1 2,1', '9,9 | 7,1 6,1 4,1 3,1'],
  ],
  ['Tick 1, cell 6,1: a snake jumps here.', [`9,9 | ${FOUR}`, '9,9 | 6,1 5,1 4,1 3,1']],
  ['Tick 1, cell 1,1: a snake jumps here.', [`9,9 | ${FOUR}`, '9,9 | 1,1 2,1 3,1 4,1']],
  ['Tick 1, cell 4,3: a snake jumps here.', [`9,9 | ${FOUR}`, `9,9 | ${OTHER}`]],
  ['Tick 1, cell 4,3: a snake appears', [`9,9 | ${FOUR}`, `9,9 | ${OTHER} | ${FOUR}`]],
  ['Tick 1, cell 4,1: a snake vanishes.', [`9,9 | ${FOUR} | ${OTHER}`, `9,9 | ${OTHER}`]],
  [
    'Tick 1, cell 5,1: a snake of length 5 changes to 4',
    [`- | 5,1 ${FOUR}`, '- | 5,1 4,1 3,1 2,1'],
  ],
  [
    'Tick 1, cell 9,1: a snake has a length of 9',
    [`9,1 | 8,1 ${SEVEN}`, `9,9 | 9,1 8,1 ${SEVEN}`, `9,9 | 9,1 8,1 ${SEVEN}`],
  ],
  ['Tick 1, cell 5,1: a snake grows with no food.', [`9,9 | ${FOUR}`, `9,9 | 5,1 ${FOUR}`]],
  [
    'Tick 1, cell 8,1: a snake of length 7 divides into 4 and 4, which are not',
    [`8,1 | ${SEVEN}`, `9,9 | ${FOUR} | 8,1 7,1 6,1 5,1`],
  ],
  ['Tick 1, cell 9,9: the food leaves this cell uneaten.', [`9,9 | ${FOUR}`, `8,8 | ${FOUR}`]],
  ['Tick 1, cell 9,9: the food leaves this cell uneaten.', [`9,9 | ${FOUR}`, `- | ${FOUR}`]],
  [
    'Tick 1, cell 5,1: a snake crosses the food and does not grow.',
    [`5,1 | ${FOUR}`, '5,1 | 5,1 4,1 3,1 2,1', '5,1 | 6,1 5,1 4,1 3,1'],
  ],
  ['Tick 1, cell 5,1: a snake grows with no food.', [`6,1 | ${FOUR}`, `9,9 | 5,1 ${FOUR}`]],
  ['Tick 1, cell 6,1: a snake jumps here.', [`6,1 | ${FOUR}`, '9,9 | 6,1 5,1 4,1 3,1']],
  ['Tick 1, cell 4,1: a snake appears', [`9,9 | ${FOUR}`, `9,9 | ${FOUR} | ${FOUR}`]],
  [
    'Tick 1, cell 1,1: a snake has a length of 3',
    [`8,1 | ${SEVEN}`, '9,9 | 8,1 7,1 6,1 5,1 4,1 | 1,1 2,1 3,1'],
  ],
  ['Tick 1, cell 4,1: a snake lies on itself.', [`9,9 | ${FOUR}`, '9,9 | 4,1 4,1 3,1 2,1']],
  [
    'Tick 1, cell 3,1: the food stays under a snake.',
    [`5,1 | ${FOUR}`, ...Array(3).fill(`3,1 | 5,1 ${FOUR}`)],
  ],
])('the one foul is: %s', async (message, states) => {
  const { fouls } = (await read(logOf(...states))).findings;
  expect(fouls).toMatchObject([{ message: expect.stringContaining(message) }]);
  expect(fouls[0].message).not.toMatch(/head last|row,column/);
  expect(message).toContain(`Tick ${fouls[0].tick}, cell ${fouls[0].cell}:`);
});

test.each([
  [
    [/waits.*2 times, first in tick 1/, /goes on.*1 time, first in tick 2/],
    Array(3).fill(`- | ${FOUR}`),
  ],
  [
    [/reaches 8.*1 time/],
    [
      `8,1 | ${SEVEN}`,
      `9,9 | 8,1 ${SEVEN}`,
      '9,9 | 9,1 8,1 7,1 6,1 5,1 4,1 3,1 2,1',
      '9,9 | 9,2 9,1 8,1 7,1 | 3,1 4,1 5,1 6,1',
    ],
  ],
  [[/order/], [`9,9 | ${FOUR} | ${OTHER}`, '9,9 | 5,3 4,3 3,3 2,3 | 5,1 4,1 3,1 2,1']],
  [[/never showed food/], [`5,1 | ${FOUR} | ${OTHER}`, `9,9 | 5,1 ${FOUR} | 5,3 ${OTHER}`]],
  [[], [`5,1 | ${FOUR}`, `5,1 | 5,1 ${FOUR}`, '9,9 | 6,1 5,1 4,1 3,1 2,1']],
  [[], [`5,1 | ${FOUR}`, `- | 5,1 ${FOUR}`, '9,9 | 6,1 5,1 4,1 3,1 2,1']],
])('%# has no foul, and the notes %s', async (notes, states) => {
  const { findings } = await read(logOf(...states));
  expect(findings.fouls).toEqual([]);
  expect(findings.notes).toEqual(notes.map((note) => expect.stringMatching(note)));
});

test.each([
  ['debug-format-line', [], [/skipped \(1 time, first in line 3/]],
  ['debug-path-line', [], [/skipped \(1 time, first in line 4/]],
  ['debug-cell-line', [], [/skipped \(1 time, first in line 4/]],
  ['trailing-bar', [], []],
  ['grow-next-move', [], [/grows one move after its meal/]],
  ['grow-doubled-tail', [], [/grows by doubling its tail/]],
  ['lost-child', [/^Tick 1, .* no newborn appears/], []],
  ['foul-at-tick-0', [/^Tick 0, .* a length of 3/], []],
])('the sample %s has the fouls %s and the notes %s', async (name, fouls, notes) => {
  const { findings } = await read(sample(name));
  const matching = (patterns: RegExp[]) => patterns.map((one) => expect.stringMatching(one));
  expect(recordingKind(sample(name))).toBe('log');
  expect(findings.fouls.map(({ message }) => message)).toEqual(matching(fouls));
  expect(findings.notes).toEqual(matching(notes));
});

test.each([
  ['head-last', 'printed head last'],
  ['row-column', 'read as row,column'],
])('the first foul of the sample %s names its convention', async (name, words) => {
  expect((await read(sample(name))).findings.fouls[0].message).toContain(words);
});

test('a snake keeps its id through a jump and far off the board, and no id returns', async () => {
  const far = '-32000,32000 -31999,32000 -31998,32000 -31997,32000';
  const log = await read(
    logOf(`- | ${FOUR} | ${OTHER}`, `- | ${OTHER} | ${far}`, `- | ${far}`, `- | ${OTHER} | ${far}`),
  );
  const idsAt = (tick: number) => log.stateAt(tick).snakes.map(({ id }) => id);
  expect([3, 0, 2, 1].map(idsAt).join(' ')).toBe('0,2 0,1 0 0,1');
  expect(log.stateAt(3).snakes[0].body.join(' ')).toBe(far);
});

test('fouls past the first 1,000 are counted', async () => {
  const states = Array.from({ length: 1201 }, (_, tick) => `${tick % 2},9 | ${FOUR}`);
  const { fouls, foulCount } = (await read(logOf(...states))).findings;
  expect([fouls.length, foulCount]).toEqual([1000, 1200]);
});

test('a game of ours can start only from a legal first state', async () => {
  expect((await read(logOf(`- | ${FOUR}`))).start?.snakes[0].join(' ')).toBe(FOUR);
  expect((await read(logOf(`- | ${FOUR} | ${FOUR}`))).start).toBeUndefined();
});

describe('a log as programs write it', () => {
  const windows = `\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`;
  const pairs = (form: string) => SAMPLE.replace(/(\d+),(\d+)/g, form);

  test.each([
    ['a byte-order mark and CRLF', windows],
    ['CR', SAMPLE.replaceAll('\n', '\r')],
    ['UTF-16', Buffer.from(windows, 'utf16le')],
    ['no last line end', SAMPLE.trim()],
    ['tabs and blank lines', SAMPLE.replaceAll(' ', '\t ').replaceAll('\n', ' \n\n ')],
    ['no spaces at bars', SAMPLE.replaceAll(' | ', '|').replace('x', ' × ')],
    ['round brackets', pairs('($1, $2)').replaceAll(') (', ')(')],
    ['lists', pairs('[$1, $2]').replaceAll('] [', '], [')],
    ['debug prints', `{"snakes": []}\n${SAMPLE.replaceAll('\n', '\n---\nfruit 3,4 | 12 left\n')}`],
  ])('reads the same with %s, byte by byte too', async (_, content) => {
    expect(await contentOf(content)).toEqual(await contentOf(SAMPLE));
    expect(await contentOf(content, 1)).toEqual(await contentOf(SAMPLE));
    if (typeof content === 'string') expect(recordingKind(content)).toBe('log');
  });

  test('cut anywhere, it is refused or has no foul', async () => {
    const text = logOf(
      '9,9 | 1,9 1,10 1,11 2,11 | 4,1 3,1 2,1 1,1',
      '9,9 | 5,1 4,1 3,1 2,1 | 1,8 1,9 1,10 1,11',
    );
    for (let end = text.indexOf('\n9', 9); end < text.length; end++) {
      const result = await read(text.slice(0, end)).then(
        ({ findings }) => `${findings.foulCount} fouls`,
        ({ message }) => message,
      );
      expect(result).toMatch(/^(0 fouls|Line 3: This state .*cut)/);
    }
  });
});

describe('a malformed log', () => {
  const after = (line: string) => logOf(`9,9 | ${FOUR}`, line);

  test.each([
    [after('9,9 | 5,1 4,1 3,'), 'Line 3: This state is cut or damaged: "3," is not a cell'],
    [after('9,9 | 5,1 \x1b[1m'), '"<U+001B> 1m" is not a cell'],
    [after('9,9 | 5.0,1.0'), '"5.0,1.0" is not a cell'],
    [after(`null | ${FOUR}`), '"null" is not a cell'],
    [after(`thinking9,9 | ${FOUR}`), '"thinking9,9" is not a cell'],
    [after(`9,9 8,8 | ${FOUR}`), 'Line 3: This state must begin with one food'],
    [after('9,9 |'), 'Line 3: This state is cut or damaged'],
    [after(`9,9 | | ${FOUR}`), 'Line 3: This state is cut or damaged'],
    [after('9,9 | 32001,1'), 'beyond the limit of 32,000'],
    [after(`9,9 |${' 1,1'.repeat(1_000_001)}`), 'above the limit of 1,000,000 cells'],
    [after(`9,9${'|1,1'.repeat(250_001)}`), 'above the limit of 250,000 snakes'],
    [
      sample('namedtuple'),
      'Line 2: This state is cut or damaged: "Cell x=7, y=3" is not a cell, such as 4,1',
    ],
    [after('12x12'), 'Line 3: This is a second size'],
    [`9,9 | ${FOUR}\n`, 'Line 1: A log begins with its size'],
    [`1001x5\n9,9 | ${FOUR}\n`, 'Line 1: The board is 1001x5, but a side is at most 1,000.'],
    ['\n25x25\n', 'Line 2: No state follows the size.'],
  ])('%# is refused, and still looks like a log', async (text, message) => {
    const error = await read(text).catch((error) => error);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
    expect(recordingKind(text)).toBe('log');
  });

  test('one that never ends is refused at the limit', async () => {
    async function* endless() {
      yield Buffer.from(after(''));
      for (const chunk = Buffer.from('\n'.padStart(2 ** 20)); ;) yield chunk;
    }
    await expect(readLog(endless())).rejects.toThrow('above the limit of 128 MB');
  });

  test.each(['size\n8x8\nfruit\n3,3 | 2,5\nmoves\nDR', '8x8\n3,3 2,5\nDDR', '6x1\n>>>A.*'])(
    '%j does not look like one',
    (text) => expect(recordingKind(text)).toBeUndefined(),
  );
});
