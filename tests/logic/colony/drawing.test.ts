import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { greedy } from '../../../src/logic/ai/greedy';
import { looksLikeDrawing, parseDrawing, printDrawing } from '../../../src/logic/colony/drawing';
import { ColonyGame } from '../../../src/logic/colony/game';
import { positionOf } from '../../../src/logic/colony/position';
import { Colony } from '../../../src/logic/colony/rules';
import { InputError } from '../../../src/logic/core/input-error';
import { playedSetup } from '../../support/colonies';
import { draw, drawnColony } from '../../support/drawn-board';

const ROWS = ['.....v', '*A<..v', '.>^B<<'];
const CLEAN = ROWS.join('\n');

describe('reading', () => {
  test('gives the size, the snakes from head to tail, and the food', () => {
    expect(JSON.stringify(parseDrawing('A<<<*'))).toBe(
      '{"size":{"width":5,"height":1},"snakes":[[[0,0],[1,0],[2,0],[3,0]]],"food":[4,0]}',
    );
  });

  test('snakes take turns by letter, then in reading order', () => {
    const { snakes } = parseDrawing('Z<<<./V<<<./B<<<./.V<<<');
    expect(snakes.map(([head]) => String(head))).toEqual(['0,2', '0,1', '1,3', '0,0']);
  });

  test.each([
    ['spaces and tabs', ROWS.map((row) => `\t${[...row].join(' ')}\u00a0`).join('\n')],
    ['blank lines', `\n\n${ROWS.join('\n \n')}\n\n`],
    ['CRLF and a byte-order mark', `\ufeff${ROWS.join('\r\n')}\r\n`],
    ['CR', ROWS.join('\r')],
    ['slashes', ROWS.join('/')],
    ['a title', `A trap for A*, 3/4 done.\n${CLEAN}`],
    ['a title as wide as the board', `Corner\n${CLEAN}`],
    ['a title in capitals', `MY TRAP\n${CLEAN}`],
    ['an underlined title', `Trap\n====\n${CLEAN}`],
  ])('takes %s', (_, text) => {
    expect(printDrawing(parseDrawing(text))).toBe(CLEAN);
    expect(looksLikeDrawing(text)).toBe(true);
  });

  test('a top row of heads alone is no title', () => {
    expect(parseDrawing('AB/^^/^^/^^/..').snakes).toHaveLength(2);
  });

  test.each([
    [
      'a short row',
      '>>>A.\n....\n.....',
      'Line 2, column 5: This row has 4 cells, but others have 5',
    ],
    ['a long first row', '. . . . . .\n>>>A.\n.....', 'Line 1, column 11: This row has 6 cells'],
    ['a segment that points away', '>>>A./..<..', 'Line 1, column 9: This segment is loose'],
    ['a segment that points off the board', '>>>A^', 'Line 1, column 5: This segment is loose'],
    ['a ring', '>>>A>v\r\n....^<', 'Line 1, column 5: This segment is loose: its arrows lead'],
    ['a fork', '>>>A.\n.^...', 'Line 2, column 2: This segment points at the same cell'],
    [
      'a short snake',
      'Trap\n.>>A.',
      'Line 2, column 4: Snake A has 3 cells, but a snake has 4 to 7.',
    ],
    ['a long snake', '>>>>>>>A.', 'Line 1, column 8: Snake A has 8 cells'],
    ['two foods', '*>>>A*', 'Line 1, column 6: This is a second food'],
    ['no snake', '...\n.*.', 'Line 1, column 1: The board has no snake'],
    ['a small head', '>>>a.', 'Line 1, column 4: "a" is no mark of a board. A capital is a head'],
    ['V for v', '>>>V.\n..A<.', 'A capital V is a head'],
    [
      'a board of four cells',
      'v<\n>A',
      'Line 1, column 1: The board is 2x2, but it needs at least 5',
    ],
    [
      'too wide a board',
      `>>>A${'.'.repeat(997)}`,
      'The board is 1001x1, but a side is at most 1,000',
    ],
    ['a damaged first row', '..x..\n>>>A.', 'Line 1, column 3: "x" is no mark'],
    ['a first row of other marks', 'ooooo\n>>>A.', 'Line 1, column 1: "o" is no mark'],
    ['a first row with an ellipsis', '…..\n>>>A.', 'Line 1, column 1: "…" is no mark'],
    ['a remark on the first row', '..... the top row\n>>>A.', 'Line 1, column 7: "t" is no mark'],
    ['a label on the first row', 'my board=.....\n>>>A.', 'Line 1, column 1: "m" is no mark'],
    ['a zeroed cell', '>>>A.\0.', 'Line 1, column 6: The input is compressed, damaged or not'],
    ['words below the board', '>>>A.\nThe end', 'Line 2, column 2: "h" is no mark'],
  ])('refuses %s, which still looks like a drawing', (_, text, message) => {
    expect(() => parseDrawing(text)).toThrow(InputError);
    expect(() => parseDrawing(text)).toThrow(message);
    expect(looksLikeDrawing(text)).toBe(true);
  });

  test.each(['', 'Just words.'])('refuses %j, which has no board', (text) => {
    expect(() => parseDrawing(text)).toThrow('There is no board');
    expect(looksLikeDrawing(text)).toBe(false);
  });

  test('never loses a row to one wrong character', () => {
    const typo = fc
      .string({ unit: 'grapheme-ascii', minLength: 1, maxLength: 1 })
      .filter((mark) => /[^\s/]/.test(mark));
    fc.assert(
      fc.property(playedSetup, fc.nat(), typo, ({ board }, at, mark) => {
        fc.pre(board.size.width > 1);
        const marks = [...printDrawing(board)].with(at % board.size.width, mark);
        let size = board.size;
        try {
          size = parseDrawing(marks.join('')).size;
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
        expect(size).toEqual(board.size);
      }),
      { seed: 3, numRuns: 300 },
    );
  });
});

test.each([
  readFileSync('assets/samples/example.txt', 'utf8'),
  '*******\nfruit\n1,0\nmoves\nRRDD',
  'fruit\n1,0 2,2\nmoves\n>>vv',
  '/* mine */\nf = [{ x: 1, y: 0 }];\nd = "RRDD";',
  '/**\n * Day 8\n */\nList<Point> f = List.of(new Point(1, 0));\nString d = "RRDD";',
  'fruit\n1,0\n/* old\n ones */\nRRDD\n#include <vector>',
  '1,0 2,2\nRRDD\n\n...\n.SS\n..F',
  '{"fruit": [[1, 0]], "moves": ">>>>>>>>>>>>>>>>>>>>>>>>>>>>>>"}',
])('a puzzle never looks like a drawing: %j', (text) => {
  expect(looksLikeDrawing(text)).toBe(false);
});

describe('printing', () => {
  test('any position survives the round trip', () => {
    fc.assert(
      fc.property(playedSetup, ({ board }) => {
        expect(parseDrawing(printDrawing(board))).toEqual(board);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  const crowd = (snakes: number, side: number) =>
    positionOf(
      Colony.start({ size: { width: side, height: side }, tail: 'solid', seed: 1, snakes }).world,
    );

  test('beyond 26 snakes, letters are shared without changing the turn order', () => {
    expect(parseDrawing(printDrawing(crowd(40, 25)))).toEqual(crowd(40, 25));
  });

  test('when the letters run out, the oldest keep their turns and no snake is lost', () => {
    const { snakes } = crowd(20_000, 1000);
    const read = parseDrawing(printDrawing(crowd(20_000, 1000))).snakes;
    expect(read.slice(0, 40)).toEqual(snakes.slice(0, 40));
    expect(read.map(String).sort()).toEqual(snakes.map(String).sort());
  });
});

describe('a game from a drawing', () => {
  test('with no food drawn, the seed decides where it falls', () => {
    const start = (seed: number) => draw(drawnColony('>>>A..../........', 'solid', seed).world);
    expect(start(1)).toEqual(start(1));
    expect(start(1)).not.toEqual(start(2));
    expect(start(1).join('')).toContain('*');
  });

  test('a full board is over at once', () => {
    expect(new ColonyGame(drawnColony('>>>>A'), greedy)).toMatchObject({ ending: 'full', tick: 0 });
  });
});
