import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/logic/core/input-error';
import { MAX_TEXT_BYTES } from '../../../src/logic/core/text-stream';
import { isCutShort, parsePuzzle, printPuzzle } from '../../../src/logic/puzzle/format';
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
      'odd white space': '\n\n fruit \n\n3,3\t12,5\u00A0\n\nmoves\nD D\tR  L   U\n\n\x1A',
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
      'headings as comments': '# fruit\nf = "3,3 12,5"\n// moves\nDDRLU',
      'a heading behind a comment mark': '3,3 12,5 # moves DDRLU',
      'a last move before closing quotes': 'moves = """\nDDRL\nU"""\nfruit = "3,3 12,5"',
      'a first capital': '3,3 12,5\nDdrlu',
      'a separator after the last value': '3,3; 12,5;\nD,D,R,L,U,',
      'empty cells': 'fruit,"3,3","12,5"\nmoves,DDRLU,,',
      'a column of remarks': 'fruit,Remarks\n3;3,ok\n12;5,ok\nmoves,ok\nDDRLU,ok',
      'a comment between the lists': 'fruit\n3,3 12,5\n# from my notes\nmoves\nDDRLU',
      'prose below': '3,3 12,5\nDDRLU\n\nGood luck, and do not hurry!',
      'an x,y header': 'x,y\n3,3\n12,5\nDDRLU',
      'curly quotes': '[“3,3”, “12,5”]\n‘DDRLU’',
    }),
  )('%s', (_, text) => {
    expect(parsePuzzle(text).puzzle).toEqual(PUZZLE);
  });
});

test.each(['size\n13x6\n', 'Size: 13 × 6\n', '13X6\n'])('reads the size in %j', (section) => {
  const size = { width: 13, height: 6 };
  expect(parsePuzzle(`${section}3,3 12,5\nDDRLU`).puzzle).toEqual({ ...PUZZLE, size });
  expect(parsePuzzle(`fruit\n3,3 12,5\nmoves\nDDRLU\n${section}`).puzzle).toEqual({
    ...PUZZLE,
    size,
  });
});

test.each([
  'size: "13x6", fruit = "3,3 12,5", moves = "DDRLU"',
  '{"fruit":[[3,3],[12,5]],"moves":"DDRLU","size":[13,6]}',
  'Day 8 (13x6)\nsize 13,6\n3,3 12,5\nDDRLU',
  'fruit\n3,3 12,5\nsize\n13x6\nmoves\nDDRLU',
])('does not drop the size of %j', (text) => {
  expect(parsePuzzle(text).puzzle).toEqual({ ...PUZZLE, size: { width: 13, height: 6 } });
});

test('one number is the side of a square', () => {
  expect(parsePuzzle('size\n13\n3,3 12,5\nDDRLU').puzzle.size).toEqual({ width: 13, height: 13 });
});

test('a heading with nothing under it is an empty list', () => {
  expect(parsePuzzle('fruit: [] moves = "DD"').puzzle).toEqual({ fruit: [], moves: 'DD' });
  expect(parsePuzzle('1,2, Moves []').puzzle).toEqual({ fruit: [[1, 2]], moves: '' });
  expect(parsePuzzle('fruit\nmoves\nDD').puzzle).toEqual({ fruit: [], moves: 'DD' });
  expect(parsePuzzle('fruit\n1,2\nmoves').puzzle).toEqual({ fruit: [[1, 2]], moves: '' });
});

