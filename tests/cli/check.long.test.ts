import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectRefusal, useCli } from '../support/cli';

const { folder, snakes } = useCli();

const DEBIAN_PYTHON = '/usr/bin/python3';
const HEADER =
  '{"format":1,"width":6,"height":1,"tail":"solid","snakes":[[[3,0],[2,0],[1,0],[0,0]]],"food":[5,0]}\n';
const ONE_MEAL = { ticks: 1, snakes: 1, cells: 5, fouls: [], notes: [] };

const reportOn = (log: Buffer) => JSON.parse(snakes('check --json', log).stdout);
const snippetIn = (language: string) =>
  readFileSync('docs/formats.md', 'utf8').match(`\`\`\`${language}\n([^\`]*)`)?.[1];

/** Debian's NumPy serves only Debian's Python, which need not be the first on the PATH. */
function pythonWithNumPy() {
  const hasNumPy = spawnSync('python3', ['-c', 'import numpy']).status === 0;
  return hasNumPy ? 'python3' : DEBIAN_PYTHON;
}

test.each([
  ['tuples in a list', '(x, 0)', 'list'],
  ['namedtuples in a deque', 'namedtuple("Cell", "x y")(x, 0)', 'deque'],
  ['NumPy integers', '(numpy.int64(x), numpy.int64(0))', 'list'],
  ['NumPy arrays', 'numpy.array([x, 0])', 'numpy.array'],
])('the Python in the docs prints a log of %s', (_, cell, sequence) => {
  const program = `${snippetIn('python')}
import numpy
from collections import deque, namedtuple
at = lambda x: ${cell}
print("5x1")
log(at(4), [${sequence}([at(x) for x in (3, 2, 1, 0)])])
log(None, [${sequence}([at(x) for x in (4, 3, 2, 1, 0)])])`;
  expect(reportOn(execFileSync(pythonWithNumPy(), ['-c', program]))).toMatchObject(ONE_MEAL);
});

test('the Java in the docs prints a log of linked lists and of deques', () => {
  const file = join(folder, 'Mine.java');
  writeFileSync(
    file,
    `import java.awt.Point;
    import java.util.*;
    class Mine {
      ${snippetIn('java')}
      static Point at(int x) { return new Point(x, 0); }
      public static void main(String[] args) {
        System.out.println("5x1");
        List<LinkedList<Point>> before = List.of(new LinkedList<>(List.of(at(3), at(2), at(1), at(0))));
        log(at(4), before);
        Set<Deque<Point>> after = Set.of(new ArrayDeque<>(List.of(at(4), at(3), at(2), at(1), at(0))));
        log(null, after);
      }
    }`,
  );
  expect(reportOn(execFileSync('java', [file]))).toMatchObject(ONE_MEAL);
});

test('a log is judged in a heap that could not hold it', () => {
  const round = ['0,0 1,0 1,1 0,1', '0,1 0,0 1,0 1,1', '1,1 0,1 0,0 1,0', '1,0 1,1 0,1 0,0']
    .map((body) => `2,0 | ${body}\n`)
    .join('');
  const bin = join(folder, 'cli', 'snakes.js');
  const report = execFileSync(process.execPath, ['--max-old-space-size=24', bin, 'check'], {
    input: `3x2\n${round.repeat(75_000)}`,
  });
  expect(String(report)).toContain('Result: tick 299999, 1 snake');
});

test.each([
  ['5,000 nested lists', '['.repeat(5000) + ']'.repeat(5000), 'Line 2: "food" is [[[[['],
  ['3 million foods', `[${Array(3e6).fill('[0,0]')}]`, 'Line 2: This line is above the limit'],
])('refuses a tick with %s', (_, food, words) => {
  expectRefusal(snakes('check', `${HEADER}{"moves":"R","food":${food}}\n`), words);
});
