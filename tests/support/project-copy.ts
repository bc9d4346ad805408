import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const COPIED = ['src', 'assets', 'tests/bench', 'package.json', 'tsconfig.json'];

/** A copy of the project's source for one test to change, with no AI of one's own in it yet. */
export function copyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'snakes-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of COPIED) cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const list = join(folder, 'src/logic/ai/own-list.ts');
  writeFileSync(list, 'export {};\n');

  function node(...args: string[]) {
    return spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  }

  return {
    /** Saves a file in `src/logic/ai`, and adds a line to the list of own AIs. */
    addAi(file: string, source: string, line: string) {
      writeFileSync(join(folder, 'src/logic/ai', file), source);
      appendFileSync(list, line);
    },
    /** Replaces a passage of a file, which must be there. */
    edit(path: string, before: string, after: string) {
      const text = readFileSync(join(folder, path), 'utf8');
      if (!text.includes(before)) throw new Error(`${path} lacks:\n${before}`);
      writeFileSync(join(folder, path), text.replace(before, after));
    },
    /** Checks the types of all the source. */
    typecheckAll: () => node('node_modules/typescript/bin/tsc'),
    /** Runs what `npm run bench:ai -- FLAGS` runs. */
    bench: (flags: string) => node('--import', 'tsx', 'tests/bench/ai.ts', ...flags.split(' ')),
    /** Checks the types of the logic. */
    typecheck: () => node('node_modules/typescript/bin/tsc', '-p', 'src/logic'),
  };
}

/** The file and the line that the manual's page on an own AI tells its reader to write. */
export function manualsExample() {
  const page = readFileSync('docs/your-own-ai.md', 'utf8');
  const [source, line] = [...page.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  return { source, line };
}
