import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../src/logic/core/grid';
import { InputError } from '../../../src/logic/core/input-error';
import { parsePuzzle, type Puzzle, type Reading } from '../../../src/logic/puzzle/format';
import { CLEAN_FORMS, NOTED_FORMS, SIZE_FORMS } from './forms';

const puzzlesOf = (
  coordinate: fc.Arbitrary<number>,
  letters: readonly string[],
): fc.Arbitrary<Puzzle> =>
  fc.record(
    {
      fruit: fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 6 }),
      moves: fc.string({
        unit: fc.constantFrom(...letters),
        minLength: 1,
        maxLength: 30,
        size: 'max',
      }),
    },
    { noNullPrototype: true },
  );
const anyPuzzle = puzzlesOf(fc.nat(19), DIRECTIONS);

test.each(Object.entries(CLEAN_FORMS))('reads %s, with no note', (_, form) => {
  fc.assert(
    fc.property(anyPuzzle, (puzzle) => {
      expect(parsePuzzle(form(puzzle))).toMatchObject({ puzzle, notes: [] });
    }),
    { seed: 1 },
  );
});

test.each(Object.entries(NOTED_FORMS))('reads %s, with a note', (_, form) => {
  fc.assert(
    fc.property(anyPuzzle, (puzzle) => {
      const reading = parsePuzzle(form(puzzle));
      expect(reading.puzzle).toEqual(puzzle);
      expect(reading.notes[0]).toMatch(/^Lines? \d/);
    }),
    { seed: 1 },
  );
});

test('reads a size in any form, above a game in any form', () => {
  const side = fc.integer({ min: 1, max: 1000 });
  const anySizeForm = fc.constantFrom(...SIZE_FORMS);
  const anyForm = fc.constantFrom(...Object.values(CLEAN_FORMS));
  fc.assert(
    fc.property(
      anyPuzzle,
      side,
      side,
      anySizeForm,
      anyForm,
      (puzzle, width, height, sizeForm, form) => {
        const text = `${sizeForm(width, height)}\n${form(puzzle)}`;
        expect(parsePuzzle(text), text).toMatchObject({
          puzzle: { ...puzzle, size: { width, height } },
          notes: [],
        });
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

/** No form has a 7, a 9, or a word of U and D, so these values can be found in any of them. */
const markedPuzzle = puzzlesOf(fc.constantFrom(7, 9, 79), ['U', 'D']);
const VALUE = /[79]+|(?<=(?:^|[^A-Z])[UD]*)[UD](?=[UD]*(?![A-Z]))/g;
const SLIPS = ['', ' ', '\n', 'L', '5', '-5', '2.5', 'oops', ...'Xq?-.*#/:='];

function readingOf(text: string): Reading | undefined {
  try {
    return parsePuzzle(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

test.each(Object.entries(CLEAN_FORMS))(
  'with one value of %s damaged, it reads what is now written, or refuses, or notes',
  (_, form) => {
    fc.assert(
      fc.property(markedPuzzle, fc.nat(), fc.constantFrom(...SLIPS), (puzzle, pick, slip) => {
        const text = form(puzzle);
        const values = [...text.matchAll(VALUE)];
        const { 0: value, index } = values[pick % values.length];
        const damaged = text.slice(0, index) + slip + text.slice(index + value.length);
        const reading = readingOf(damaged);
        if (!reading || reading.notes.length > 0) return;

        const written = values.map((match) => (match.index === index ? slip : match[0]));
        const { fruit, moves } = reading.puzzle;
        expect([fruit.flat().join(' '), moves], damaged).toEqual([
          written.filter((piece) => /\d/.test(piece)).join(' '),
          written.filter((piece) => /[a-z]/i.test(piece)).join(''),
        ]);
      }),
      { seed: 1, numRuns: 200 },
    );
  },
);
