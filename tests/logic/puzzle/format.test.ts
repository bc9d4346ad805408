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
      'a title with figures': 'Score: 4,240\n12:30\n52 fruit, 1024 moves\n3,3 12,5\nDDRLU',
      'a title that is a word of moves': 'Dull\nDDRLU\n3,3 12,5',
      'other lists beside it': 'snake = [(0, 0)]\n3,3 12,5\nDDRLU',
      'a name that is a word of moves': 'url = "3,3 12,5"\ndull = "DDRLU"',
      'headings as comments': '# fruit\nf = "3,3 12,5"\n// moves\nDDRLU',
      'a heading behind a comment mark': '3,3 12,5 # moves DDRLU',
      'comments after the lists': 'f = "3,3 12,5" # fruit\nd = "DDRLU" # moves: U, D, L, R',
      'whole numbers with a point': '[\n3.0,\n3.0\n],\n[12.0, 5.0]\nDDRLU',
      'lists in Markdown headings': 'Start: 1,1\n## Fruit: 3,3 12,5\n## Moves: DDRLU',
      'a remark with moves in it': '3,3 12,5\nDDRLU\nnew LLRR',
      'comments within pairs': 'fruit = [[3, // 1st\n3], [12, /* 7 */ 5]]\nmoves = "DDRLU"',
      'a raw string of small letters': "3,3 12,5\nr'''\nddrlu\n'''",
      'a last move before closing quotes': 'moves = """\nDDRL\nU"""\nfruit = "3,3 12,5"',
      'a first capital': '3,3 12,5\nDdrlu',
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
  'Size list\n13,6\n3,3 12,5\nDDRLU',
  'width: 13,\nheight: 6,\n## Fruit\n3, 3\n12, 5\nDDRLU',
  '3,3 12,5 // size 13x6\nDDRLU',
])('does not drop the size of %j', (text) => {
  expect(parsePuzzle(text).puzzle).toEqual({ ...PUZZLE, size: { width: 13, height: 6 } });
});

test.each([',', ' ', '\n', '", "', '",\n  "'])('reads thousands of moves parted by %j', (gap) => {
  const moves = 'UDDLRRL'.repeat(500);
  const reading = parsePuzzle(`1,0\nmoves = ["${[...moves].join(gap)}"]\nd = 1`);
  expect(reading.puzzle.moves).toBe(moves);
  expect(reading.notes).toEqual([expect.stringContaining('"d = 1" is skipped')]);
});

test('a word among many parted moves gets a note', () => {
  const many = 'RRDD '.repeat(30);
  expect(parsePuzzle(`1,0\n${many}dull ${many}`).notes).toEqual([
    expect.stringContaining('letter case'),
  ]);
});

test('a header with nothing under it is an empty list', () => {
  expect(parsePuzzle('# Fruit moves DD').puzzle).toEqual({ fruit: [], moves: 'DD' });
  expect(parsePuzzle('fruit: [] moves = "DD"').puzzle).toEqual({ fruit: [], moves: 'DD' });
  expect(parsePuzzle('1,2, Moves []').puzzle).toEqual({ fruit: [[1, 2]], moves: '' });
  expect(parsePuzzle('fruit\nmoves\nDD').puzzle).toEqual({ fruit: [], moves: 'DD' });
  expect(parsePuzzle('fruit\n1,2\nmoves').puzzle).toEqual({ fruit: [[1, 2]], moves: '' });
});

describe('beside a game', () => {
  const GAME = 'fruit = [(3, 3), (12, 5)]\nmoves = "DDRLU"';

  test.each([
    'size = 10 * 2',
    'size = 600 // 30',
    'size = 2 ** 3',
    'size = 1e1',
    'size = max(3, 4)',
    'size = 8 if small else 20',
    'size += 3',
    'W, H = 3 * 10, 3 * 10',
    'WIDTH, HEIGHT = 1920, 1080',
    '# size = 3',
    '// fruit = [[1, 1]];',
    '# moves = "UU"',
    '# moves += "UU"',
    'steps = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}',
    "MOVES = {'U': (0, -1), 'D': (0, 1)}",
    'const D = { U: [0, -1], D: [0, 1] };',
  ])('%s is skipped, and quoted as it is written', (line) => {
    for (const [text, number] of [
      [`${line}\n${GAME}`, 1],
      [`${GAME}\n${line}`, 3],
    ] as const) {
      const { puzzle, notes } = parsePuzzle(text);
      expect([puzzle, notes]).toEqual([PUZZLE, [`Line ${number}: "${line}" is skipped.`]]);
    }
  });

  test.each([
    ['WIDTH, HEIGHT = 800, 600', '800x600'],
    ['size = 30', '30x30'],
    ['# size: 13x6', '13x6'],
  ])('%s is taken with a note, and gives way to a size section', (line, size) => {
    expect(parsePuzzle(`${line}\n${GAME}`).notes).toEqual([
      `Line 1: "${line}" is taken for the puzzle's own size, ${size}.`,
    ]);
    expect(parsePuzzle(`${line}\nsize\n15x9\n${GAME}`)).toMatchObject({
      puzzle: { size: { width: 15, height: 9 } },
      notes: [`Line 1: "${line}" is skipped.`],
    });
  });
});

