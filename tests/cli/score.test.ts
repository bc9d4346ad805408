import { describe, expect, test } from 'vitest';
import { MAX_TEXT_BYTES } from '../../src/logic/core/text-stream';
import { endOf, expectRefusal, useCli } from '../support/cli';

const { snakes, start, atTerminal } = useCli();
const EXAMPLE = 'assets/samples/example.txt';
const SHORT = 'size 3x1\nfruit 2,0\nmoves RRRL';

test('prints the score alone', () => {
  expect(snakes(`score ${EXAMPLE}`)).toEqual({ status: 0, stdout: '320\n', stderr: '' });
});

test.each(['score', 'score -'])('"%s" reads standard input, in UTF-16 too', (command) => {
  expect(snakes(command, Buffer.from(`\ufeff${SHORT}`, 'utf16le')).stdout).toBe('102\n');
});

test("--size overrides the file's own", () => {
  expect(snakes(`score ${EXAMPLE} --size 20`).stdout).toBe('321\n');
});

test('--json prints the figures', () => {
  expect(snakes(`score ${EXAMPLE} --json`).stdout).toBe(
    '{"score":320,"moves":20,"fruit":3,"length":4,"ending":"wall"}\n',
  );
});

test.each([
  [0, 'S.F\n0\n'],
  [2, '.SS\n102\n'],
  [4, '.SS\n102\n'],
])('--at %i prints that board and its score', (move, output) => {
  expect(snakes(`score --at ${move}`, SHORT).stdout).toBe(output);
});

test('--steps walks through the game', () => {
  expect(snakes('score --steps', SHORT).stdout.split('\n\n')).toEqual([
    'Start: score 0\nS.F',
    'Move 1 (R): score 1\n.SF',
    'Move 2 (R, eats): score 102\n.SS',
    'Move 3 (R, fatal): score 102\n.SS',
    'Move 3 hits the wall at 3,0. That leaves 1 move ignored.\n2 moves + 1 × 100 = 102\n',
  ]);
});

test('--got names the mistake and its first move', () => {
  expect(snakes(`score ${EXAMPLE} --got 317`).stdout).toMatch(/100 instead of 101.* move 6/);
});

test('--at with --got checks the score after that move', () => {
  expect(snakes(`score ${EXAMPLE} --at 9 --got 207`).stdout).toMatch(
    /^The right score after move 9 is 209, not 207.\n.*100 instead of 101/,
  );
});

test('--steps with --json prints a line for each move', () => {
  expect(snakes('score --steps --json', SHORT).stdout.split('\n')).toEqual([
    '{"move":1,"letter":"R","head":[1,0],"length":1,"score":1}',
    '{"move":2,"letter":"R","head":[2,0],"length":2,"score":102}',
    '{"move":3,"letter":"R","head":[2,0],"length":2,"score":102,"fatal":"wall"}',
    '',
  ]);
});

test('notes go to standard error', () => {
  const text = 'Day 8\nfruit\n3,3 2,5 7,7 6,0\nmoves\nDDDRRRDDLLLDRRRRRRRDD';
  expect(snakes('score', text)).toEqual({
    status: 0,
    stdout: '321\n',
    stderr: expect.stringMatching(/^snakes: .*8x8, which gives 320.\n$/),
  });
});

test('says beside the score when the tail rule decides it', () => {
  const reversing = 'fruit 1,0\nmoves RL';
  expect(snakes('score', reversing).stdout).toBe('102\n');
  expect(snakes('score --tail solid', reversing)).toEqual({
    status: 0,
    stdout: '101\n',
    stderr: expect.stringContaining('101 with "solid" and 102 with "vacates"'),
  });
});

describe.runIf(process.platform === 'linux')('at a terminal', () => {
  test('scores a short paste', () => {
    expect(atTerminal('score', SHORT).stdout).toMatch(/\n102\r\n$/);
  });

  test('asks for a file where the terminal may have cut a line', () => {
    const { status, stdout } = atTerminal('score', `fruit 1,0\nmoves ${'RDLU'.repeat(1250)}`);
    expect(status).toBe(2);
    expect(stdout).toMatch(/Line 2: A terminal may cut .* Save the text in a file/);
  });
});

describe('refuses', () => {
  test.each([
    ['score nowhere.txt', '', 'Cannot read nowhere.txt: no such file'],
    ['score assets', '', 'Cannot read assets: it is a directory'],
    ['score', '', 'standard input: The input is empty'],
    ['score', 'fruit\nmoves\nDX', 'standard input: Line 3, column 2: "X"'],
    [`score ${EXAMPLE} --size 5`, '', `${EXAMPLE}: Line 4, column 5: fruit 2, at 2,5, is off`],
    ['score --at 5', SHORT, 'from 0 to 4'],
    ['score --at 5 --got 1', SHORT, 'from 0 to 4'],
    ['score --steps --got 1', SHORT, 'cannot be used with'],
    ['score --json --at 1', SHORT, 'cannot be used with'],
  ])('"%s" on %j', (command, input, words) => {
    expectRefusal(snakes(command, input), words);
  });

  test('input above the limit without waiting for its end', async () => {
    const child = start('score');
    child.stdin.write(Buffer.alloc(MAX_TEXT_BYTES + 1, 'D'));
    expect(await endOf(child)).toEqual({ status: 2, stderr: expect.stringContaining('5 MB') });
  });
});
