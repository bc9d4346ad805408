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

/** Answers with the files of a small folder. Each is read whole, so there is nothing to leave open. */
export function serveFolder(folder: string): RequestListener {
  return async ({ url = '/' }, response) => {
    const [path] = url.split('?');
    const name = path === '/' ? 'index.html' : path.slice(1).replaceAll('/', sep);
    const content = await listedFile(folder, name).catch(() => undefined);
    response.statusCode = content ? 200 : 404;
    response.setHeader('Content-Type', (content && CONTENT_TYPES[extname(name)]) ?? PLAIN_TEXT);
    response.setHeader('Cache-Control', 'no-cache');
    response.end(content ?? 'Not found');
  };
}

/**
 * Only a name that the folder itself lists is opened, so no request leads out of it. It is listed
 * each time, so a rebuild under a running server breaks nothing.
 */
async function listedFile(folder: string, name: string): Promise<Buffer | undefined> {
  const names = await readdir(folder, { recursive: true });
  return names.includes(name) ? readFile(join(folder, name)) : undefined;
}
