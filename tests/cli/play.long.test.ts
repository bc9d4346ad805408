import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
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

test.each([
  '/../private.txt',
  '/..%2Fprivate.txt',
  '/assets/%2e%2e/%2e%2e/private.txt',
  '/assets',
  '/%',
  '/%00',
  '//',
])('has nothing at %s, and carries on', async (path) => {
  writeFileSync(join(folder, 'private.txt'), 'private');
  const url = await serve('--port 0');
  // Unlike `fetch`, this sends the path as it is written.
  const [response] = await once(get(url, { path }), 'response');
  expect(response.resume().statusCode).toBe(404);
  expect((await fetch(url)).status).toBe(200);
});

test('answers a range, even a backward one, with the whole file', async () => {
  const url = await serve('--port 0');
  const response = await fetch(url, { headers: { range: 'bytes=5-2' } });
  expect([response.status, await response.text()]).toEqual([200, await (await fetch(url)).text()]);
});

test.runIf(process.platform === 'linux')('a cancelled download leaves no file open', async () => {
  writeFileSync(join(folder, 'page', 'large.txt'), Buffer.alloc(2 ** 24));
  const server = start('--port 0');
  const [url] = await once(server.stdout, 'data');
  for (let download = 0; download < 5; download++) {
    const [response] = await once(get(new URL('large.txt', String(url))), 'response');
    response.destroy();
  }
  const { stdout: openFiles } = spawnSync('ls', ['-l', `/proc/${server.pid}/fd`], {
    encoding: 'utf8',
  });
  expect(openFiles).toContain('socket');
  expect(openFiles).not.toContain('large.txt');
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

describe('with files', () => {
  const LOG = 'tests/samples/log.txt';
  const TRACE = 'tests/samples/release-1.0.0.jsonl';

  test('names each in its URL, and reads it afresh at each request', async () => {
    const [twin, odd] = [join(folder, 'log.txt'), join(folder, 'ş&#%.html')];
    for (const copy of [twin, odd]) copyFileSync(LOG, copy);
    const url = await serve(`play ${LOG} ${twin} ${odd} ${TRACE} --port 0`);
    const names = url.searchParams.get('files')?.split('/') ?? [];
    expect(names).toEqual(['log.txt', 'log-2.txt', 'ş&#%.html', 'release-1.0.0.jsonl']);

    writeFileSync(twin, 'changed');
    for (const [index, path] of [LOG, twin, odd, TRACE].entries()) {
      const response = await fetch(new URL(`files/${encodeURIComponent(names[index])}`, url));
      expect(await response.text()).toBe(readFileSync(path, 'utf8'));
      expect(response.headers.get('content-type')).toContain('text/plain');
    }
    rmSync(twin);
    for (const path of ['/files/log-2.txt', '/files/', '/files/%', '/files/../package.json']) {
      const [response] = await once(get(url, { path }), 'response');
      expect(response.resume().statusCode).toBe(404);
    }
  });

  test('lets any origin load the page, and no other origin or host name read a file', async () => {
    const url = await serve('play assets/samples/example.txt --port 0');
    async function answer(path: string, host: string) {
      const [response] = await once(get(url, { path, headers: { host } }), 'response');
      return [response.resume().statusCode, response.headers['access-control-allow-origin']];
    }
    expect(await answer('/', url.host)).toEqual([200, '*']);
    expect(await answer('/files/example.txt', url.host)).toEqual([200, undefined]);
    expect(await answer('/files/example.txt', `localhost:${url.port}`)).toEqual([200, undefined]);
    expect(await answer('/files/example.txt', 'localhost.invalid')).toEqual([404, undefined]);
  });

  test.each([
    ['missing.txt', 'Cannot read missing.txt: no such file'],
    ['tests', 'Cannot serve tests: it is not a file'],
    ['-', 'Cannot serve -: it is not a file'],
    [`${LOG} `.repeat(5), '5 files are given, but the page shows at most 4.'],
    [`${LOG} assets/samples/example.txt`, 'example.txt: Only logs and traces open side by side.'],
  ])('refuses %s', (files, words) => {
    expectRefusal(snakes(`play ${files}`), words);
  });

  test('refuses a log that is too large for the page', () => {
    const large = join(folder, 'large-log.txt');
    copyFileSync(LOG, large);
    truncateSync(large, 2 ** 27 + 1);
    expectRefusal(snakes(`play ${large}`), 'above the limit of 128 MB');
  });
});
