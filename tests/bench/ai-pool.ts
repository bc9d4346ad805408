import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import { build } from 'vite';
import { type AstarRule, astarWithout } from './ablations';
import type { Game, Task } from './ai-worker';

/** Plays games side by side, with a worker thread on each core. */
export class GamePool {
  private readonly threads = new Tinypool({ minThreads: 0, maxThreads: availableParallelism() });
  private readonly folder = mkdtempSync(join(tmpdir(), 'snakes-bench-'));
  private readonly bundles = new Map<AstarRule | undefined, Promise<string>>();

  /** Plays a game as soon as a core is free. `without` takes that rule out of `astar`. */
  async play(task: Task, without?: AstarRule): Promise<Game> {
    if (!this.bundles.has(without)) this.bundles.set(without, this.bundle(without));
    return this.threads.run(task, { filename: await this.bundles.get(without) });
  }

  /** Stops the threads, and deletes what was bundled for them. */
  async close(): Promise<void> {
    await this.threads.destroy();
    rmSync(this.folder, { recursive: true });
  }

  /** Workers run a bundle, as the game does, since running from source slows every closure. */
  private async bundle(without?: AstarRule): Promise<string> {
    const outDir = join(this.folder, String(this.bundles.size));
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'warn',
      plugins: without ? [astarWithout(without)] : [],
      ssr: { noExternal: true },
      build: {
        ssr: fileURLToPath(new URL('ai-worker.ts', import.meta.url)),
        outDir,
        emptyOutDir: true,
        rolldownOptions: { output: { entryFileNames: 'worker.mjs' } },
      },
    });
    return pathToFileURL(join(outDir, 'worker.mjs')).href;
  }
}
