import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { AI_NAMES, BUILT_IN_AIS } from '../../src/logic/ai/ai-list';
import { endOf, expectRefusal, useCli } from '../support/cli';

const { snakes, start } = useCli();

const docs = (page: string) => readFileSync(`docs/${page}.md`, 'utf8').replaceAll('\r', '');

const HEADER =
  '{"format":1,"width":6,"height":1,"tail":"solid","snakes":[[[3,0],[2,0],[1,0],[0,0]]],"food":[5,0]}\n';

test('prints what "colony" does for the same game', () => {
  const game = 'colony --size 9x8 --seed 5 --snakes 2 --ai shortest --tail solid --ticks 50';
  const trace = snakes(`${game} --trace`).stdout;
  expect(snakes('check', trace)).toEqual(snakes(game));
  expect(snakes('check - --json', trace)).toEqual(snakes(`${game} --json`));
});

test('reads a file', () => {
  const { stdout } = snakes('check tests/samples/release-1.0.0.jsonl --json');
  expect(JSON.parse(stdout)).toMatchObject({ seed: 4, ending: 'full', cells: 30 });
});

test('offers no command to repeat a game that no seed starts', () => {
  const trace = snakes('colony --board - --seed 1 --ticks 9 --trace', '*A../>^../^.../^...').stdout;
  expect(snakes('check', trace).stdout).toMatch(/Result: tick 9, .*\n$/);
});

test('the program in the docs writes a legal trace, with the result that they show', () => {
  const [, program, result] =
    docs('formats').match(/```js\n(.*?)```.*?snakes check\n(.*?)```/s) ?? [];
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

test('with --json a broken rule gives the figures so far, and the foul', () => {
  const { status, stdout } = snakes('check --json', `${HEADER}{"moves":"R"}\n{"moves":"U"}\n`);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    ending: null,
    ticks: 2,
    snakes: 1,
    cells: 4,
    fouls: [{ tick: 2, cell: [4, -1], message: expect.stringContaining('into the wall') }],
    foulCount: 1,
  });
});

test('judges as it reads, without waiting for the end of its input', async () => {
  const child = start('check');
  child.stdin.write(`${HEADER}{"moves":"U"}\n{"moves":"R"}\n`);
  expect(await endOf(child)).toEqual({ status: 1, stderr: expect.stringContaining('Tick 1') });
});

test.each([
  ['check', `${HEADER}{"moves":"R"}\n{"mov`, 'standard input: Line 3: This line is cut short'],
  ['check', '', 'The input is empty'],
  ['check assets/samples/example.txt', '', 'example.txt: The input has neither the size'],
  ['check', `${'thinking\n'.repeat(8000)}${HEADER}`, 'Within the limit of 64 KB'],
  ['check', '\x1f\x8b\x08\0', 'compressed, damaged or not plain text'],
  ['check missing.jsonl', '', 'Cannot read missing.jsonl: no such file'],
  ['check tests', '', 'it is a directory'],
])('refuses input %# to %s', (command, input, words) => {
  expectRefusal(snakes(command, input), words);
});

test('a debug print in a trace is a note on standard error', () => {
  expect(snakes('check --json', `Hello\n${HEADER}thinking\n{"moves":"R"}\n`)).toEqual({
    status: 0,
    stdout: '{"ending":"limit","ticks":1,"snakes":1,"cells":4}\n',
    stderr: 'snakes: A line that is not JSON is skipped (2 times, first in line 1).\n',
  });
});

describe('a log', () => {
  const reportOn = (log: string | Buffer) => JSON.parse(snakes('check --json', log).stdout);

  test('with a foul exits with 1, and prints what the docs show', () => {
    const command = 'check tests/samples/log.txt';
    const [, shown] = docs('running').match(`${command}\n([^…]+)`) ?? [];
    expect(snakes(command)).toEqual({
      status: 1,
      stdout: expect.stringContaining(shown),
      stderr: '',
    });
    const json = snakes(`${command} --json`);
    expect([json.status, JSON.parse(json.stdout)]).toMatchObject([
      1,
      { ticks: 7, snakes: 2, cells: 9, fouls: [{ tick: 3, cell: [1, 0] }], foulCount: 1 },
    ]);
  });

  test('is set beside the games that "colony" plays from the same start', () => {
    const { ais } = reportOn(`6x3\n${'5,0 | 3,0 2,0 1,0 0,0\n'.repeat(4)}`);
    expect(ais).toHaveLength(AI_NAMES.length);
    const { ai, cellsThen, ...figures } = ais[AI_NAMES.indexOf('cooperative')];
    const play = (ticks: number) => {
      const command = `colony --board - --seed 1 --ai ${ai} --ticks ${ticks} --json`;
      return JSON.parse(snakes(command, '>>>A.*/....../......').stdout);
    };
    expect(play(figures.ticks)).toMatchObject(figures);
    expect(play(3).cells).toBe(cellsThen);
  });

  test('of one turn stops our AIs after ten, and says so', () => {
    const { stdout } = snakes('check tests/samples/logs/two-states.txt');
    for (const ai of Object.keys(BUILT_IN_AIS)) {
      expect(stdout).toMatch(
        new RegExp(`${ai} +stopped at tick 10, 1 snake, 4 cells .*; 4 at tick 1\n`),
      );
    }
  });

  const LOOP = ['0,0 1,0 1,1 0,1', '0,1 0,0 1,0 1,1', '1,1 0,1 0,0 1,0', '1,0 1,1 0,1 0,0'];
  const circling = (rounds: number) =>
    `3x2\n${LOOP.map((body) => `2,0 | ${body}\n`)
      .join('')
      .repeat(rounds)}`;

  test.each([
    ['a game that goes on', circling(2), null],
    ['a game that stands still', circling(1) + `2,0 | ${LOOP[3]}\n`.repeat(2), 3],
    ['a game that starves', circling(51), 0],
    ['a full board', `5x1\n${'- | 4,0 3,0 2,0 1,0 0,0\n'.repeat(2)}`, null],
  ])('tells whether and when %s jammed', (_, log, jammed) => {
    expect(reportOn(log)).toMatchObject({ fouls: [], jammed });
  });

  test('that is cut prints none of its fouls', () => {
    const log = `${readFileSync('tests/samples/log.txt')}4,1 | 4,3 5,`;
    expectRefusal(snakes('check', log), 'standard input: Line 11: This state is cut');
  });
});
