import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

type Result = { status: number | null; stdout: string; stderr: string };

/** Builds the bin from today's source into a folder of this test file's own, and runs it. */
export function useCli() {
  const folder = mkdtempSync(join(tmpdir(), 'snakes-'));
  const bin = join(folder, 'cli', 'snakes.js');
  const running: ChildProcess[] = [];

  beforeAll(async () => {
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    await build({
      mode: 'cli',
      logLevel: 'warn',
      build: { outDir: join(folder, 'cli'), emptyOutDir: true },
    });
  });
  afterEach(() => running.splice(0).forEach((child) => child.kill()));
  afterAll(() => rmSync(folder, { recursive: true }));

  const argsOf = (command: string) => [
    '--max-old-space-size=512',
    bin,
    ...command.split(' ').filter(Boolean),
  ];
  return {
    folder,
    /** Runs `snakes COMMAND` to its end. */
    snakes(command: string, input?: string | Buffer): Result {
      const { status, stdout, stderr } = spawnSync(process.execPath, argsOf(command), {
        input,
        encoding: 'utf8',
      });
      return { status, stdout, stderr };
    },
    /** Runs `snakes COMMAND` on a terminal, by way of Linux's `script`, and returns its screen. */
    atTerminal(command: string, typed: string) {
      const line = [process.execPath, ...argsOf(command)].map((word) => `'${word}'`).join(' ');
      return spawnSync('script', ['--quiet', '--return', '--command', line, '/dev/null'], {
        input: `${typed}\n\x04`,
        encoding: 'utf8',
      });
    },
    /** Starts `snakes COMMAND`, which is stopped after the test. */
    start(command: string) {
      const child = spawn(process.execPath, argsOf(command));
      running.push(child);
      return child;
    },
  };
}

/** Waits for a started command to end. */
export async function endOf(child: ChildProcess & { stderr: NodeJS.ReadableStream }) {
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  return { status, stderr };
}

/** Bad input or usage: exit 2, no output, and one line that holds `words`. */
export function expectRefusal(result: Result, words: string) {
  expect(result).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^snakes: .+\n$/),
  });
  expect(result.stderr).toContain(words);
}