describe('notes', () => {
  test.each([
    ['fruit\n1,0\n# mine\nmoves\nR', 'Line 3: "# mine" is skipped.'],
    ['Day 8\n1,0\nR', 'Line 1: "Day 8" is skipped.'],
    ['N = 8\n1,0\nR', 'Line 1: "N = 8" is skipped.'],
    ['1,0\nR\nmore = [\n"DD",\n"LL"]', 'Lines 3 to 5: "more = [ "DD", "LL"]" is skipped.'],
    ['1,0\nR\nwidth = 8', 'Line 3: "width = 8" is skipped.'],
    ['1,0\nmoves = sorted("RD")', 'Line 2: "sorted" is skipped.'],
    ['1,0\nmoves = "R"\nmoves.append(d)', 'Line 3: "moves.append(d)" is skipped.'],
    ['1,0 # moves R', 'Line 1: "# moves" is taken for a heading, not a comment.'],
    ['Apples: 1,0\n2,0\nR', 'Line 1: "Apples:" is taken for a name of the fruit.'],
    ['1,0\nd: RR', 'Line 2: "d:" is taken for a name of the moves.'],
    ['1,0\nRR\ndull', 'Line 3: "dull" is taken for moves, though its letter case stands out.'],
    ['1,0\nrr\nDull', 'Line 3: "Dull" is taken for moves, though its letter case stands out.'],
    ['[3, // 1st\n5]\nR', 'Lines 1 to 2: "3, // 1st 5" is read as 3,5.'],
    ['snake = [(1, 0)]\nR', 'Line 1: "snake =" is taken for a name of the fruit.'],
    ['1,0\nD\nRRRRRRRRRRRR', 'Line 2: "D" is taken for moves, and not for a title.'],
    ['8,8\nfruit\n1,0\nmoves\nR', `Line 1: "8,8" is taken for the puzzle's own size, 8x8.`],
    ['fruit\n1,0 2x5\nmoves\nR', `Line 2: "2x5" is taken for the puzzle's own size, 2x5.`],
    ['8,8\n1,0 2,0\nR', 'Line 1: "8,8" is taken for a fruit, and not for a size.'],
    ['\x1b[2J title\n1,0\nR', 'Line 1: "[2J title" is skipped.'],
  ])('%j', (text, note) => {
    expect(parsePuzzle(text).notes).toEqual([note]);
  });

  test('the first ten, and count the rest', () => {
    const { notes } = parsePuzzle(`${'# note\n'.repeat(2000)}1,0\nR`);
    expect(notes).toHaveLength(11);
    expect(notes[10]).toBe('Lines 11 to 2000: 1,990 more to note.');
  });
});

