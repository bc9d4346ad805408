import { readdir, readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { extname, join, sep } from 'node:path';

const CONTENT_TYPES: Readonly<Record<string, string | undefined>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};
const PLAIN_TEXT = 'text/plain; charset=utf-8';
const USER_FILES = '/files/';
/** Another site can point its own name at this machine, and then counts as the same origin. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/**
 * Answers with the page in `folder`, and with the user's `files`, which map a name to a path.
 * Each is read whole at each request, so there is nothing to leave open or to go stale.
 */
export function serve(folder: string, files: ReadonlyMap<string, string>): RequestListener {
  return async ({ url = '/', headers: { host = '' } }, response) => {
    const [path] = url.split('?');
    const isPage = !path.startsWith(USER_FILES);
    const name = path === '/' ? 'index.html' : path.slice(1).replaceAll('/', sep);
    const reading = isPage ? readPageFile(folder, name) : readUserFile(files, path, host);
    const content = await reading.catch(() => undefined);
    const pageType = isPage && content ? CONTENT_TYPES[extname(name)] : undefined;
    response.writeHead(content ? 200 : 404, {
      'Content-Type': pageType ?? PLAIN_TEXT,
      'Cache-Control': 'no-cache',
      'X-Content-Type-Options': 'nosniff',
      // In a sandboxed frame the page has no origin, and so needs leave to load its own modules.
      ...(isPage && { 'Access-Control-Allow-Origin': '*' }),
    });
    response.end(content ?? 'Not found');
  };
}

/** Only a name that the folder lists is opened, so no request leads out of it. */
async function readPageFile(folder: string, name: string): Promise<Buffer | undefined> {
  const names = await readdir(folder, { recursive: true });
  return names.includes(name) ? readFile(join(folder, name)) : undefined;
}

async function readUserFile(
  files: ReadonlyMap<string, string>,
  path: string,
  host: string,
): Promise<Buffer | undefined> {
  const file = files.get(decodeURIComponent(path.slice(USER_FILES.length)));
  return file && LOOPBACK_HOST.test(host) ? readFile(file) : undefined;
}
