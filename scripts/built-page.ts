import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { launchOptions } from './chromium';

/** Served under a sub-path, so that anything which needs the root of a site shows up as broken. */
const SUB_PATH = '/some/where/';

/** Builds the page into a folder of its own and serves it on a free loopback port. */
export async function serveBuiltPage(): Promise<{ url: string; close(): Promise<void> }> {
  const outDir = await mkdtemp(join(tmpdir(), 'snakes-page-'));
  const root = fileURLToPath(new URL('..', import.meta.url));
  const options = { root, logLevel: 'warn', build: { outDir, emptyOutDir: true } } as const;
  await build(options);
  const server = await preview({
    ...options,
    base: SUB_PATH,
    preview: { host: '127.0.0.1', port: 0 },
  });
  return {
    url: server.resolvedUrls?.local[0] ?? '',
    async close() {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}

/** Runs some work with Chromium and the address of the built page, and then stops both. */
export async function withBuiltPage(
  work: (browser: Browser, url: string) => Promise<void>,
): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  const site = await serveBuiltPage();
  try {
    await work(browser, site.url);
  } finally {
    await browser.close();
    await site.close();
  }
}

/** Waits until the page has drawn this many more frames. */
export async function frames(page: Page, count: number): Promise<void> {
  await page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}