describe('refuses', () => {
  test.each([
    ['"X" does not belong among the moves', 4, 3, 'fruit\n3,3\nmoves\nDDXR'],
    ['"%" does not belong among the moves', 2, 9, '3,3\nmoves DD%RR'],
    ['"7"', 5, 2, 'fruit\r\n3,3\r\nmoves\r\nDD\r\nR7'],
    ['U+0007', 4, 2, 'fruit\r3,3\rmoves\rD\x07'],
    ['"X"', 1, 9, 'moves: DXD\nfruit: 3,3'],
    ['"X"', 1, 19, 'fruit 1,1 moves DDX'],
    ['"X"', 1, 3, 'DDXD\nRRR\n3,3'],
    ['"X"', 2, 3, '3,3\nDDXR RRRRDDDD'],
    ['"and" does not belong among the moves', 3, 4, '3,3\nRRRR\nDD and so on'],
    ['"north east" does not belong among the moves', 4, 1, 'fruit\n3,3\nmoves\nnorth east'],
    ['"D" does not belong among the fruit', 2, 5, 'fruit\n3,3 D 2,5\nmoves\nR'],
    ['"2,5" does not belong among the moves', 4, 3, 'fruit\n3,3\nmoves\nD 2,5'],
    ['which are x,y pairs', 1, 11, 'fruit = [{y: 1, x: 2}]\nmoves = "R"'],
    ['"2" is half a coordinate', 2, 5, 'fruit\n3,3 2\nmoves\nD'],
    ['"2" is half a coordinate', 2, 5, 'fruit\n3,3 2, 7,7\nmoves\nD'],
    ['"3" is half a coordinate', 1, 11, 'fruit = [[3], [2, 5]]\nmoves = D'],
    ['"3" is half a coordinate', 1, 1, '3 2,5\n7,7\nD'],
    ['"1" is half a coordinate', 1, 1, '1 0\n2,0\n2,2\nRRDD'],
    ['"0" is half a coordinate', 2, 5, 'fruit\n1;1;0\n2;2;0\nRRDD'],
    ['"*" does not belong', 3, 14, '1,0\nmoves = "R"\nmoves += "D" * 2'],
    ['"." does not belong', 2, 12, '1,0\nmoves = "R".repeat(2)'],
    ['"r" may be a move or a part of its quote', 3, 1, `1,0\nmoves\nr'''\n"d", "l"'''`],
    ['"2,-5" has a negative', 2, 5, 'fruit\n3,3 2,-5\nmoves\nD'],
    ['negative', 2, 1, 'fruit\n−3,3\nmoves\nD'],
    ['fraction', 2, 1, 'fruit\n3.5,3\nmoves\nD'],
    ['9…" is off even the largest', 2, 1, `fruit\n3,${'9'.repeat(400)}\nmoves\nD`],
    ['"huge" is not a size', 1, 7, 'size: huge\nfruit\nmoves'],
    ['from 1 to 1,000', 2, 1, 'size\n0x8\nfruit\nmoves'],
    ['a second size', 2, 1, 'size = 8\nwidth 9\nfruit\nmoves'],
    ['a second list of fruit', 5, 1, 'fruit\n1,1\nmoves\nD\nfruit\n2,2'],
    ['a second list of moves', 2, 1, 'a = "RR"\nb = "DD"\nc = "1,1"'],
    ['500,000 words and signs', 2, 500_001, `1,0 R\n${'?'.repeat(600_000)}`],
    ['50,000 labels, lists and lines', 1, 150_001, '1,1 D '.repeat(26_000)],
  ])('with %j at %i:%i', (words, line, column, text) => {
    const error = refusalOf(() => parsePuzzle(text));
    expect(error.message).toContain(words);
    expect(error.place).toEqual({ line, column });
  });

  test.each([
    [' \n', 'empty'],
    ['fruit\n3,3', 'no moves section'],
    ['DDR', 'no fruit section'],
    ['Dear diary', 'no fruit and no moves section'],
    ['(5|5)\nDDR', 'Line 1: "(5|5)" is skipped.'],
  ])('%j as a whole', (text, words) => {
    const error = refusalOf(() => parsePuzzle(text));
    expect(error).toMatchObject({ place: undefined, message: expect.stringContaining(words) });
  });

  test('a million moves at the digit that ends them', () => {
    const error = refusalOf(() => parsePuzzle(`fruit 1,0\nmoves ${'R'.repeat(1e6)}1`));
    expect(error.place).toEqual({ line: 2, column: 1e6 + 7 });
  });

  test('pasted text above the limit', () => {
    expect(refusalOf(() => parsePuzzle('D'.repeat(MAX_TEXT_BYTES + 1))).message).toContain('5 MB');
  });
});

test.each([' ', '\n', '9', '[', '#', '/*', 'const '])('survives 300 kB of %j', (piece) => {
  const text = `${piece.repeat(300_000 / piece.length)}?`;
  expect(refusalOf(() => parsePuzzle(text)).message).toContain('no moves section');
});

test.each([
  ['marks after a word', `a${'#'.repeat(1e6)}`],
  ['digits before two points', `${'9'.repeat(1e6)}.1.1`],
  [
    'comments under empty brackets',
    `fruit ${'['.repeat(3e5)}\n${'# size =\n# fruit =\n'.repeat(2e4)}`,
  ],
])('survives %s', (_, text) => {
  expect(refusalOf(() => parsePuzzle(text)).message).toContain('no moves section');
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
        ({ puzzle } = parsePuzzle(text));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const { place, message } = error;
        if (!place) return message.startsWith('The input ');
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
