import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../src/logic/core/grid';
import { InputError } from '../../../src/logic/core/input-error';
import { parsePuzzle, type Puzzle, type Reading } from '../../../src/logic/puzzle/format';
import { ASIDES, CLEAN_FORMS, NOTED_FORMS, SAVINGS, SIZE_FORMS } from './forms';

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

test('reads a size in any form above a game in any form, and notes all but a size section', () => {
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
        const reading = parsePuzzle(text);
        expect(reading.puzzle, text).toEqual({ ...puzzle, size: { width, height } });
        expect(reading.notes.length === 0, text).toBe(SIZE_FORMS.indexOf(sizeForm) < 2);
        for (const note of reading.notes) expect(note).toContain(`own size, ${width}x${height}`);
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

test('a game in any mix of the forms is read as the clean one is, or refused', () => {
  const anyForm = fc.constantFrom(...Object.values({ ...CLEAN_FORMS, ...NOTED_FORMS }));
  const anyAsides = fc.array(fc.constantFrom(...ASIDES), { maxLength: 3 });
  const anySaving = fc.constantFrom(...SAVINGS);
  let read = 0;
  fc.assert(
    fc.property(
      anyPuzzle,
      anyForm,
      anyAsides,
      anyAsides,
      anySaving,
      (puzzle, form, above, below, saved) => {
        const text = saved([...above, form(puzzle), ...below].join('\n'));
        const reading = readingOf(text);
        if (!reading) return;
        read++;
        expect(reading.puzzle, text).toEqual(puzzle);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
  expect(read).toBeGreaterThan(1500);
});

test('no digit or move letter disappears without a note', () => {
  const values = ['7', '9', '7,9', '9, 7', '7;9', 'U', 'DU', 'UUDDUUDDU'];
  const signs = [...'  \n\n\t,;:="[]()+#*-', '//', ' += ', ' fruit ', ' moves ', ' apples ', '.'];
  const anyText = fc
    .array(fc.constantFrom(...values, ...signs), { maxLength: 8 })
    .map((pieces) => pieces.join(''));
  const marks = (text: string) => [...text.replace(/[^79UD]/g, '')].sort().join('');
  let read = 0;
  fc.assert(
    fc.property(anyText, anyText, anyText, (above, between, below) => {
      const text = `${above}\nfruit 7,9 ${between}\nmoves DU ${below}`;
      const reading = readingOf(text);
      // The letters of U"…" and (7U) belong to a literal, and notes beyond ten are only counted.
      if (!reading || /U"|\d[UD] ?[,)\]]/.test(text) || reading.notes.length > 10) return;
      read++;
      const { fruit, moves } = reading.puzzle;
      const quoted = reading.notes
        .filter((note) => !/ for (moves|a fruit)/.test(note))
        .map((note) => /".*"/.exec(note));
      expect(marks(`${fruit}${moves}${quoted}`), text).toBe(marks(text));
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(read).toBeGreaterThan(500);
});
