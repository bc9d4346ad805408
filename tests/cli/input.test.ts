import { expect, test } from 'vitest';
import { peek } from '../../src/cli/input';
import { recordingKind } from '../../src/logic/colony/recording';
import { readText } from '../../src/logic/core/text-stream';
import { chunksOf } from '../support/chunks';

const HEADER = '{"format":1,"width":6,"height":1,"snakes":[[[3,0],[2,0],[1,0],[0,0]]]}\n';
const STATE = '5,0 | 3,0 2,0 1,0 0,0\n';

test.each([
  ['log', `6x1\n${STATE}loaded "format" = plain\n`],
  ['log', `{"format":2}\n{"snakes": [[]]}\n6x1\n${STATE}`],
  ['log', `6x1\n${STATE}${HEADER}`],
  ['log', '6x1\n5,0 3,0 2,0 1,0 0,0\n'],
  ['trace', `${HEADER}6x1\n${STATE}`],
  ['trace', `6x1\n${HEADER}`],
  ['trace', `${STATE}${HEADER}`],
  ['trace', '{"format":1,"wid'],
  [undefined, '{"format":1,"width":6,"fruit":[],"moves":"R"}\n'],
  [undefined, '6x1\n1,0\nRR\n'],
])('%s is the kind of %j, however a pipe cuts it up', async (kind, text) => {
  expect(recordingKind(text)).toBe(kind);
  for (const size of [1, 7, 4096]) {
    const peeked = await peek(chunksOf(text, size));
    expect([peeked.kind, await readText(peeked.chunks)]).toEqual([kind, text]);
  }
});
