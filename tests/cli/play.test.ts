import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { expectRefusal, useCli } from '../support/cli';

const { folder, snakes, start } = useCli();

beforeAll(async () => {
  await build({ logLevel: 'warn', build: { outDir: join(folder, 'page'), emptyOutDir: true } });
});

async function serve(command: string) {
  const [line] = await once(start(command).stdout, 'data');
  return new URL(String(line));
}

test('serves the page and its scripts on loopback', async () => {
  const url = await serve('play --port 0');
  expect(url.hostname).toBe('127.0.0.1');
  const html = await (await fetch(new URL('?seed=7', url))).text();
  expect(html).toContain('id="game"');
  const [, script] = html.match(/<script[^>]* src="(.+?)"/) ?? [];
  const response = await fetch(new URL(script, url));
  expect(response.headers.get('content-type')).toContain('javascript');
});

test('serves nothing from outside the page', async () => {
  writeFileSync(join(folder, 'private.txt'), 'private');
  const url = await serve('--port 0');
  expect((await fetch(`${url}..%2Fprivate.txt`)).status).toBe(404);
});

test('with no port asked for, a second server finds a free one', async () => {
  const first = await serve('');
  const second = await serve('');
  expect(second.port).not.toBe(first.port);
  expect((await fetch(second)).status).toBe(200);
});

test('refuses a port that is in use', async () => {
  const { port } = await serve('--port 0');
  expectRefusal(snakes(`play --port ${port}`), `port ${port}: address already in use`);
});
