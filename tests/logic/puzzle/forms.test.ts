import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../../src/logic/core/grid';
import { InputError } from '../../../src/logic/core/input-error';
import { parsePuzzle, type Puzzle } from '../../../src/logic/puzzle/format';
import { FORMS, LOOKALIKES, SAVINGS, SIZE_FORMS, TITLES } from './forms';

function puzzlesOf(coordinate: fc.Arbitrary<number>, letters: readonly string[], minLength = 1) {
  const move = fc.constantFrom(...letters);
  return fc.record<Puzzle>(
    {
      fruit: fc.array(fc.tuple(coordinate, coordinate), { minLength, maxLength: 6 }),
      moves: fc.string({ unit: move, minLength, maxLength: 30, size: 'max' }),
    },
    { noNullPrototype: true },
  );
}
const anyPuzzle = puzzlesOf(fc.nat(19), DIRECTIONS);
const anyForm = fc.constantFrom(...Object.values(FORMS));

function expectSameOrRefusal(text: string, puzzle: Puzzle) {
  try {
    expect(parsePuzzle(text).puzzle, text).toEqual(puzzle);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

test.each(Object.entries(FORMS))('reads %s, under any title and however saved', (_, form) => {
  const anyTitle = fc.array(fc.constantFrom(...TITLES), { maxLength: 2 });
  fc.assert(
    fc.property(anyPuzzle, anyTitle, fc.constantFrom(...SAVINGS), (puzzle, title, saved) => {
      expect(parsePuzzle(saved([...title, form(puzzle)].join('\n'))).puzzle).toEqual(puzzle);
    }),
    { seed: 1 },
  );
});

test('reads a size in any form above a game in any form', () => {
  const side = fc.integer({ min: 1, max: 1000 });
  const anySize = fc.record({ width: side, height: side }, { noNullPrototype: true });
  const anySizeForm = fc.constantFrom(...SIZE_FORMS);
  fc.assert(
    fc.property(anyPuzzle, anySize, anySizeForm, anyForm, (puzzle, size, sizeForm, form) => {
      const text = `${sizeForm(size.width, size.height)}\n${form(puzzle)}`;
      expect(parsePuzzle(text).puzzle, text).toEqual({ ...puzzle, size });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each(LOOKALIKES)('%j above or below a game is never taken into it', (line) => {
  fc.assert(
    fc.property(anyPuzzle, anyForm, (puzzle, form) => {
      expectSameOrRefusal(`${line}\n${form(puzzle)}`, puzzle);
      expectSameOrRefusal(`${form(puzzle)}\n${line}`, puzzle);
    }),
    { seed: 1 },
  );
});

describe('one wrong character, other than a digit, a move or a line break', () => {
  /** No form has a 7, a 9, or a word of U and D, so the lists can be found in any of them. */
  const markedPuzzle = puzzlesOf(fc.constantFrom(7, 9, 79, 97), ['U', 'D'], 4);
  const FRUIT = /[79][^]*[79]/;
  const MOVES = /(?<![A-Za-z])[UD]+(?![A-Za-z])[^]*(?<![A-Za-z])[UD]+(?![A-Za-z])|\b[UD]{4,}/;
  const anySlip = fc
    .oneof(
      fc.nat(255).map((code) => String.fromCharCode(code)),
      fc.constantFrom(...' ,;.:=-+#"\'()[]x\uFFFD'),
    )
    .filter((slip) => !/[\dudlr\r\n\x85]/i.test(slip));

  /** A space at the edge of a line or of a list cannot be told from indentation. */
  const isPadding = (slip: string, before: string, after: string) =>
    /\s/.test(slip) && (/(^|\n)[ -]*$/.test(before) || /^(\r?\n|$)/.test(after));

  function checkDamage(form: (puzzle: Puzzle) => string, margin: number, numRuns: number) {
    const anyList = fc.constantFrom(FRUIT, MOVES);
    const anyEdit = fc.tuple(fc.nat(), anySlip, fc.constantFrom(0, 1, 1));
    fc.assert(
      fc.property(markedPuzzle, anyList, anyEdit, (puzzle, pattern, [pick, slip, replaced]) => {
        const text = form(puzzle);
        const list = pattern.exec(text) as RegExpExecArray;
        const at = list.index + margin + (pick % (list[0].length - 2 * margin));
        const before = text.slice(0, at);
        const after = text.slice(at + replaced);
        fc.pre(!isPadding(slip, before, after));
        expectSameOrRefusal(before + slip + after, puzzle);
      }),
      { seed: 1, numRuns },
    );
  }

  test.each(Object.entries(FORMS))('within a list of %s changes no score', (_, form) => {
    checkDamage(form, 1, 300);
  });

  test('and a line break too changes no score in a line of fruit as long as a real one', () => {
    const fruit = Array.from({ length: 50 }, (_, index) => [index % 20, (7 * index) % 20] as const);
    const puzzle = { fruit, moves: 'RRDD' };
    const text = FORMS['the puzzle'](puzzle);
    for (let at = text.indexOf(','); at < text.lastIndexOf(','); at++) {
      expectSameOrRefusal(`${text.slice(0, at)}\n${text.slice(at + 1)}`, puzzle);
    }
  });

  test('changes no score at the very ends of a plain list either', () => {
    checkDamage(FORMS['the puzzle'], 0, 3000);
  });
});
