import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { expectRefusal, useCli } from '../support/cli';

const { snakes } = useCli();

test('--version prints the version of the package', () => {
  expect(snakes('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test.each([
  ['--help', /play.*score.*colony.*check/s],
  ['score --help', /--at.*--got.*--steps.*--json/s],
  ['colony --help', /--ai.*greedy, shortest, astar(,| or)\s+cooperative/s],
])('%s lists what can be asked', (command, listing) => {
  expect(snakes(command)).toEqual({
    status: 0,
    stdout: expect.stringMatching(listing),
    stderr: '',
  });
});

test.each([
  ['scor', 'Did you mean score?'],
  ['colony --sped 3', "unknown option '--sped'"],
  ['colony --size', 'argument missing'],
  ['colony --size 2x2', '--size is "2x2", but it must be WxH'],
  ['colony --seed -1', '--seed is "-1"'],
  ['colony --ai clever', 'it must be greedy, shortest, astar'],
  ['colony --size 4x4 --snakes 3', 'from 1 to 2 on a 4x4 board'],
  ['colony --ticks 1.5', '--ticks is "1.5"'],
  ['colony --json --trace', 'cannot be used with'],
  ['score --size 1001', '--size is "1001"'],
  ['score --tail soft', 'vacates or solid'],
  ['score --got many', '--got is "many"'],
  ['score --at 1 --steps', 'cannot be used with'],
  ['score \x1b[2J', 'Cannot read <U+001B>[2J: no such file'],
  ['score --got \x1b[2J', '--got is "<U+001B>[2J"'],
  ['score --\x1b[2J', "unknown option '--<U+001B>[2J'"],
  ['score one two', 'too many arguments'],
  ['--port 70000', 'from 0 to 65535'],
  ['play', 'There is no page'],
])('refuses "snakes %s"', (command, words) => {
  expectRefusal(snakes(command), words);
});
