import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_INPUT_BYTES } from '../../../src/logic/puzzle/decode';
import { parsePuzzle, printPuzzle } from '../../../src/logic/puzzle/format';
import { PuzzleError } from '../../../src/logic/puzzle/puzzle-error';
import { anyGame, refusalOf } from '../../support/puzzles';

const PUZZLE = {
  fruit: [
    [3, 3],
    [12, 5],
  ],
  moves: 'DDRLU',
};

describe('reads the same game from a file with', () => {
  test.each(
    Object.entries({
      'nothing unusual': 'fruit\n3,3 12,5\nmoves\nDDRLU\n',
      'Windows line ends': 'fruit\r\n3,3 12,5\r\nmoves\r\nDDRLU\r\n',
      'old Mac line ends': 'fruit\r3,3 12,5\rmoves\rDDRLU',
      'a byte-order mark': '\uFEFFfruit\n3,3 12,5\nmoves\nDDRLU',
      'any letter case': 'FRUIT\n3,3 12,5\nMoves\nddRlu',
      'odd white space': '\n\n fruit \n\n3,3\t12 , 5\u00A0\n\nmoves\nD D\tR\u200BLU\n\n\x1A',
      'a title': 'Snakes on a spaceship\n=====\n2023-03-09\n\nfruit\n3,3 12,5\nmoves\nDDRLU',
      'a title that looks like a pair': 'Day 4, 2023\nfruit\n3,3 12,5\nmoves\nDDRLU',
      'a title made of move letters': 'Rudder\nfruit\n3,3 12,5\nmoves\nDDRLU',
      'a title that starts like a header':
        'Fruit and moves of game 2\nfruit\n3,3 12,5\nmoves\nDDRLU',
      'a title and no headers': 'Rules, day 4, 2023\n3,3 12,5\nDDRLU',
      colons: 'Fruits: 3,3 12,5\nMoves: DDRLU',
      Markdown: '# My game\n## Fruit\n```\n3,3 12,5\n```\n**Moves**\nDDRLU',
      'no headers': '3,3 12,5\nDDRLU',
      'one header': '3,3 12,5\nmoves\nDDRLU',
      'no line ends': 'fruit 3,3 12,5 moves DDRLU',
      'the moves first': 'moves\nDDRLU\nfruit\n3,3 12,5',
      'the moves first and no headers': 'DDR\nLU\n3,3\n12,5',
      'wrapped lines': 'fruit\n3,3 12,\n5\nmoves\nDD\nRL\nU',
      'commas throughout': 'fruit\n3,3,12,5\nmoves\nD,D,R,L,U',
      'Python lists': "fruit = [(3, 3), (12, 5)]\nmoves = ['D', 'D', 'R', 'L', 'U']",
      'a continued string': 'fruit = "3,3 12,5"\nmoves = "DDR" \\\n  "LU"',
      JSON: JSON.stringify(PUZZLE, null, 2),
      TypeScript: "const fruitList: Point[] = [[3, 3], [12, 5]];\nlet moves = 'DDR' +\n'LU';",
      Java: 'int[][] fruit = {{3, 3}, {12, 5}};\nString moves = "DDRLU";',
      'curly quotes': '[“3,3”, “12,5”]\n‘DDRLU’',
    }),
  )('%s', (_, text) => {
    expect(parsePuzzle(text)).toEqual(PUZZLE);
  });
});

test.each(['size\n13x6\n', 'Size: 13 × 6\n', '13X6\n'])('reads the size in %j', (section) => {
  const size = { width: 13, height: 6 };
  expect(parsePuzzle(`${section}3,3 12,5\nDDRLU`)).toEqual({ ...PUZZLE, size });
  expect(parsePuzzle(`fruit\n3,3 12,5\nmoves\nDDRLU\n${section}`)).toEqual({ ...PUZZLE, size });
});

test('a header with nothing under it is an empty list', () => {
  expect(parsePuzzle('fruit\nmoves\nDD')).toEqual({ fruit: [], moves: 'DD' });
  expect(parsePuzzle('fruit\n1,2\nmoves')).toEqual({ fruit: [[1, 2]], moves: '' });
});

