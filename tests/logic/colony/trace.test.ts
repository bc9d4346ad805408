import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { AIS } from '../../../src/logic/ai/ai-list';
import { parseDrawing } from '../../../src/logic/colony/drawing';
import { ColonyGame } from '../../../src/logic/colony/game';
import { recordingKind } from '../../../src/logic/colony/recording';
import { traceOf } from '../../../src/logic/colony/trace/print';
import { judgeTrace, readTrace, replayTrace } from '../../../src/logic/colony/trace/read';
import { InputError } from '../../../src/logic/core/input-error';
import { MAX_RECORDING_BYTES } from '../../../src/logic/core/text-stream';
import { Timeline } from '../../../src/logic/core/timeline';
import { chunksOf } from '../../support/chunks';
import { playOut, written } from '../../support/colonies';
import { draw } from '../../support/drawn-board';

/** Written by version 1.0.0, whose traces must always open. */
const RELEASED = readFileSync('tests/samples/release-1.0.0.jsonl', 'utf8');

const read = (content: string | Buffer, size?: number) => readTrace(chunksOf(content, size));

function headerFor(drawing: string, fields: object = {}) {
  const { size, snakes, food } = parseDrawing(drawing);
  return JSON.stringify({ format: 1, ...size, tail: 'vacates', snakes, food, ...fields });
}

/** A trace from a drawn start. A line given as a string is a tick of those moves. */
const traceFrom = (drawing: string, lines: (string | object)[], fields?: object) =>
  [
    headerFor(drawing, fields),
    ...lines.map((line) => JSON.stringify(typeof line === 'string' ? { moves: line } : line)),
  ].join('\n');

describe('the round trip', () => {
  test('a timeline finds any tick of a replay, even when it is interrupted', async () => {
    const setup = {
      size: { width: 12, height: 12 },
      tail: 'vacates',
      seed: 1,
      snakes: 14,
    } as const;
    const live = (limit: number) => ColonyGame.start(setup, AIS.astar, limit);
    const timeline = new Timeline(
      replayTrace(await read([...traceOf(live(90), {})].join('\n'))),
      8,
    );
    for (const tick of [90, 3, 64, 65, 0, 41]) {
      while (!timeline.seek(tick, () => true));
      expect(draw(timeline.game.world)).toEqual(draw(playOut(live(tick)).world));
    }
  });

  test('a trace of version 1.0.0 still plays to its ending', async () => {
    const trace = await read(RELEASED);
    expect(trace).toMatchObject({ seed: 4, ai: 'cooperative', tail: 'vacates' });
    const game = playOut(replayTrace(trace));
    expect([game.ending, game.world.board.covered, game.foul]).toEqual(['full', 30, undefined]);
  });

  test('a recorded turn has its move and no more of a plan', async () => {
    const { turns, world } = playOut(replayTrace(await read(traceFrom('>>>A.*', ['R']))));
    expect(turns[0].plan).toMatchObject({
      reason: { kind: 'recorded' },
      move: 'R',
      wayBack: [],
      explored: [],
    });
    expect(written(world, turns[0].plan.route)).toBe('4,0');
  });
});

