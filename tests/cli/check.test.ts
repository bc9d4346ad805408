import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { endOf, expectRefusal, useCli } from '../support/cli';

const { snakes, start } = useCli();

const HEADER =
  '{"format":1,"width":6,"height":1,"tail":"solid","snakes":[[[3,0],[2,0],[1,0],[0,0]]],"food":[5,0]}\n';

test.each(['--ai astar --ticks 50', '--ai shortest --tail solid'])(
  'prints what "colony %s" does',
  (flags) => {
    const game = `colony --size 9x8 --seed 5 --snakes 2 ${flags}`;
    const trace = snakes(`${game} --trace`).stdout;
    expect(snakes('check', trace)).toEqual(snakes(game));
    expect(snakes('check - --json', trace)).toEqual(snakes(`${game} --json`));
  },
);

test('reads a file', () => {
  const { stdout } = snakes('check tests/samples/release-1.0.0.jsonl --json');
  expect(JSON.parse(stdout)).toMatchObject({ seed: 4, ending: 'full', cells: 30 });
});

test('offers no command to repeat a game that no seed starts', () => {
  const trace = snakes('colony --board - --seed 1 --ticks 9 --trace', '*A../>^../^.../^...').stdout;
  expect(snakes('check', trace).stdout).toMatch(/Result: tick 9, .*\n$/);
});

test('the program in the docs writes a legal trace, with the result that they show', () => {
  const docs = readFileSync('docs/formats.md', 'utf8').replaceAll('\r', '');
  const [, program, result] = docs.match(/```js\n(.*?)```.*?snakes check\n(.*?)```/s) ?? [];
  const trace = execFileSync(process.execPath, ['--eval', program]);
  expect(snakes('check', trace)).toEqual({ status: 0, stdout: result, stderr: '' });
});

test('a broken rule exits with 1, and is named', () => {
  expect(snakes('check', `${HEADER}{"moves":"R"}\n{"moves":"U"}\n`)).toEqual({
    status: 1,
    stdout: '',
    stderr: 'snakes: Tick 2: snake 1 (the oldest is 1) cannot move U, into the wall.\n',
  });
});

test('judges as it reads, without waiting for the end of its input', async () => {
  const child = start('check');
  child.stdin.write(`${HEADER}{"moves":"U"}\n{"moves":"R"}\n`);
  expect(await endOf(child)).toEqual({ status: 1, stderr: expect.stringContaining('Tick 1') });
});

test.each([
  ['check', `${HEADER}{"moves":"R"}\n{"mov`, 'standard input: Line 3: This line is cut short'],
  ['check', '', 'The trace is empty'],
  ['check assets/samples/example.txt', '', 'example.txt: Line 1: Each line must be a JSON object'],
  ['check missing.jsonl', '', 'Cannot read missing.jsonl: no such file'],
  ['check tests', '', 'it is a directory'],
])('refuses %s %j', (command, input, words) => {
  expectRefusal(snakes(command, input), words);
});
