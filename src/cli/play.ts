import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../logic/core/input-error';
import { checkSize, MAX_RECORDING_BYTES } from '../logic/core/text-stream';
import { MOST_COMPARED } from '../logic/settings';
import { peek, readInput, STANDARD_INPUT } from './input';
import { print, systemReason, warn } from './output';
import { serve } from './serve';

/** The port that is tried first, so that links to a game keep working from one run to the next. */
export const USUAL_PORT = 4747;
const ANY_FREE_PORT = 0;
const LOOPBACK = '127.0.0.1';

/** `snakes play`: serves the built page in the folder `page`, and some files for it to open. */
export async function play(paths: string[], port: number | undefined, page: URL): Promise<void> {
  const files = await filesByName(paths);
  if (!existsSync(new URL('index.html', page))) {
    throw new InputError(`There is no page in ${fileURLToPath(page)}. Run "npm run build".`);
  }
  const server = createServer(serve(fileURLToPath(page), files));
  const listen = (on: number): Promise<unknown> => once(server.listen(on, LOOPBACK), 'listening');
  try {
    if (port !== undefined) await listen(port);
    else await listen(USUAL_PORT).catch(() => listen(ANY_FREE_PORT));
  } catch (error) {
    const fault = `port ${port ?? USUAL_PORT}: ${systemReason(error)}`;
    throw new InputError(`Cannot serve on ${fault}. Choose another with --port.`);
  }
  const url = new URL(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
  if (files.size > 0) url.searchParams.set('files', [...files.keys()].join('/'));
  await print([url.href]);
  if (process.stderr.isTTY) warn('Open that address in a browser. Ctrl+C stops the server.');
}

/** The paths by their base names, numbered where two are alike. Refuses what the page would. */
async function filesByName(paths: string[]): Promise<Map<string, string>> {
  if (paths.length > MOST_COMPARED) {
    throw new InputError(
      `${paths.length} files are given, but the page shows at most ${MOST_COMPARED}.`,
    );
  }
  const files = new Map<string, string>();
  for (const path of paths) {
    if (path === STANDARD_INPUT || (existsSync(path) && !statSync(path).isFile())) {
      throw new InputError(`Cannot serve ${path}: it is not a file that can be read again.`);
    }
    await readInput(path, async (chunks) => {
      const { kind } = await peek(chunks);
      if (!kind && paths.length > 1) {
        throw new InputError('Only logs and traces open side by side.');
      }
      checkSize(statSync(path).size, kind && MAX_RECORDING_BYTES);
    });
    const { name, ext } = parse(path);
    let unique = name + ext;
    for (let number = 2; files.has(unique); number++) unique = `${name}-${number}${ext}`;
    files.set(unique, path);
  }
  return files;
}