describe('a trace as other programs write it', () => {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  const windows = `\ufeff${RELEASED.replaceAll('\n', '\r\n')}`;

  test.each([
    ['a byte-order mark and CRLF', windows],
    ['CR', RELEASED.replaceAll('\n', '\r')],
    ['UTF-16', utf16(windows)],
    ['big-endian UTF-16', utf16(windows).swap16()],
    ['blank lines and spaces', `\n${RELEASED.replaceAll('\n', ' \n\n ').replaceAll(',', ', ')}`],
    ['lower-case moves', RELEASED.toLowerCase()],
    ['extra fields', RELEASED.replaceAll('{', '{"note":{"why":[1]},')],
    ['empty food lists', RELEASED.replace(/("moves":"[^"]+")\}/g, '$1,"food":[]}')],
    ['null for no food', RELEASED.replace(/("moves":"[^"]+")\}/g, '$1,"food":null}')],
  ])('reads the same with %s, byte by byte too', async (_, content) => {
    expect(await read(content)).toEqual(await read(RELEASED));
    expect(await read(content, 1)).toEqual(await read(RELEASED));
  });

  test('lines that are plainly not JSON are skipped, with one note', async () => {
    const text = `Starting\n${RELEASED.replace('\n', '\n[main] food: (3, 4)\n{x=1, y=2}\n')}`;
    const trace = await read(text);
    expect(recordingKind(text)).toBe('trace');
    expect(trace.entries).toEqual((await read(RELEASED)).entries);
    expect(trace.findings.notes).toEqual([
      'A line that is not JSON is skipped (3 times, first in line 1).',
    ]);
  });

  test('any name is kept as text, and a seed that is none of ours is dropped', async () => {
    const text = headerFor('>>>A*', { ai: '<b>Yılan</b> 蛇', seed: -5 });
    for (const content of [text, utf16(`\ufeff${text}`)]) {
      expect(await read(content, 1)).toMatchObject({ ai: '<b>Yılan</b> 蛇', seed: undefined });
    }
  });

  test.each([
    [[], 'limit', 0],
    [['R'], 'limit', 1],
    [['R', { moves: 'R', food: [[0, 0]] }, '.'], 'gridlock', 3],
  ])('with no ending line, %j ends as %s', async (lines, ending, tick) => {
    const game = playOut(replayTrace(await read(traceFrom('>>>A.*', lines))));
    expect([game.ending, game.tick]).toEqual([ending, tick]);
  });
});

describe('a malformed trace', () => {
  const header = (fields: object) => headerFor('>>>A.*', fields);
  const after = (line: string) => `${header({})}\r\n\r\n${line}`;
  const body = (...xs: number[]) => xs.map((x) => [x, 0]);

  test.each([
    [after('{"moves":"R'), 'Line 3: This line is cut short'],
    [after("{'moves':'R'}"), 'Line 3: This line is not valid JSON'],
    [after('{'), 'Line 3: This line is cut short'],
    [after('ves":"R"}'), 'Line 3: Each line must be a JSON object'],
    [after('["R"]'), 'Line 3: Each line must be a JSON object'],
    [after('['.repeat(5000)), 'Line 3: Each line must be a JSON object'],
    [
      after('\x1b[1mthinking{"moves":"R"}'),
      'Line 3: Each line must be a JSON object, but this is <U+001B>[1m',
    ],
    [
      after('{"moves":"X"}'),
      'Line 3: "moves" is "X", but it must be a string of U, D, L, R and dots.',
    ],
    [after('{"move":"R"}'), 'Line 3: "moves" is missing'],
    [after('{"moves":"R","food":[3,0]}'), 'Line 3: "food" is [3,0], but it must be a list of'],
    [after('{"ending":"won"}'), 'Line 3: "ending" is "won"'],
    [after('{"ending":"limit"}\n{"moves":"R"}'), 'Line 4: Nothing may follow the ending.'],
    [header({}).slice(0, -5), 'Line 1: This line is cut short'],
    ['{"moves":"R"}\n{"moves":"R"}', 'Line 1: "format" is missing'],
    [header({ format: 2 }), 'Line 1: "format" is 2, but it must be 1.'],
    [header({ width: '6' }), 'Line 1: "width" is "6"'],
    [header({ width: 1e9 }), 'but a side is at most 1,000'],
    [header({ tail: 'soft' }), 'Line 1: "tail" is "soft"'],
    [header({ food: undefined }), 'Line 1: "food" is missing'],
    [header({ food: [0, 0] }), 'Line 1: The food at 0,0 is not on an empty cell.'],
    [header({ snakes: [] }), 'Line 1: "snakes" is []'],
    [header({ snakes: [body(2, 1, 0)] }), 'has 3 cells, but a snake has 4 to 7.'],
    [header({ snakes: [body(4, 2, 1, 0)] }), 'has a gap before 2,0.'],
    [header({ snakes: [body(2, 1, 0, -1)] }), 'lies on -1,0, which is off the board or taken.'],
    [
      header({ snakes: [body(3, 2, 1, 0), body(4, 3, 2, 1)] }),
      'Snake 2 (the oldest is 1) lies on 3,0',
    ],
  ])('%# is refused, and still looks like a trace', async (text, message) => {
    for (const chunkSize of [1, 4096]) await expect(read(text, chunkSize)).rejects.toThrow(message);
    await expect(read(text)).rejects.toThrow(InputError);
    expect(recordingKind(text)).toBe('trace');
  });

  test('an empty one is refused', async () => {
    await expect(read('\n')).rejects.toThrow('The trace is empty.');
  });

  async function* endless(filler: string) {
    yield Buffer.from(`${header({})}\n`);
    const chunk = Buffer.from(filler.padStart(MAX_RECORDING_BYTES / 128));
    for (;;) yield chunk;
  }

  test('one that never ends is refused at the limit', async () => {
    await expect(readTrace(endless('\n'))).rejects.toThrow('above the limit of 128 MB');
    await expect(readTrace(endless(' '))).rejects.toThrow('Line 2: This line is above the limit');
  });

  test.each([
    '{\n  "width": 3,\n  "height": 3,\n  "fruit": [[1, 0]],\n  "moves": "RRRR"\n}',
    '{"moves": "RRRR", "format": 1, "fruit": []}',
    'fruit\n1,0\nmoves\nRR',
    '>>>A.*',
  ])('%j does not look like one', (text) => {
    expect(recordingKind(text)).toBeUndefined();
  });
});

describe('a broken rule', () => {
  const PAIR = '>>>A.*/>>>B..';
  const meal = (...food: number[][]) => ({ moves: 'RR', food });

  test.each([
    [['RD'], 1, 1, '3,2', 'Tick 1: snake 2 (the oldest is 1) cannot move D, into the wall.'],
    [['RR', 'DR'], 2, 0, '4,1', 'cannot move D, into snake 2 at 4,1.'],
    [['LR'], 1, 0, '2,0', 'cannot move L, into its own body at 2,0.'],
    [['R.'], 1, 1, '', 'stands still, but it can move'],
    [['RR', 'R'], 2, undefined, '', 'Tick 2: the trace has 1 move for 2 snakes'],
    [['RR', 'RR'], 2, 0, '', 'eats, but no new food is placed.'],
    [['RR', meal([1, 0])], 2, 0, '1,0', 'the new food at 1,0 is not on an empty cell.'],
    [['RR', meal([5, 0])], 2, 0, '5,0', 'the new food at 5,0 is not on an empty cell.'],
    [['RR', meal([8, 0])], 2, 0, '', 'the new food at 8,0 is not on an empty cell.'],
    [
      [meal([0, 0])],
      1,
      undefined,
      '0,0',
      'a food is placed at 0,0, but the last one has not been eaten.',
    ],
    [
      ['RR', meal([0, 0]), '..', '..'],
      3,
      undefined,
      '',
      'the game ends as gridlock, but the trace goes on',
    ],
    [
      ['RR', { ending: 'full' }],
      1,
      undefined,
      '',
      'the trace ends as full, but the rules say limit.',
    ],
    [[{ ending: 'starved' }], 0, undefined, '', 'the trace ends as starved'],
  ])('%j ends the game in tick %i', async (lines, tick, snake, cell, message) => {
    const text = traceFrom(PAIR, lines);
    const game = playOut(replayTrace(await read(text)));
    const { foul } = game;
    expect([game.tick, game.ending, foul?.tick, foul?.snake]).toEqual([
      tick,
      undefined,
      tick,
      snake,
    ]);
    expect(written(game.world, foul?.cell === undefined ? [] : [foul.cell])).toBe(cell);
    expect(foul?.message).toContain(message);
    expect((await read(text)).findings.fouls).toEqual([
      { tick, cell: cell ? cell.split(',').map(Number) : undefined, message: foul?.message },
    ]);
    expect((await judgeTrace(chunksOf(text), ({ isOver }) => !isOver)).game.foul).toEqual(foul);
  });

  test("the header's tail rule holds", async () => {
    const foulUnder = async (tail: string) =>
      playOut(replayTrace(await read(traceFrom('v<*/>A.', ['U'], { tail })))).foul;
    expect(await foulUnder('vacates')).toBeUndefined();
    expect((await foulUnder('solid'))?.message).toContain('its own solid tail at 1,0');
  });

  test('the turns before it are played, and a timeline goes back and forth over it', async () => {
    const trace = await read(traceFrom('>>>A..*/>>>B...', ['RR', 'RD', 'RR']));
    const timeline = new Timeline(replayTrace(trace), 1);
    for (let round = 0; round < 2; round++) {
      timeline.seek(99);
      expect(draw(timeline.game.world)).toEqual(['..>>>A*', '.>>>B..']);
      expect([timeline.furthest, timeline.game.turns.length, timeline.game.isMidTick]).toEqual([
        2,
        1,
        false,
      ]);
      timeline.seek(1);
      expect([draw(timeline.game.world)[0], timeline.game.foul]).toEqual(['.>>>A.*', undefined]);
    }
  });
});