describe('refuses', () => {
  test.each([
    ['"X" does not belong among the moves', 4, 3, 'fruit\n3,3\nmoves\nDDXR'],
    ['"7"', 5, 2, 'fruit\r\n3,3\r\nmoves\r\nDD\r\nR7'],
    ['U+0007', 4, 2, 'fruit\r3,3\rmoves\rD\x07'],
    ['"X"', 1, 19, 'fruit 1,1 moves DDX'],
    ['"X"', 1, 3, 'DDXD\nRRR\n3,3'],
    ['"X"', 3, 3, '3,3\nRRRR\nDDXRRRXR'],
    ['"?"', 1, 1, '? R D L\nfruit\n1,1'],
    ['"?"', 2, 10, '3,3\n"R","D","?"'],
    ['"*"', 2, 13, '1,0\nmoves = "R" * laps'],
    ['"%" makes an odd gap among the moves', 2, 9, '3,3\nmoves DD%RR'],
    ['"D" makes an odd gap among the fruit', 2, 5, 'fruit\n3,3 D 2,5\nmoves\nR'],
    ['"?" makes an odd gap', 1, 5, '3,3 ?2,5\nR'],
    ['"<U+200B>" makes an odd gap', 2, 3, '3,3\nDD\u200BR'],
    ['wider than in every other gap', 2, 3, '3,3\nDD RR'],
    ['wider than in every other gap', 1, 8, '3,3 1,1  2,5\nR'],
    ['"Dull" may be a word', 1, 1, 'Dull\nDDRLU\n3,3'],
    ['"x" puts y before x', 1, 17, 'fruit = [{y: 1, x: 2}]\nmoves = "R"'],
    ['"row, column" puts y before x', 1, 8, 'Fruit (row, column)\n1,2\nR'],
    ['"2" is only half of a pair', 2, 5, 'fruit\n3,3 2\nmoves\nD'],
    ['"2" is only half of a pair', 2, 5, 'fruit\n3,3 2 7,7\nmoves\nD'],
    ['"0" is only half of a pair', 2, 5, 'fruit\n1\t1\t0\n2\t2\t0\nRRDD'],
    ['"1" is only half of a pair', 2, 1, 'fruit\n1\tn/a\n2\t0\nR'],
    ['"and" makes an odd gap', 1, 3, '1 and 0\n2,0\nR'],
    ['"2" is only half of a pair', 1, 11, '[[1, 0], [2, null], [3, 3]]\nR'],
    ['breaks a long line', 2, 601, `1,0\n${'RL'.repeat(300)}\nRL`],
    ['":" does not belong', 3, 4, '1,0\nmoves:\nRRD:'],
    ['pairs are not marked', 1, 8, '1,2,3,4\n0,0,0,0\nR'],
    ['"-5" does not belong', 2, 7, 'fruit\n3,3 2,-5\nmoves\nD'],
    ['whole number', 2, 1, 'fruit\n−3,3\nmoves\nD'],
    ['whole number', 2, 2, 'fruit\n3.5 2.5\nmoves\nD'],
    ['whole number', 3, 3, 'fruit\n1,0\n2,０\nmoves\nD'],
    ['from 0 to 999', 2, 3, `fruit\n3,${'9'.repeat(400)}\nmoves\nD`],
    ['"2x5" does not belong', 2, 1, 'fruit\n2x5\n3,3\nmoves\nD'],
    ['"0,0" may not be a fruit', 1, 8, 'Start: 0,0\n1,0\n2,0\nR'],
    ['"size" has no plain value', 1, 1, 'size: huge\nfruit\nmoves'],
    ['"size" has no plain value', 1, 1, 'size = 10 * 2\nfruit\nmoves'],
    ['"width = 640" may not be the board', 3, 1, '1,0\nR\nwidth = 640'],
    ['may not be the board', 1, 6, 'cell size: 3\n1,0\nR'],
    ['from 1 to 1,000', 1, 1, 'size\n0x8\nfruit\nmoves'],
    ['a second size', 2, 1, '9x9\nsize = 8\nfruit\nmoves'],
    ['the list of fruit at line 6', 2, 1, 'fruit\n1,1\nmoves\nD\nfruit\n2,2'],
    ['the list of fruit at line 2', 1, 11, 'fruit = [(1, 1)]\nfruit = [(2, 2)]\nR'],
    ['the list of moves at line 2', 1, 6, 'a = "RR"\nb = "DD"\nc = "1,1"'],
    ['the list of moves at line 2', 1, 6, 'a = "RR"\nb += "DD"\nc = "1,1"'],
    ['the list of moves at line 3', 2, 3, '1,1\n# RR\nDD'],
    ['"fruit" is empty, but line 1 has a list', 2, 1, 'snake = [(0, 0)]\nfruit = []\nR'],
  ])('with %j at %i:%i', (words, line, column, text) => {
    const error = refusalOf(() => parsePuzzle(text));
    expect(error.message).toContain(words);
    expect(error.place).toEqual({ line, column });
  });

  test.each([
    [' \n', 'empty'],
    ['fruit\n3,3', 'no list of moves'],
    ['fruit\n3,3\nmoves\nnorth east', 'no list of moves'],
    ['DDR', 'no list of fruit'],
  ])('%j as a whole', (text, words) => {
    const error = refusalOf(() => parsePuzzle(text));
    expect(error).toMatchObject({ place: undefined, message: expect.stringContaining(words) });
  });

  test('five million moves at the digit that ends them', () => {
    const error = refusalOf(() => parsePuzzle(`Yılan\nfruit 1,0\nmoves ${'R'.repeat(5e6 + 1)}1`));
    expect(error.place).toEqual({ line: 3, column: 5e6 + 8 });
  });

  test('pasted text above the limit', () => {
    expect(refusalOf(() => parsePuzzle('D'.repeat(MAX_TEXT_BYTES + 1))).message).toContain('5 MB');
  });
});

test.each([' ', '\n', '[', '"', '#', 'name = '])('reads a game amid 300 kB of %j', (piece) => {
  const filler = piece.repeat(300_000 / piece.length);
  expect(parsePuzzle(`${filler}\n3,3 12,5\nDDRLU\n${filler}`).puzzle).toEqual(PUZZLE);
});

test('a printed puzzle is known to be cut short wherever it is cut', () => {
  const text = printPuzzle({ fruit: [[1, 0]], moves: 'RRD', size: { width: 8, height: 8 } });
  expect(isCutShort(text)).toBe(false);
  for (let length = 'size\n'.length; length < text.length; length++) {
    expect(isCutShort(text.slice(0, length))).toBe(true);
  }
});

test('parsing a printed puzzle gives it back', () => {
  fc.assert(
    fc.property(anyGame, fc.boolean(), ({ fruit, moves, size }, statesSize) => {
      const puzzle = { fruit, moves, size: statesSize ? size : undefined };
      expect(parsePuzzle(printPuzzle(puzzle)).puzzle).toEqual(puzzle);
    }),
    { seed: 1 },
  );
});

test('any text gives a game, or an error whose place is within that text', () => {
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
        ({ puzzle } = parsePuzzle(text));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const { place, message } = error;
        if (!place) return message.startsWith('The input ');
        const line = text.split(/\r\n|[\r\n\x85\u2028\u2029]/)[place.line - 1];
        return place.column <= line.length + 1;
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
