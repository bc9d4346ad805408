import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expectRefusal, useCli } from '../support/cli';

const { folder, snakes } = useCli();

describe('--board and --draw', () => {
  const TRAP = '*A....\n>^....\n^.....\n^.....\n';
  const saved = (name: string, content: string | Buffer) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };

  test('the drawing decides the start, and --draw prints the last board', () => {
    const { stdout } = snakes('colony --board - --ai shortest --seed 1 --draw', TRAP);
    expect(stdout.replace('*', '.')).toBe('A<....\n>^....\n^.....\n^.....\n');
  });

  test.each(['--ticks 30', ''])('--board reads what --draw prints, after "%s"', (limit) => {
    const { stdout } = snakes(`colony --size 6x4 --seed 2 --draw ${limit}`);
    expect(snakes('colony --board - --ticks 0 --draw', stdout)).toEqual({
      status: 0,
      stderr: '',
      stdout,
    });
  });

  test('a file in UTF-16 with CRLF reads the same', () => {
    const bytes = Buffer.from(`\ufeffPiège\r\n${TRAP.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(snakes(`colony --board ${saved('wide.board', bytes)} --ticks 0 --draw`).stdout).toBe(
      TRAP,
    );
  });

  test('the summary repeats the game from the same file', () => {
    const { stdout } = snakes(`colony --board ${saved('trap.board', TRAP)} --ticks 20`);
    expect(snakes(stdout.trim().split('Repeat: snakes ')[1]).stdout).toBe(stdout);
  });

  test.each([
    ["Bob's(1).board", `"FOLDER/Bob's(1).board"`],
    ['$HOME.board', "'FOLDER/$HOME.board'"],
    ['\x1b[2J.board', '"FOLDER/<U+001B>[2J.board"'],
  ])('the summary quotes the name %j', (name, quoted) => {
    const { stdout } = snakes(`colony --board ${saved(name, TRAP)} --ticks 0`);
    expect(stdout.replace(folder, 'FOLDER')).toContain(`--board ${quoted} --seed`);
  });

  test.each([
    ['--board -', '>>>A.\n....\n.....', 'standard input: Line 2, column 5: This row has 4 cells'],
    ['--board - --trace', '>>>>A', 'The board is full'],
    ['--board - --size 9', '', "cannot be used with option '--size"],
    ['--board - --snakes 2', '', "cannot be used with option '--snakes"],
    ['--board missing.board', '', 'Cannot read missing.board: no such file'],
    ['--draw --json', '', 'cannot be used with'],
  ])('refuses %s', (flags, input, words) => {
    expectRefusal(snakes(`colony ${flags}`, input), words);
  });

  test('refuses a file above the limit', () => {
    const file = saved('huge.board', '.'.repeat(5 * 2 ** 20 + 1));
    expectRefusal(snakes(`colony --board ${file}`), 'above the limit of 5 MB');
  });
});
