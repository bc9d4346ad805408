import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { print, warn } from './output';
import { serveFolder } from './serve-folder';
import { systemReason, UsageError } from './usage-error';

/** The flags of `snakes play`. */
export interface PlayFlags {
  readonly port?: number;
}

/** Tried first, so that links to a game keep working from one run to the next. */
export const USUAL_PORT = 4747;
const ANY_FREE_PORT = 0;
const LOOPBACK = '127.0.0.1';

/** `snakes play`: serves the built page in the folder `page` until the process is stopped. */
export async function play({ port }: PlayFlags, page: URL): Promise<void> {
  if (!existsSync(new URL('index.html', page))) {
    throw new UsageError(`There is no page in ${fileURLToPath(page)}. Run "npm run build".`);
  }
  const server = createServer(serveFolder(fileURLToPath(page)));
  try {
    if (port !== undefined) await listen(server, port);
    else await listen(server, USUAL_PORT).catch(() => listen(server, ANY_FREE_PORT));
  } catch (error) {
    throw new UsageError(
      `Cannot serve on port ${port ?? USUAL_PORT}: ${systemReason(error)}. Choose another with --port.`,
    );
  }
  await print([`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`]);
  if (process.stderr.isTTY) warn('Open that address in a browser. Ctrl+C stops the server.');
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), 'listening');
}