describe('refuses', () => {
  test.each([
    ['fruit\n3,3\nmoves\nDDXR', 'stray text', 4, 3, '"X" does not belong among the moves'],
    ['fruit\r\n3,3\r\nmoves\r\nDD\r\nR7', 'stray text', 5, 2, '"7"'],
    ['fruit\r3,3\rmoves\rD\x07', 'stray text', 4, 2, 'U+0007'],
    ['moves: DXD\nfruit: 3,3', 'stray text', 1, 9, '"X"'],
    ['DDXD\nRRR\n3,3', 'stray text', 1, 3, '"X"'],
    ['fruit\n3,3\nmoves\n"DD\\r"', 'stray text', 4, 4, '"\\"'],
    ['fruit\n3,3 D 2,5\nmoves\nR', 'stray text', 2, 5, '"D" does not belong among the fruit'],
    ['fruit\n3,3\nmoves\nD 2,5', 'stray text', 4, 3, '"2,5"'],
    ['1,1\nfruit\n3,3\nmoves\nD', 'stray text', 1, 1, '"1,1"'],
    ['fruit\n3,3 2\nmoves\nD', 'half a coordinate', 2, 5, '"2"'],
    ['fruit\n3,3 2, 7,7\nmoves\nD', 'half a coordinate', 2, 5, '"2"'],
    ['fruit = [[3], [2, 5]]\nmoves = D', 'half a coordinate', 1, 11, '"3"'],
    ['3 2,5\n7,7\nD', 'half a coordinate', 1, 1, '"3"'],
    ['fruit\n3,3 2,-5\nmoves\nD', 'bad coordinate', 2, 5, 'fruit 2, "2,-5", has a negative'],
    ['fruit\n−3,3\nmoves\nD', 'bad coordinate', 2, 1, 'negative'],
    ['fruit\n3.5,3\nmoves\nD', 'bad coordinate', 2, 1, 'fraction'],
    [
      `fruit\n3,${'9'.repeat(400)}\nmoves\nD`,
      'bad coordinate',
      2,
      1,
      '9…", is off even the largest',
    ],
    ['size 8 by 9\nfruit\nmoves', 'stray text', 1, 8, 'does not belong in the size'],
    ['size\n0x8\nfruit\nmoves', 'bad size', 2, 1, 'from 1 to 1,000'],
    ['fruit\n1,1\nmoves\nD\nfruit\n2,2', 'repeated section', 5, 1, 'second fruit section'],
  ])('%j as %s at %i:%i', (text, fault, line, column, words) => {
    const error = refusalOf(() => parsePuzzle(text));
    expect(error).toMatchObject({ fault, place: { line, column } });
    expect(error.message).toContain(`Line ${line}, column ${column}: `);
    expect(error.message).toContain(words);
  });

  test.each([
    [' \n', 'empty', 'empty'],
    ['fruit\n3,3', 'missing section', 'no moves section'],
    ['DDR', 'missing section', 'no fruit section'],
    ['Dear diary', 'missing section', 'no fruit and no moves section'],
  ])('%j as %s', (text, fault, words) => {
    const error = refusalOf(() => parsePuzzle(text));
    expect(error).toMatchObject({
      fault,
      place: undefined,
      message: expect.stringContaining(words),
    });
  });

  test('pasted text above the limit', () => {
    expect(refusalOf(() => parsePuzzle('D'.repeat(MAX_INPUT_BYTES + 1))).fault).toBe('too large');
  });
});

test.each([' ', '\n', '9', '[', '#', 'const '])('survives a megabyte of %j', (piece) => {
  const text = `${piece.repeat(Math.ceil(2 ** 20 / piece.length))}?`;
  expect(refusalOf(() => parsePuzzle(`fruit\n1${text}`)).fault).toBe('half a coordinate');
  expect(refusalOf(() => parsePuzzle(text)).fault).toBe('missing section');
});

test('parsing a printed puzzle gives it back', () => {
  fc.assert(
    fc.property(anyGame, fc.boolean(), ({ fruit, moves, size }, statesSize) => {
      const puzzle = { fruit, moves, size: statesSize ? size : undefined };
      expect(parsePuzzle(printPuzzle(puzzle))).toEqual(puzzle);
    }),
    { seed: 1 },
  );
});

test('any text gives a game, or an error whose place is a character of that text', () => {
  const piece = fc.oneof(
    {
      weight: 8,
      arbitrary: fc.constantFrom(
        'fruit\n',
        'moves\n',
        'size',
        '\n',
        ' ',
        ',',
        '1,2',
        '3',
        '-',
        'x',
        'Du',
      ),
    },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('');
      let puzzle;
      try {
        puzzle = parsePuzzle(text);
      } catch (error) {
        if (!(error instanceof PuzzleError)) throw error;
        const { place, fault } = error;
        if (!place) return ['empty', 'missing section'].includes(fault);
        const line = text.split(/\r\n|[\r\n\x85\u2028\u2029]/)[place.line - 1];
        return /\S/.test(line.charAt(place.column - 1));
      }
      return /^[UDLR]*$/.test(puzzle.moves) && puzzle.fruit.flat().every(Number.isInteger);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a stray letter anywhere among the moves is found', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(), ({ fruit, moves }, at) => {
      const column = at % (moves.length + 1);
      const text = printPuzzle({
        fruit,
        moves: `${moves.slice(0, column)}Q${moves.slice(column)}`,
      });
      expect(refusalOf(() => parsePuzzle(text)).place).toEqual({ line: 4, column: column + 1 });
    }),
    { seed: 1 },
  );
});
